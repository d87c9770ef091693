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

/** A hero's stored pool, at the maximum that their skills now give. A stored maximum of 0 has never been written. */
export function heroPool(stored: Pool, max: number): Pool {
  return resized(stored.max > 0 ? stored : { value: stored.value || max, max }, max);
}

export function afterSceneRest(pool: Pool): number {
  return pool.value + Math.ceil((pool.max - pool.value) / 2);
}
