// Everyone's piles; and for the GM, everyone's pools.
import { actorAt } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { table } from "../../platform/world/table";
import { choosesFor } from "../../platform/world/why-refused";
import type { Character } from "../../rules/model/character";
import { reachBetween } from "../../rules/scenes/mook-attacks";
import { canBeAttacked, isOutOfTurns, membersOf, turnsAllowed } from "../../rules/scenes/turns";
import { chipsView, type ChipsView } from "../../ui/format/chips";
import { heldSetupLabels } from "../../ui/format/conditions";
import { chosenAttacker, reachLabel } from "./enemy-turn";
import { metersOf, type MeterView } from "./meters";
import { dockFight, dockHero, isDrawerOpen, isUp } from "./state";

interface TileView extends Pick<Character, "uuid" | "name" | "img"> {
  chips: ChipsView | false;
  meters: MeterView[] | false;
  setups: string[];
  /** For the tile's look. */
  state: "up" | "done" | "out" | "";
  /** What a click does. */
  click: string | false;
  label: string;
  /** Out of reach of the enemy that the GM has clicked. */
  far: boolean;
  open: boolean;
}

function stateOf(hero: Character): TileView["state"] {
  if (turnsAllowed(hero, table) === 0) return "out";
  if (isUp(hero.uuid)) return "up";
  return isOutOfTurns(hero, table) ? "done" : "";
}

function clickOn(hero: Character, attacker: Character | undefined): Pick<TileView, "click" | "label" | "far"> {
  const { name, uuid } = hero;
  if (attacker && canBeAttacked(hero, table)) {
    const reach = reachBetween(attacker, hero, table);
    const label = localize("Dock.attackHero", { attacker: attacker.name, target: reachLabel(name, reach) });
    return { click: "attackHero", label, far: reach !== "within" };
  }
  if (game.user.isGM) return { click: "character", label: name, far: false };
  if (choosesFor(uuid) && dockHero()?.uuid !== uuid)
    return { click: "pickHero", label: localize("Dock.playAs", { name }), far: false };
  return { click: actorAt(uuid)?.visible ? "open" : false, label: name, far: false };
}

export function partyTilesView(): { heroes: TileView[]; isGM: boolean; aiming: boolean } {
  const { isGM } = game.user;
  const attacker = chosenAttacker();
  const fight = dockFight();
  // An ally has a tile only while the GM is picking a target.
  const allies = attacker && fight ? membersOf(fight, table).filter(({ kind }) => kind === "supporting") : [];
  const heroes = [...table.party(), ...allies].map((hero) => ({
    uuid: hero.uuid,
    name: hero.name,
    img: hero.img,
    chips: hero.kind === "hero" && !hero.addOn && chipsView(hero.chips),
    meters: isGM && metersOf(hero),
    setups: heldSetupLabels(hero),
    state: stateOf(hero),
    ...clickOn(hero, attacker),
    open: isDrawerOpen("character", hero.uuid),
  }));
  return { heroes, isGM, aiming: attacker !== undefined };
}
