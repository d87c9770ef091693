// V14 keeps a scene's map on a Level, and it is not known whether it makes one for a V13 scene inside an Adventure.
import { flagOf } from "../../platform/foundry/documents";
import { scenesHaveLevels } from "../../platform/foundry/generations";
import { openSheet } from "../../ui/apps/applications";
import { registerTool } from "../../ui/apps/gm-tools";
import { openInPack } from "../../ui/apps/rulebook";

/** Foundry's id for a scene's first level. */
const FIRST_LEVEL = "defaultLevel0000";

/** The id of its first journal entry, which an import keeps. */
const START_HERE = "PiMIGDB36laLQpRi";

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

/** Its first page once it has been imported, and until then the window that imports it. */
function openAdventure(): Promise<void> {
  const startHere = game.journal.get(START_HERE);
  return startHere ? openSheet(startHere) : openInPack("adventure", undefined);
}

export function registerAdventure(): void {
  registerTool({ id: "adventure", icon: "zone", use: openAdventure });
  Hooks.on("preImportAdventure", (_adventure, _options, toCreate, toUpdate) => {
    // Foundry's types are V13's, and know nothing of levels.
    const scenes = [...(toCreate.Scene ?? []), ...(toUpdate.Scene ?? [])] as unknown as SceneSource[];
    if (scenesHaveLevels()) scenes.forEach(restoreMap);
  });
}
