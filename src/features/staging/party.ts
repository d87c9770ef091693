// The changes that put the party on a scene.
import { actorAt, flagOf } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { warn } from "../../platform/foundry/notifications";
import { planOf } from "../../platform/world/prepared";
import { table } from "../../platform/world/table";
import { sceneLayoutOf, tokenOf, zoneMapOf, zoneOf } from "../../platform/world/zones";
import { heroesPresent } from "../../rules/characters/character";
import type { TokenChange } from "../../rules/model/story";
import { isMet } from "../../rules/story/entries";
import { freeSquaresOn } from "../tokens/placing";
import { tokenToAdd, tokenToAlter } from "./cast";

/** A start that depends on a flag comes before the usual one. */
export function startingZone(scene: Scene): string {
  const special = planOf(scene)?.starts.findLast(({ when }) => when && isMet(when, table.story()))?.zone;
  const zones = zoneMapOf(scene).zones.map(({ id }) => id);
  return [special, sceneLayoutOf(scene).start, zones[0]].find((zone) => zone && zones.includes(zone)) ?? "";
}

/** A backdrop is only looked at, so it needs no heroes' tokens unless there is a fight on it. */
export function needsParty(scene: Scene): boolean {
  const plan = planOf(scene);
  const isBackdrop = scene.drawings.some((drawing) => flagOf<{ zone: string }>(drawing, "label")?.zone === "");
  return !plan || !isBackdrop || plan.cast.some(({ hostile }) => hostile);
}

/** `others` are the changes that are made with these. With `gathers`, heroes who are elsewhere on the scene move too. */
export async function partyChanges(
  scene: Scene,
  others: readonly TokenChange[],
  gathers: boolean,
): Promise<TokenChange[]> {
  const zone = startingZone(scene);
  const heroes = (needsParty(scene) ? heroesPresent(table) : []).filter(({ uuid }) => {
    const token = tokenOf(uuid, scene);
    return !token || (gathers && zone !== "" && zoneOf(token) !== zone);
  });
  const { size } = scene.dimensions;
  const coming = others.flatMap((change) =>
    change.kind === "add" ? { x: Number(change.data.x), y: Number(change.data.y), width: size, height: size } : [],
  );
  const places =
    [zone, ""]
      .map((area) => freeSquaresOn(scene, heroes.length, area, coming))
      .find(({ length }) => length === heroes.length) ?? [];
  const changes = places.map(async (place, index) => {
    const { uuid = "" } = heroes[index] ?? {};
    const token = tokenOf(uuid, scene);
    if (token) return tokenToAlter(token, place);
    const made = await actorAt(uuid)?.getTokenDocument(place, { parent: scene });
    return made ? [tokenToAdd(scene, made.toObject())] : [];
  });
  if (places.length < heroes.length) warn(localize("Refusal.noRoom", { name: scene.name }));
  return (await Promise.all(changes)).flat();
}
