// Zones are Regions that the scene's layout lists. The layout also holds the scene's features and objective.
import type { Crossing, Positions, ZoneMap } from "../../rules/model/scene";
import { actorAt, flagOf } from "../foundry/documents";

export interface SceneLayout {
  /** The ids of the regions that are zones. */
  zones: string[];
  crossings: Crossing[];
  features: string[];
  objective: string;
}

export function sceneLayoutOf(scene: Scene): SceneLayout {
  return { zones: [], crossings: [], features: [], objective: "", ...flagOf<SceneLayout>(scene, "layout") };
}

/** A zone whose region has been deleted is no longer one. */
export function zoneMapOf(scene: Scene): ZoneMap {
  const { zones, crossings } = sceneLayoutOf(scene);
  const regions = zones.flatMap((id) => scene.regions.get(id) ?? []);
  return { zones: regions.map(({ id, name }) => ({ id: id ?? "", name })), crossings };
}

/** The zone under the token's centre, where it is or at another place. Empty between zones. */
export function zoneOf(token: TokenDocument, place: { x?: number; y?: number } = {}): string {
  const scene = token.parent;
  const ids = scene ? sceneLayoutOf(scene).zones : [];
  if (!scene || ids.length === 0) return "";
  // The source, because the token's own x and y lag behind during its animation.
  const centre = token.getCenterPoint({ x: place.x ?? token._source.x, y: place.y ?? token._source.y });
  return ids.find((id) => scene.regions.get(id)?.testPoint({ ...centre, elevation: token.elevation })) ?? "";
}

export function zoneName(scene: Scene | null, id: string): string {
  return scene?.regions.get(id)?.name ?? "";
}

export function tokenOf(uuid: string, scene: Scene | null | undefined): TokenDocument | undefined {
  return scene?.tokens.find((token) => token.actor?.uuid === uuid);
}

export function positionsOf(uuid: string, other: string): Positions | null {
  const own = actorAt(uuid)?.token?.parent ?? actorAt(other)?.token?.parent;
  for (const scene of own ? [own] : [game.scenes.active, game.scenes.current]) {
    const [from, to] = [tokenOf(uuid, scene), tokenOf(other, scene)].map((token) => token && zoneOf(token));
    if (scene && from && to) return { map: zoneMapOf(scene), from, to };
  }
  return null;
}
