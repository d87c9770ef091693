import { asData, asDataArray, type Data } from "../shared/objects";
import type { BuiltSystem } from "./system";

const DEFAULT_LEVEL_ID = "defaultLevel0000";

/** Only V14 stores this field. */
export function hasLevels(scene: Data): boolean {
  return "levels" in scene;
}

export function isMapWithoutLevel(scene: Data): boolean {
  return !hasLevels(scene) && Boolean(asData(scene.background).src);
}

/** A V13 scene as V14 stores it. */
export function withLevel({ background, ...scene }: Data): Data {
  const levels = [{ _id: DEFAULT_LEVEL_ID, name: "Migrated", background: { src: asData(background).src ?? null } }];
  return {
    ...scene,
    levels,
    initialLevel: DEFAULT_LEVEL_ID,
    tokens: asDataArray(scene.tokens).map((token) => ({ ...token, level: DEFAULT_LEVEL_ID })),
  };
}

/** Imitates a V14 server that moves each adventure scene's background to a level. Whether Foundry does is unconfirmed. */
export function withMigratedAdventures(system: BuiltSystem): BuiltSystem {
  const packs = { ...system.packs };
  for (const { name } of system.manifest.packs?.filter(({ type }) => type === "Adventure") ?? []) {
    packs[name] = asDataArray(packs[name]).map((adventure) => ({
      ...adventure,
      scenes: asDataArray(adventure.scenes).map(withLevel),
    }));
  }
  return { ...system, packs };
}
