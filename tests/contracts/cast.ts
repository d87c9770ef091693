// The compendiums' actors as the rules see them.
import { heroPoolMax } from "../../src/rules/characters/pools";
import { type Character, CHARACTER_DEFAULTS, type Kind } from "../../src/rules/model/character";
import type { Pool, PoolName } from "../../src/rules/model/pool";
import type { Skills } from "../../src/rules/model/skills";
import { type ActorOrItem, readSources } from "../../tools/build/pack-sources";
import { ROOT } from "../../tools/build/project";

export const load = (pack: string) => readSources(ROOT, pack).map(({ entry }) => entry);
export const heroes = load("heroes");
export const opposition = load("opposition");
export const actors = [...heroes, ...opposition];
export const heroKnacks = heroes.flatMap((hero) => hero.items);

export function named(name: string) {
  const actor = actors.find((candidate) => candidate.name === name);
  if (!actor) throw new Error(`No compendium has ${name}.`);
  return actor;
}

// The entries are untyped YAML; packs.test.ts checks the shapes that these casts assume.
export const skillsOf = (actor: ActorOrItem) => actor.system.skills as Skills;
export const full = (max: number): Pool => ({ value: max, max });

export function poolOf(actor: ActorOrItem, pool: PoolName) {
  if (actor.type === "hero") return full(heroPoolMax(skillsOf(actor), pool));
  return actor.system[actor.type === "mook" ? "grit" : pool] as Pool;
}

export function characterOf(actor: ActorOrItem): Character {
  const { _id: uuid, name, img, type, system } = actor;
  return {
    ...CHARACTER_DEFAULTS,
    uuid,
    name,
    img,
    kind: type as Kind,
    skills: skillsOf(actor),
    ledger: [],
    holdings: [],
    knacks: [],
    wounds: [],
    grit: poolOf(actor, "grit"),
    resolve: poolOf(actor, "resolve"),
    armed: system.armed === true,
    immune: system.form === "immune",
    pressure: system.form === "pressure" ? (system.rating as number) : null,
    resistedWith: String(system.resistedWith ?? ""),
  };
}
