import type { SceneLayout } from "../../data/scene-layout";
import { asFlags } from "../../data/system";
import { update } from "../../platform/foundry/documents";
import { sceneLayoutOf } from "../../platform/world/zones";
import type { Zone } from "../../rules/model/scene";
import { drawZones, eraseZone, labelZone, redrawArrows } from "./drawing";

/** A zone whose id is not yet a region's is drawn with that id. */
export interface SceneFormData extends Omit<SceneLayout, "zones"> {
  zones: Zone[];
}

/** Each step can be repeated, so saving again finishes a save that failed half way. */
export async function saveScene(scene: Scene, { zones, ...rest }: SceneFormData): Promise<void> {
  const ids = zones.map(({ id }) => id);
  const dropped = sceneLayoutOf(scene).zones.filter((id) => !ids.includes(id));
  for (const id of dropped) await eraseZone(scene, id);
  await drawZones(
    scene,
    zones.filter(({ id }) => !scene.regions.has(id)),
    rest.crossings,
  );
  for (const { id, name } of zones) {
    const region = scene.regions.get(id);
    if (!region) continue;
    await update(region, { name });
    await labelZone(region);
  }
  await redrawArrows(scene, rest.crossings);
  const layout: SceneLayout = { ...rest, zones: ids };
  await update(scene, asFlags({ layout }));
}
