import { clamp, sum } from "../engine/numbers";
import type { Pool, PoolName } from "../model/pool";
import { FIELD_MANUAL, type Skills } from "../model/skills";
import { ratingIn } from "./skills";

const BASE_POOL = 3;

export function heroPoolMax(skills: Skills, pool: PoolName, list = FIELD_MANUAL): number {
  const bonus = Math.floor(sum(list.pools[pool].map((skill) => ratingIn(skills, skill))) / 2);
  return Math.max(1, BASE_POOL + bonus);
}

/** Moves the maximum, and keeps the damage taken. */
export function resized(pool: Pool, max: number): Pool {
  return { value: clamp(max - (pool.max - pool.value), 0, max), max };
}

export function afterSceneRest(pool: Pool): number {
  return pool.value + Math.ceil((pool.max - pool.value) / 2);
}
