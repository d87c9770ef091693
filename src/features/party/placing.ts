import { actorAt } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { warn } from "../../platform/foundry/notifications";
import { table } from "../../platform/world/table";
import { mapOf } from "../../platform/world/zones";
import { placeTokens, roomOn, withoutTokenOn } from "../tokens/placing";

let placing = false;

/** In the first zone if they fit there, and otherwise wherever there is room. */
export async function placeParty(): Promise<void> {
  const scene = game.scenes.current;
  if (!scene || placing) return;
  const heroes = withoutTokenOn(
    scene,
    table.party().flatMap(({ uuid }) => actorAt(uuid) ?? []),
  );
  const zone = [mapOf(scene).zones[0]?.id ?? "", ""].find(
    (id) => roomOn(scene, heroes.length, id).length === heroes.length,
  );
  if (zone === undefined) return warn(localize("Refusal.noRoom", { name: scene.name }));
  placing = true;
  await placeTokens(scene, heroes, zone).finally(() => (placing = false));
}
