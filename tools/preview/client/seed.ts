// Sets up the demonstration as a GM would: the adventure's first fight, with one hero in it.

import { asData, type Data, getProperty } from "../shared/objects";
import { FIRST_PLAYER, OWNERSHIP } from "../shared/users";
import { instances } from "./applications/application";
import { whenIdle } from "./core/activity";
import { activeModules, session } from "./core/session";
import { callSystem } from "./core/system-api";
import { Actor } from "./documents/actor";
import { Adventure } from "./documents/adventure";
import { actors, scenes, users } from "./documents/collections";
import { type Pack, packs } from "./documents/compendium";
import { Scene } from "./documents/scene";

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

async function importActor(pack: Pack, name: string): Promise<Actor> {
  const actor = await actors.importFromCompendium(pack, String(pack.index.getName(name)?._id));
  return actor instanceof Actor ? actor : fail(`${name} was not imported`);
}

async function giveToPlayer(hero: Actor): Promise<void> {
  await hero.update({ ownership: { [FIRST_PLAYER.id]: OWNERSHIP.OWNER } });
  await users.get(FIRST_PLAYER.id)?.update({ character: hero.id });
}

async function giveHero(): Promise<Actor> {
  const hasHero = (pack: Pack): boolean => pack.documentName === "Actor" && pack.index.getName(HERO) !== undefined;
  const hero = await importActor(packs.find(hasHero) ?? fail(`no compendium has ${HERO}`), HERO);
  await giveToPlayer(hero);
  return hero;
}

/** In the first enemy's zone, so that both fists and guns reach. */
async function moveHero(hero: Actor, scene: Scene): Promise<void> {
  const enemy = scene.tokens.find(({ actorId }) => actors.get(actorId ?? "")?.type === "mook");
  const token = scene.tokens.find(({ actorId }) => actorId === hero.id);
  if (!enemy || !token) fail(`${MAP} has no enemy, or no token of ${HERO}`);
  await token.update({ x: enemy.x - SQUARES_FROM_ENEMY * scene.grid.size, y: enemy.y });
}

/** An add-on game's manifest names who is in its demonstration, by compendium. The first is the player's. */
async function seedAddOn(moduleId: string, cast: Data): Promise<void> {
  const scene = await Scene.create({
    name: "The Table",
    active: true,
    width: 1040,
    height: 720,
    padding: 0,
    grid: { size: 80 },
  });
  if (!(scene instanceof Scene)) fail("the scene was not made");
  for (const [column, [packName, names]] of Object.entries(cast).entries()) {
    const pack = packs.get(`${moduleId}.${packName}`) ?? fail(`${moduleId} has no compendium "${packName}"`);
    for (const [row, name] of [names].flat().entries()) {
      const actor = await importActor(pack, String(name));
      if (column + row === 0) await giveToPlayer(actor);
      const token = await actor.getTokenDocument({ x: 400 + 160 * column, y: 160 + 160 * row }, { parent: scene });
      await scene.createEmbeddedDocuments("Token", [token.toObject()]);
    }
  }
  await whenIdle();
}

export async function seedWorld(): Promise<void> {
  for (const { id, flags } of activeModules()) {
    const cast = getProperty(flags, `${session.manifest.id}.demonstration`);
    if (cast) return seedAddOn(id, asData(cast));
  }
  const scene = await openMap();
  const hero = await giveHero();
  for (const call of ["startSession", "stageScene", "springScene"])
    if (!(await callSystem(call))) fail(`${call} was refused`);
  await moveHero(hero, scene);
  await whenIdle();
}
