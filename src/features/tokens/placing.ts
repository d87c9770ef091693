import type { Box } from "../../analysis/geometry";
import { labelSize } from "../../data/scene-layout";
import { createIn, requireWritten } from "../../platform/foundry/documents";
import { onViewedLevel } from "../../platform/foundry/generations";
import { boxOf } from "../zones/drawing";
import { freePlaces, type Place } from "./free-places";

/** A rectangular zone, below its name. */
function floorOf(region: RegionDocument | undefined, sceneWidth: number): Box | undefined {
  const box = boxOf(region);
  const strip = labelSize(sceneWidth).height;
  return box && { ...box, y: box.y + strip, height: box.height - strip };
}

/** Free squares on the scene, or in one of its zones. `reserved` are about to be taken. */
export function freeSquaresOn(scene: Scene, count: number, zone = "", reserved: readonly Box[] = []): Place[] {
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height, size } = scene.dimensions;
  // The source, because a token's own x and y lag behind during its animation.
  const taken = scene.tokens.map(({ _source: at }) => ({
    x: at.x,
    y: at.y,
    width: at.width * size,
    height: at.height * size,
  }));
  const region = scene.regions.get(zone);
  const isInZone = (place: Place): boolean =>
    region?.testPoint({ x: place.x + size / 2, y: place.y + size / 2, elevation: 0 }) ?? true;
  const within = (area: Box): Place[] => freePlaces(area, size, [...taken, ...reserved], count, isInZone);
  const floor = floorOf(region, width);
  const onFloor = floor ? within(floor) : [];
  return onFloor.length === count ? onFloor : within({ x, y, width, height });
}

export function withoutTokenOn(scene: Scene, actors: readonly Actor[]): Actor[] {
  return actors.filter(({ id }) => !scene.tokens.some(({ actorId }) => actorId === id));
}

/** Each token comes from its actor's prototype, which links a named character and not a group. */
export async function placeTokens(scene: Scene, actors: readonly Actor[], zone = ""): Promise<void> {
  const absent = withoutTokenOn(scene, actors);
  const places = freeSquaresOn(scene, absent.length, zone);
  const tokens = absent.map((actor, index) =>
    actor.getTokenDocument({ ...requireWritten(places[index]), ...onViewedLevel() }, { parent: scene }),
  );
  const data = (await Promise.all(tokens)).map((token) => token.toObject());
  if (data.length > 0) await createIn(scene, "Token", data);
}
