// V14 keeps a scene's map on a Level, and it is not known whether it makes one for a V13 scene inside an Adventure.
import { flagOf } from "../../platform/foundry/documents";
import { scenesHaveLevels } from "../../platform/foundry/generations";

/** Foundry's id for a scene's first level. */
const FIRST_LEVEL = "defaultLevel0000";

interface SceneSource {
  name: string;
  flags: unknown;
  tokens: { level?: string | null }[];
  levels?: { _id: string; name: string; background?: { src?: string | null } }[];
  initialLevel?: string | null;
}

/** Puts the map from the scene's flag on its first level. It adds only what is missing. */
function restoreMap(scene: SceneSource): void {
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

export function registerAdventure(): void {
  Hooks.on("preImportAdventure", (_adventure, _options, toCreate, toUpdate) => {
    // Foundry's types are V13's, and know nothing of levels.
    const scenes = [...(toCreate.Scene ?? []), ...(toUpdate.Scene ?? [])] as unknown as SceneSource[];
    if (scenesHaveLevels()) scenes.forEach(restoreMap);
  });
}
