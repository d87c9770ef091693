import { actorAt } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { warn } from "../../platform/foundry/notifications";
import { table } from "../../platform/world/table";
import { startingZone } from "../staging/party";
import { freeSquaresOn, placeTokens, withoutTokenOn } from "../tokens/placing";

const WHOLE_SCENE = "";

let placing = false;

/** In the starting zone if they fit there, and otherwise wherever there is room. */
export async function placeParty(): Promise<void> {
  const scene = game.scenes.current;
  if (!scene || placing) return;
  const heroes = withoutTokenOn(
    scene,
    table.party().flatMap(({ uuid }) => actorAt(uuid) ?? []),
  );
  const hasRoom = (zone: string): boolean => freeSquaresOn(scene, heroes.length, zone).length === heroes.length;
  const zone = [startingZone(scene), WHOLE_SCENE].find(hasRoom);
  if (zone === undefined) return warn(localize("Refusal.noRoom", { name: scene.name }));
  placing = true;
  try {
    await placeTokens(scene, heroes, zone);
  } finally {
    placing = false;
  }
}
