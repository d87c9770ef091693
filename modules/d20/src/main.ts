import "../styles/main.scss";
import { ACTOR_TYPES, isOwnActor } from "./data/actors";
import { ITEM_TYPES, itemTypeOf } from "./data/items";
import { registerGame } from "./game";
import { MODULE_ID } from "./rules/engine";
import { actorSheetClass } from "./sheets/actor-sheet";
import { itemSheetClass } from "./sheets/item-sheet";
import { subType } from "./system";
import { view } from "./view";
import { say } from "./views/words";

function registerSheets(): void {
  const { Actors, Items } = foundry.documents.collections;
  const optionsFor = (types: readonly string[]): { types: string[]; makeDefault: boolean; label: string } => ({
    types: types.map(subType),
    makeDefault: true,
    label: "FM.D20.Sheet.label",
  });
  // The system's types of a sheet are not ones that Foundry's accept.
  Actors.registerSheet(MODULE_ID, actorSheetClass() as never, optionsFor(ACTOR_TYPES));
  Items.registerSheet(MODULE_ID, itemSheetClass() as never, optionsFor(ITEM_TYPES));
}

/** An item of one game on an actor of the other would be on no sheet. */
function refuseStrayItem(item: Item): boolean {
  const { parent } = item;
  const isStray = parent !== null && isOwnActor(parent) !== (itemTypeOf(item) !== undefined);
  if (isStray) ui.notifications.warn(say("Sheet.strayItem"));
  return !isStray;
}

Hooks.once("init", () => {
  registerGame(view);
  registerSheets();
  Hooks.on("preCreateItem", refuseStrayItem);
});
