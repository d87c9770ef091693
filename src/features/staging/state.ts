// Which scene is on stage, and what can be done with it.
import type { ScenePlan } from "../../data/outline/plan";
import { flagOf } from "../../platform/foundry/documents";
import { plannedScenes, planOf, scenesOfOutline } from "../../platform/world/prepared";
import { characterOf, table } from "../../platform/world/table";
import { isEnemy, turnsAllowed } from "../../rules/scenes/turns";
import { entriesOf, type EntryOf, isMet, latestStaging } from "../../rules/story/entries";
import { preparedFor } from "../turns/encounters";

export function stagedScene(): Scene | undefined {
  return game.scenes.get(latestStaging(table.story())?.map ?? "");
}

export function stagingsOf({ id }: Scene): EntryOf<"staged">[] {
  return entriesOf(table.story(), "staged").filter(({ map }) => map === id);
}

/** The keys of the characters, clocks and stakes that its stagings have brought. */
export function arrivedOn(scene: Scene): string[] {
  return stagingsOf(scene).flatMap(({ arrived }) => arrived);
}

export function castKeyOf(token: TokenDocument): string | undefined {
  return flagOf<{ key: string }>(token, "cast")?.key;
}

function isHostileToken({ actor }: TokenDocument): boolean {
  const character = characterOf(actor);
  return character !== undefined && isEnemy(character) && turnsAllowed(character, table) > 0;
}

/** Of an outline's scene, only its own cast: anyone else whom the GM has hidden there is hidden for a reason. */
export function ambushersOn(scene: Scene): TokenDocument[] {
  const keys = planOf(scene)?.cast.flatMap(({ hidden, places }) => (hidden ? [] : places.map(({ key }) => key)));
  return scene.tokens.filter(
    (token) => token.hidden && isHostileToken(token) && (keys?.includes(castKeyOf(token) ?? "") ?? true),
  );
}

export function fightOn(scene: Scene): Combat | undefined {
  const combat = preparedFor(scene);
  return combat?.started ? combat : undefined;
}

/** For the scene in view. A fight that the GM has started by hand may still have an ambush or a clock to spring. */
export function maySpring(): boolean {
  const scene = stagedScene();
  const isUnsprung = entriesOf(table.story(), "staged", "sprung").at(-1)?.kind === "staged";
  if (!game.user.isGM || !scene || scene !== game.scenes.current || !isUnsprung) return false;
  if (ambushersOn(scene).length > 0) return true;
  const hasEnemies = scene.tokens.some((token) => !token.hidden && isHostileToken(token));
  return hasEnemies && (!fightOn(scene) || table.clocks().some(({ dormant }) => dormant));
}

/** The first scene of each outline that has not been started. */
export function openingScenes(): { scene: Scene; plan: ScenePlan }[] {
  const isUnstarted = (outline: string): boolean =>
    scenesOfOutline(outline).every(({ scene }) => stagingsOf(scene).length === 0);
  return plannedScenes().filter(({ plan }) => plan.order === 0 && isUnstarted(plan.outline));
}

/** Those whose conditions hold, and that have not been played. */
export function likelyNextScenes(plan: ScenePlan): Scene[] {
  const scenes = plan.next.flatMap(({ map, when }) => (isMet(when, table.story()) ? (game.scenes.get(map) ?? []) : []));
  return scenes.filter((scene) => stagingsOf(scene).length === 0);
}
