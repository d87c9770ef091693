// Posts the card that lists a scene's zones and features.
import { send } from "../../platform/referee";
import { zoneMapOf, sceneLayoutOf } from "../../platform/world/zones";

export async function announceScene(scene: Scene, fighting = false): Promise<ChatMessage | null> {
  const zones = zoneMapOf(scene).zones.map(({ name }) => name);
  const place = scene.navName || scene.name;
  const result = await send({ type: "brief", place, fighting, zones, features: sceneLayoutOf(scene).features });
  return result?.message ?? null;
}
