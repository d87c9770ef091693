// V14 keeps a scene's picture on a Level, where V13 has it on the scene.
import type { JsonObject } from "../../data/json";
import { flagOf } from "./documents";
import { scenesHaveLevels } from "./generations";

/** Foundry's id for a scene's first level. */
const FIRST_LEVEL = "defaultLevel0000";

export interface SceneSource {
  name: string;
  flags: unknown;
  tokens: { level?: string | null }[];
  levels?: { _id: string; name: string; background?: { src?: string | null } }[];
  initialLevel?: string | null;
}

/** Puts the map from the scene's flag on its first level. It adds only what is missing. */
export function restoreMap(scene: SceneSource): void {
  const src = flagOf<{ src: string }>(scene, "map")?.src;
  if (!src) return;
  scene.levels ??= [];
  const level = scene.levels[0] ?? { _id: FIRST_LEVEL, name: scene.name };
  scene.levels[0] = level;
  level.background ??= {};
  level.background.src ||= src;
  scene.initialLevel ||= level._id;
  for (const token of scene.tokens) token.level ||= level._id;
}

/** A V13 scene, as this version of Foundry can create it. */
export function inThisGeneration(data: SceneSource & { background: unknown }): JsonObject {
  if (!scenesHaveLevels()) return { ...data };
  const { background, ...scene } = structuredClone(data);
  restoreMap(scene);
  return scene;
}

/** The update that gives a scene another picture. */
export function pictureChange(scene: Scene, src: string): JsonObject {
  // V13's types know nothing of levels.
  const { levels, initialLevel } = scene.toObject() as unknown as SceneSource;
  if (!scenesHaveLevels()) return { background: { src } };
  return {
    levels: levels?.map((level) =>
      level._id === initialLevel ? { ...level, background: { ...level.background, src } } : level,
    ),
  };
}
