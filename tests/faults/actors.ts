// The actors, tokens and fight of a simulated table.
import { FIELD_MANUAL } from "../../src/rules/model/skills";
import { LOGINS, OWNERSHIP, ROLES } from "../../tools/preview/shared/users";
import type { SeededChoices } from "./seeded-choices";
import type { Tab } from "./tab";

/** The name of the tokens that staging places. */
export const LOOKOUTS = "Lookouts";

export const PLAYERS = LOGINS.filter(({ role }) => role === ROLES.PLAYER);

const KNACKS = [
  { name: "Crack Shot", type: "knack", system: { shape: "bonus", skill: "shoot" } },
  { name: "Old Friend", type: "knack", system: { shape: "spend" } },
  { name: "Second Sight", type: "knack", system: { shape: "spend", question: true, casting: true } },
];

export async function placeMooks({ game }: Tab): Promise<void> {
  const scene = game.scenes.active;
  const mooks = game.actors.find(({ prototypeToken }) => !prototypeToken.actorLink);
  const tokens = await scene.createEmbeddedDocuments("Token", [{ name: mooks.name, actorId: mooks.id }]);
  const combatants = tokens.map(({ id }) => ({ tokenId: id, sceneId: scene.id, actorId: mooks.id }));
  await game.combat?.createEmbeddedDocuments("Combatant", combatants);
}

export async function startFight({ game, globals }: Tab): Promise<void> {
  const scene = game.scenes.active;
  const named = game.actors.filter(({ prototypeToken }) => prototypeToken.actorLink).map(({ id }) => ({ actorId: id }));
  const groups = scene.tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
  await globals.Combat.create({ scene: scene.id, active: true, round: 1, combatants: [...named, ...groups] });
}

/** A hero for each player, a villain, a horror, a pressure and two tokens of one mook group, all in a fight; and a second map. */
export async function createActors(gm: Tab, chance: SeededChoices, players = PLAYERS): Promise<void> {
  const skills = () => Object.fromEntries(FIELD_MANUAL.skills.map((skill) => [skill, chance.between(0, 3)]));
  const house = () => ({
    weapon: chance.between(0, 2),
    armor: chance.between(0, 2),
    scale: chance.between(0, 1),
    boldly: chance.between(1, 4),
    concept: "Born Lucky",
    trouble: "Hot Head",
  });
  const heroes = players.map(({ id, name }) => ({
    name: `${name}'s hero`,
    type: "hero",
    ownership: { default: OWNERSHIP.OBSERVER, [id]: OWNERSHIP.OWNER },
    system: { skills: skills(), house: { ...house(), primaryWeapon: "Colt" }, autoDefend: chance.odds(0.3) },
    items: KNACKS,
  }));
  await gm.globals.Actor.create([
    ...heroes,
    { name: "Villain", type: "antagonist", system: { skills: skills(), house: house(), grit: { value: 12, max: 12 } } },
    { name: "Horror", type: "horror", system: { skills: skills(), grit: { value: 20, max: 20 } } },
    { name: "Dread", type: "horror", system: { form: "pressure" } },
    { name: "Toughs", type: "mook", system: { skills: skills(), armed: true, grit: { value: 6, max: 6 } } },
  ]);
  await placeMooks(gm);
  await placeMooks(gm);
  await startFight(gm);
  await gm.globals.Scene.create({ name: "Cellar" });
}

export function actorsOf({ game }: Tab) {
  return [...game.actors, ...game.scenes.contents.flatMap(({ tokens }) => tokens.map(({ actor }) => actor))];
}
