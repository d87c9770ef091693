// What a scene from an outline keeps in its `plan` flag, for "Stage" and "Spring it".
import type { Point } from "../../analysis/geometry";
import type { Conditional, OutlineScene } from "../../analysis/outline/model";
import { clamp } from "../../rules/engine/numbers";
import type { ClockSpec } from "../../rules/model/scene";
import { isJsonObject, type JsonObject } from "../json";
import { asFlags } from "../system";

/** Where one group stands. Its token has `key` in its `cast` flag. */
export interface CastPlace extends Point {
  key: string;
}

export interface CastPlan extends Conditional {
  /** The id of its actor. */
  actor: string;
  hostile: boolean;
  /** It stays hidden when the fight is sprung. */
  hidden: boolean;
  isMook: boolean;
  /** The heads in each group, for parties of one hero and up. */
  groups: number[][];
  places: CastPlace[];
}

export interface ScenePlan extends Pick<
  OutlineScene,
  "rest" | "starts" | "ambush" | "warningShots" | "arrival" | "next"
> {
  /** The id and title of its outline, and its own place among that outline's scenes, from 0. */
  outline: string;
  outlineTitle: string;
  order: number;
  /** The title and ids of its page. */
  title: string;
  journal: string;
  page: string;
  /** The size of party that it is written for. */
  heroes: number;
  cast: CastPlan[];
  clocks: (ClockSpec & Conditional)[];
}

export function groupsFor({ groups }: CastPlan, heroes: number): number[] {
  return groups[clamp(heroes, 1, groups.length) - 1] ?? [];
}

export function startsHidden({ hostile, hidden }: CastPlan, { ambush }: Pick<ScenePlan, "ambush">): boolean {
  return hidden || (hostile && ambush);
}

/** One group's token, from its actor's prototype. `size` is the side of a square of the grid. */
export function castToken(
  prototype: JsonObject,
  member: CastPlan,
  { key, x, y }: CastPlace,
  heads: number,
  size: number,
): JsonObject {
  // A token does not have these fields of its prototype.
  const { randomImg, appendNumber, prependAdjective, ...shared } = prototype;
  const flags = isJsonObject(prototype.flags) ? prototype.flags : {};
  return {
    ...shared,
    actorId: member.actor,
    x: Math.round(x - (Number(prototype.width ?? 1) * size) / 2),
    y: Math.round(y - (Number(prototype.height ?? 1) * size) / 2),
    ...(member.isMook && { delta: { system: { grit: { value: heads, max: heads } } } }),
    flags: { ...flags, ...asFlags({ cast: { key } }).flags },
  };
}
