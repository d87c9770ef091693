// Announcing a scene, as the desk, the tracker and macros all do.
import { send } from "../../platform/referee";
import { mapOf, sceneLayoutOf } from "../../platform/world/zones";

export async function announceScene(scene: Scene, fighting = false): Promise<ChatMessage | null> {
  const zones = mapOf(scene).zones.map(({ name }) => name);
  const place = scene.navName || scene.name;
  return (
    (await send({ type: "brief", place, fighting, zones, features: sceneLayoutOf(scene).features }))?.message ?? null
  );
}
