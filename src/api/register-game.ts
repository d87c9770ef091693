import { AddOnCardData } from "../data/cards/add-on";
import { unlistSettings } from "../data/settings/setting";
import { addRule } from "../data/settings/table-options";
import { type GameStatus, registerGameStatuses } from "../platform/world/statuses";
import { addOnGame } from "../rules/engine/registry";
import { addRuleView } from "../ui/blocks/registry";
import type { HouseRuleDefinition } from "../ui/blocks/view";
import { checkDefinition } from "./check-definition";
import { guardDefinition } from "./guard-definition";
import { reportFault } from "./register-house-rule";

export interface GameDefinition extends Pick<HouseRuleDefinition, "id" | "rule" | "view"> {
  /** The chat message sub-types that its manifest declares, each with the module's id in front. */
  cards: readonly string[];
  statuses?: readonly GameStatus[];
}

/** Puts a module's game in place of the system's own, for as long as the module is active. Call it from `init`. */
export function registerGame({ cards, statuses = [], ...given }: GameDefinition): void {
  checkDefinition(given);
  const rival = addOnGame();
  if (rival) throw new TypeError(`The game "${given.id}" was not registered: "${rival.id}" is being played.`);
  const definition = guardDefinition(given, reportFault);
  Object.assign(CONFIG.ChatMessage.dataModels, Object.fromEntries(cards.map((type) => [type, AddOnCardData])));
  registerGameStatuses(statuses);
  unlistSettings();
  if (definition.view) addRuleView(definition.id, definition.view);
  addRule({ ...definition, isGame: true });
}
