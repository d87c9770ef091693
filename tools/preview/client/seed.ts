// Sets up the demonstration as a GM would: the adventure's first fight, with one hero in it.
import { getProperty } from "../shared/objects";
import { FIRST_PLAYER, OWNERSHIP } from "../shared/users";
import { whenIdle } from "./core/activity";
import { callSystem } from "./core/system-api";
import { Actor } from "./documents/actor";
import { Adventure } from "./documents/adventure";
import { actors, scenes, users } from "./documents/collections";
import { type Pack, packs } from "./documents/compendium";
import type { Scene } from "./documents/scene";

const HERO = "Kit Mallory";
const MAP = "The Alcazar Roof";
const SQUARES_FROM_ENEMY = 2;

function fail(cause: string): never {
  throw new Error(`The demonstration could not be set up: ${cause}. Start with --empty to do without it.`);
}

async function openMap(): Promise<Scene> {
  const [adventure] = (await packs.find((pack) => pack.documentName === "Adventure")?.getDocuments()) ?? [];
  if (!(adventure instanceof Adventure)) fail("the system has no adventure");
  await adventure.import();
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
async function placeHero(hero: Actor, scene: Scene): Promise<void> {
  const enemy = scene.tokens.find(({ hidden }) => !hidden) ?? fail(`${MAP} has no enemy in sight`);
  const level = getProperty(enemy._source, "level");
  const place = { x: enemy.x - SQUARES_FROM_ENEMY * scene.grid.size, y: enemy.y, ...(level ? { level } : {}) };
  const token = await hero.getTokenDocument(place, { parent: scene });
  await scene.createEmbeddedDocuments("Token", [token.toObject()]);
}

export async function seedWorld(): Promise<void> {
  const scene = await openMap();
  await placeHero(await giveHero(), scene);
  for (const call of ["startSession", "startFight"]) if (!(await callSystem(call))) fail(`${call} was refused`);
  await whenIdle();
}
