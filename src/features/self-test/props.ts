// What the self-test makes. It is all marked, so that a run that was cut short is cleared up by the next.
import { asFlags, create, flagOf, requireWritten } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { cardData } from "../../platform/world/models";
import { participantsOf } from "../../rules/engine/cards";
import { fail } from "./check";

function isProp(document: { flags: object }): boolean {
  return flagOf<{ user: string }>(document, "selfTest")?.user === game.user.id;
}

/** No player can see it, and it is in no party, scene or fight. */
export async function makeProp<Made>(
  type: Parameters<typeof create<Made>>[0],
  subType: string,
  system: object,
): Promise<Made> {
  const data = { name: localize("SelfTest.prop", { type: subType }), type: subType, system, ownership: { default: 0 } };
  return requireWritten(await create(type, { ...data, ...asFlags({ selfTest: { user: game.user.id } }) }));
}

/** Cards go first, and their actors stay if one will not: the actors are how the cards are known. */
export async function removeProps(): Promise<void> {
  const actors = game.actors.filter(isProp);
  const isAboutProp = ({ id }: ChatMessage): boolean => {
    const card = cardData(id ?? "")?.toCard();
    return !!card && participantsOf(card).some(({ uuid }) => actors.some((actor) => actor.uuid === uuid));
  };
  const cards = actors.length > 0 ? game.messages.filter(isAboutProp) : [];
  for (const document of [...cards, ...game.items.filter(isProp), ...actors]) {
    const deleted: unknown = await document.delete().catch((error: unknown) => console.warn(error));
    if (!deleted) fail(localize("SelfTest.notRemoved"));
  }
}
