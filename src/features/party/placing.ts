import { actorAt } from "../../platform/documents";
import { placeTokens, roomOn, withoutTokenOn } from "../../platform/placing";
import { table } from "../../platform/table";
import { say, warn } from "../../platform/words";
import { mapOf } from "../../platform/zones";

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
  if (zone === undefined) return warn(say("Refusal.noRoom", { name: scene.name }));
  placing = true;
  await placeTokens(scene, heroes, zone).finally(() => (placing = false));
}
