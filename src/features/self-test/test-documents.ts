// The actors and items that the self-test creates. They are flagged, so that the next load can delete any left behind.
import { asFlags } from "../../data/system";
import { create, flagOf, requireWritten } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { cardData } from "../../platform/world/models";
import { participantsOf } from "../../rules/engine/cards";
import { fail } from "./check";

function isTestDocument(document: Actor | Item): boolean {
  return flagOf<{ user: string }>(document, "selfTest")?.user === game.user.id;
}

/** No player can see it, and it is in no party, scene or fight. */
export async function createTestDocument<Made>(
  type: Parameters<typeof create<Made>>[0],
  subType: string,
  system: Record<string, unknown>,
): Promise<Made> {
  const data = { name: localize("SelfTest.prop", { type: subType }), type: subType, system, ownership: { default: 0 } };
  return requireWritten(await create(type, { ...data, ...asFlags({ selfTest: { user: game.user.id } }) }));
}

/** Test cards are found through their actors, so the actors are deleted only once every card has been. */
export async function deleteTestDocuments(): Promise<void> {
  const actors = game.actors.filter(isTestDocument);
  const isAboutTestActor = ({ id }: ChatMessage): boolean => {
    const card = cardData(id ?? "")?.toCard();
    return !!card && participantsOf(card).some(({ uuid }) => actors.some((actor) => actor.uuid === uuid));
  };
  const cards = actors.length > 0 ? game.messages.filter(isAboutTestActor) : [];
  for (const document of [...cards, ...game.items.filter(isTestDocument), ...actors]) {
    const deleted: unknown = await document.delete().catch((error: unknown) => console.warn(error));
    if (!deleted) fail(localize("SelfTest.notRemoved"));
  }
}
