// What outlines have prepared in this world: each scene's plan, and the buttons on their pages.
import type { Cue } from "../../analysis/outline/model";
import type { ScenePlan } from "../../data/outline/plan";
import type { Clock } from "../../rules/model/scene";
import type { Clue } from "../../rules/model/story";
import { isKnownToPlayers } from "../../rules/scenes/clocks";
import { cluesKnownTo, type KnownClue } from "../../rules/story/entries";
import { flagOf } from "../foundry/documents";
import { untilChange } from "./changes";
import { table, tableUser } from "./table";

export function planOf(scene: Scene | null | undefined): ScenePlan | undefined {
  // The flag is always written whole.
  return (scene ? flagOf(scene, "plan") : undefined) as ScenePlan | undefined;
}

export function pageOf(plan: ScenePlan | undefined): JournalEntryPage | undefined {
  return plan && game.journal.get(plan.journal)?.pages.get(plan.page);
}

export function cuesOn(page: JournalEntryPage | undefined): Cue[] {
  return (page && flagOf<Cue[]>(page, "cues"))?.filter((cue) => cue !== undefined) ?? [];
}

/** By id. Empty for a player, to whom none of it has been revealed. */
export function preparedCues(): Map<string, Cue> {
  return untilChange(game.journal, "cues", () => {
    const pages = game.user.isGM ? game.journal.contents.flatMap((entry) => entry.pages.contents) : [];
    return new Map(pages.flatMap(cuesOn).map((cue) => [cue.id, cue]));
  });
}

export function scenesOfOutline(outline: string): { scene: Scene; plan: ScenePlan }[] {
  return plannedScenes().filter(({ plan }) => plan.outline === outline);
}

/** In the order of their outlines. One that its outline has dropped is left out. */
export function plannedScenes(): { scene: Scene; plan: ScenePlan }[] {
  const planned = game.scenes.contents.flatMap((scene) => {
    const plan = planOf(scene);
    return plan && plan.order >= 0 ? [{ scene, plan }] : [];
  });
  return planned.sort((one, other) => one.plan.order - other.plan.order);
}

/** Each once, those of the scene in view first. */
export function preparedClues(): Clue[] {
  const here = game.user.isGM ? cuesOn(pageOf(planOf(game.scenes.current))) : [];
  const clues = [...here, ...preparedCues().values()].flatMap((cue) => (cue.kind === "clue" ? cue.clue : []));
  return [...new Map(clues.map((clue) => [clue.id, clue])).values()];
}

export function knownClues(): KnownClue[] {
  return untilChange(table, "knownClues", () => cluesKnownTo(tableUser(game.user), table.story()));
}

/** The clocks that this user may see. One that waits for its fight shows only once it has been ticked. */
export function clocksInView(): Clock[] {
  const isInView = (clock: Clock): boolean =>
    isKnownToPlayers(clock) || (game.user.isGM && (!clock.dormant || clock.ticks.length > 0));
  return table.clocks().filter(isInView);
}
