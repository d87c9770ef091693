import type { SceneEffect } from "../model/effect";
import type { SceneCount } from "../model/scene";

export function applyToSceneCount(count: SceneCount, { from, to, used }: SceneEffect): SceneCount {
  if (used) return to > count.highest ? { current: to, highest: to } : count;
  return count.current === to ? { ...count, current: from } : count;
}

const PAST_SCENES_KEPT = 2;

/**
 * The oldest scene whose conditions and records an undo may still need. It counts the scenes that occur, instead of
 * subtracting from `now`, because an undone scene leaves a gap in the numbers.
 */
export function oldestWorthKeeping(scenes: readonly (number | null)[], now: number): number {
  const past = new Set(scenes.filter((scene): scene is number => scene !== null && scene < now));
  return [...past].sort((one, other) => other - one)[PAST_SCENES_KEPT - 1] ?? 0;
}
