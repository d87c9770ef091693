// Sets up the demonstration as a GM would: the adventure's first fight, with one hero in it.

import { FIRST_PLAYER, OWNERSHIP } from "../shared/users";
import { instances } from "./applications/application";
import { whenIdle } from "./core/activity";
import { callSystem } from "./core/system-api";
import { Actor } from "./documents/actor";
import { Adventure } from "./documents/adventure";
import { actors, scenes, users } from "./documents/collections";
import { type Pack, packs } from "./documents/compendium";
import type { Scene } from "./documents/scene";

const HERO = "Kit Mallory";
const ADVENTURE = "The Midnight Answer";
const MAP = "The Alcazar Roof";
const SQUARES_FROM_ENEMY = 2;

function fail(cause: string): never {
  throw new Error(`The demonstration could not be set up: ${cause}. Start with --empty to do without it.`);
}

async function openMap(): Promise<Scene> {
  const adventures = (await packs.find((pack) => pack.documentName === "Adventure")?.getDocuments()) ?? [];
  const adventure = adventures.find(({ name }) => name === ADVENTURE);
  if (!(adventure instanceof Adventure)) fail(`the system has no adventure "${ADVENTURE}"`);
  await adventure.import();
  // The import opens the adventure's first page, which would cover the fight.
  await whenIdle();
  for (const window of [...instances.values()]) if (window.id.startsWith("JournalEntrySheet")) await window.close();
  return (scenes.getName(MAP) ?? fail(`the adventure has no scene "${MAP}"`)).activate();
}

async function giveHero(): Promise<Actor> {
  const hasHero = (pack: Pack): boolean => pack.documentName === "Actor" && pack.index.getName(HERO) !== undefined;
  const pack = packs.find(hasHero) ?? fail(`no compendium has ${HERO}`);
  const hero = await actors.importFromCompendium(pack, String(pack.index.getName(HERO)?._id));
  if (!(hero instanceof Actor)) fail(`${HERO} was not imported`);
  await hero.update({ ownership: { [FIRST_PLAYER.id]: OWNERSHIP.OWNER } });
  await users.get(FIRST_PLAYER.id)?.update({ character: hero.id });
  return hero;
}

/** In the first enemy's zone, so that both fists and guns reach. */
async function moveHero(hero: Actor, scene: Scene): Promise<void> {
  const enemy = scene.tokens.find(({ actorId }) => actors.get(actorId ?? "")?.type === "mook");
  const token = scene.tokens.find(({ actorId }) => actorId === hero.id);
  if (!enemy || !token) fail(`${MAP} has no enemy, or no token of ${HERO}`);
  await token.update({ x: enemy.x - SQUARES_FROM_ENEMY * scene.grid.size, y: enemy.y });
}

export async function seedWorld(): Promise<void> {
  const scene = await openMap();
  const hero = await giveHero();
  for (const call of ["startSession", "stageScene", "springScene"])
    if (!(await callSystem(call))) fail(`${call} was refused`);
  await moveHero(hero, scene);
  await whenIdle();
}
