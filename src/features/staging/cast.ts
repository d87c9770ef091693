// The changes that make a scene's tokens the cast for a party of this size.
import type { JsonObject } from "../../data/json";
import {
  type CastPlace,
  type CastPlan,
  castToken,
  groupsFor,
  type ScenePlan,
  startsHidden,
} from "../../data/outline/plan";
import { onFirstLevel } from "../../platform/foundry/generations";
import { characterData } from "../../platform/world/models";
import { table } from "../../platform/world/table";
import { heroesPresent, isHurt } from "../../rules/characters/character";
import type { TokenChange, TokenState } from "../../rules/model/story";
import { isMet, wasSprung } from "../../rules/story/entries";
import { castKeyOf, arrivedOn } from "./state";

export interface Casting {
  changes: TokenChange[];
  /** For each member of the cast who is now there, the key of their first place. */
  cast: string[];
}

async function newToken(
  scene: Scene,
  member: CastPlan,
  place: CastPlace,
  heads: number,
  hidden: boolean,
): Promise<TokenChange[]> {
  const actor = game.actors.get(member.actor);
  if (!actor) return [];
  const prototype = (await actor.getTokenDocument({}, { parent: scene })).toObject();
  return [tokenToAdd(scene, { ...castToken(prototype, member, place, heads, scene.dimensions.size), hidden })];
}

export function tokenToAdd(scene: Scene, data: JsonObject): TokenChange {
  const id = foundry.utils.randomID();
  return { kind: "add", id, data: { ...data, ...onFirstLevel(scene), _id: id } };
}

/** Nothing, where the token is so already. */
export function tokenToAlter(token: TokenDocument, wanted: TokenState): TokenChange[] {
  const { x, y, hidden } = token._source;
  const now: TokenState = { x, y, hidden, heads: characterData(token.actor)?.grit.max };
  const differing = (["x", "y", "hidden", "heads"] as const).filter(
    (key) => wanted[key] !== undefined && wanted[key] !== now[key],
  );
  const partOf = (state: TokenState): TokenState => Object.fromEntries(differing.map((key) => [key, state[key]]));
  return differing.length > 0
    ? [{ kind: "alter", id: token.id ?? "", before: partOf(now), after: partOf(wanted) }]
    : [];
}

async function changesForMember(
  scene: Scene,
  member: CastPlan,
  groups: readonly number[],
  hidden: boolean,
): Promise<TokenChange[]> {
  const changes = member.places.map(async (place, index): Promise<TokenChange[]> => {
    const token = scene.tokens.find((each) => castKeyOf(each) === place.key);
    const heads = groups[index];
    if (!token) return heads ? newToken(scene, member, place, heads, hidden) : [];
    if (!heads) return [{ kind: "remove", id: token.id ?? "", data: token.toObject() }];
    return tokenToAlter(token, { hidden, heads: member.isMook ? heads : undefined });
  });
  return (await Promise.all(changes)).flat();
}

function hasBeenFoughtOver(scene: Scene): boolean {
  const onTokens = scene.tokens.contents.flatMap(({ actorLink, actor }) =>
    actorLink ? [] : (characterData(actor) ?? []),
  );
  return wasSprung(scene.id ?? "", table.story()) || onTokens.some(isHurt);
}

/** The GM's own tokens, and where any token stands, are left alone. So is whoever has already been met or fought. */
export async function castingFor(scene: Scene, plan: ScenePlan, isSprung: boolean): Promise<Casting> {
  const heroes = heroesPresent(table).length || plan.heroes;
  const placed = arrivedOn(scene);
  const isFought = hasBeenFoughtOver(scene);
  const keyOf = ({ places }: CastPlan): string => places[0]?.key ?? "";
  const isThere = (member: CastPlan): boolean =>
    placed.includes(keyOf(member)) || (isFought && scene.tokens.some((token) => castKeyOf(token) === keyOf(member)));
  const open = plan.cast.filter((member) => !isThere(member) || (member.hostile && !isFought));
  const isDue = ({ when }: CastPlan): boolean => isMet(when, table.story());
  const changes = open.map((member) =>
    changesForMember(
      scene,
      member,
      isDue(member) ? groupsFor(member, heroes) : [],
      isSprung ? member.hidden : startsHidden(member, plan),
    ),
  );
  return { changes: (await Promise.all(changes)).flat(), cast: open.filter(isDue).map(keyOf) };
}
