// Posts the card that lists a scene's zones and features.
import { send } from "../../platform/referee";
import { table } from "../../platform/world/table";
import { sceneLayoutOf, zoneMapOf } from "../../platform/world/zones";
import { isCardOf } from "../../rules/engine/cards";
import type { BriefingCard, Card } from "../../rules/model/card";
import { lastMessageIds } from "../../ui/cards/latest";

/** The list is announced again as a fight breaks out. It moves to the end of the log, and is not there twice. */
async function removeEarlierCopies(card: BriefingCard): Promise<void> {
  const isCopy = (other: Card | undefined): boolean =>
    isCardOf(other, "briefing") && other.scene === card.scene && other.place === card.place;
  const ids = lastMessageIds();
  for (const id of ids.slice(0, ids.indexOf(card.id)))
    if (isCopy(table.card(id))) await game.messages.get(id)?.delete();
}

export async function announceScene(scene: Scene, fighting = false): Promise<ChatMessage | null> {
  const zones = zoneMapOf(scene).zones.map(({ name }) => name);
  const place = scene.navName || scene.name;
  const result = await send({ type: "brief", place, fighting, zones, features: sceneLayoutOf(scene).features });
  const card = table.card(result?.message?.id ?? "");
  if (isCardOf(card, "briefing")) await removeEarlierCopies(card);
  return result?.message ?? null;
}
