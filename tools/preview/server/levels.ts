import { asData, type Data } from "../shared/objects";
import type { BuiltSystem } from "./system";

const LEVEL = "defaultLevel0000";

const listOf = (value: unknown): Data[] => (Array.isArray(value) ? value : []);

function withLevel({ background, ...scene }: Data): Data {
  const levels = [{ _id: LEVEL, name: "Migrated", background: { src: asData(background).src ?? null } }];
  return {
    ...scene,
    levels,
    initialLevel: LEVEL,
    tokens: listOf(scene.tokens).map((token) => ({ ...token, level: LEVEL })),
  };
}

/** The better case on V14: the server moves each background in an adventure to a level, as it does for a world's scenes. */
export function withMigratedAdventures(system: BuiltSystem): BuiltSystem {
  const packs = { ...system.packs };
  for (const { name } of system.manifest.packs?.filter(({ type }) => type === "Adventure") ?? []) {
    packs[name] = listOf(packs[name]).map((adventure) => ({
      ...adventure,
      scenes: listOf(adventure.scenes).map(withLevel),
    }));
  }
  return { ...system, packs };
}
