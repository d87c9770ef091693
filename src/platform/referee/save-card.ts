// Writes a card's new state to its chat message.
import type { PendingEffect } from "../../data/cards/card";
import { withOptionsChanged, withReferences } from "../../data/cards/rule-details";
import { addOnOf } from "../../rules/engine/add-on-cards";
import { isCardOf, privateTo } from "../../rules/engine/cards";
import { mergeEffects } from "../../rules/engine/effects";
import { eventsBetween, newRollers } from "../../rules/engine/events";
import type { Card } from "../../rules/model/card";
import type { Effect } from "../../rules/model/effect";
import type { Rolled } from "../foundry/dice";
import { optionsWithThrows, type Throw } from "../foundry/dice-show";
import { actorAt, create, requireWritten, update, WriteCancelled } from "../foundry/documents";
import { localize } from "../foundry/localize";
import { isHidden, type Audience, audienceFor, ownersAndGMs } from "../foundry/privacy";
import { players } from "../foundry/users";
import { lastPlace, pendingEffects } from "../world/card-index";
import { optionsWithEvents } from "../world/card-events";
import { storedText } from "../world/card-text";
import { cardData } from "../world/models";
import type { CommandEnvelope } from "./messages";

const COMMANDS_REMEMBERED = 24;

/** The card that this command has already created or changed, if any. A new card takes the command's id. */
export function cardWrittenBy({ id, command }: CommandEnvelope): string | undefined {
  if (game.messages.has(id)) return id;
  const card = "card" in command ? command.card : undefined;
  return card && cardData(card)?.commands.includes(id) ? card : undefined;
}

function speakerOf(card: Card): ReturnType<typeof ChatMessage.getSpeaker> | { alias: string } {
  const actor = "who" in card ? actorAt(card.who.uuid) : undefined;
  // The alias is the name on the card, which may be a disguise.
  return actor && "who" in card
    ? { ...ChatMessage.getSpeaker({ actor, token: actor.token }), alias: card.who.name }
    : { alias: localize("Card.narrator") };
}

/** Roll modes are for rolls. Other cards are for everyone, or for one character's players. */
function audienceOf(card: Card, { privacy }: CommandEnvelope, sender: User): Audience {
  const characters = privateTo(card);
  if (characters) return ownersAndGMs(characters.flatMap(({ uuid }) => actorAt(uuid) ?? []));
  const chosen = addOnOf(card)?.privacy ?? "public";
  if (chosen !== "public") return audienceFor("blind", "");
  return audienceFor(card.type === "roll" ? privacy : "public", sender.id ?? "");
}

/**
 * Gives new effects a sequence number, `place`, after all pending ones. A replacement keeps the number that it had.
 */
function withSequence(effects: readonly Effect[], earlier: readonly PendingEffect[]): PendingEffect[] {
  const next = lastPlace(pendingEffects()) + 1;
  return effects.map((effect) => ({ ...effect, place: earlier.find(({ id }) => id === effect.id)?.place ?? next }));
}

/** Whose dice the new rolls are. A roll card says so itself; on any other they are the sender's. */
function throwersOf(before: Card | undefined, card: Card, sender: User, count: number): Throw[] {
  const rollers = card.type === "roll" ? newRollers(isCardOf(before, "roll") ? before : undefined, card) : [];
  return Array.from({ length: count }, (_, index) => {
    const { uuid = "", automatic = false } = rollers[index] ?? {};
    const owner = automatic && players().find((player) => actorAt(uuid)?.testUserPermission(player, "OWNER"));
    // An automatic defense is the player's, or else the GM's.
    return { user: (automatic ? owner || game.user : sender).id ?? "", actor: uuid };
  });
}

export async function saveCard(
  envelope: CommandEnvelope,
  sender: User,
  card: Card,
  effects: Effect[],
  rolled: Rolled[],
): Promise<void> {
  const { id, type, ...state } = withOptionsChanged(card, withReferences);
  const rolls = rolled.map(({ json }) => json);
  const earlier = cardData(id);
  if (!earlier && id !== envelope.id) throw new WriteCancelled("The card's write was cancelled by its deletion.");
  const before = earlier?.toCard();
  const options = {
    ...optionsWithEvents(eventsBetween(before, card)),
    ...optionsWithThrows(throwersOf(before, card, sender, rolled.length)),
  };
  if (earlier) {
    const message = earlier.parent;
    const pending = mergeEffects(earlier.pending, withSequence(effects, earlier.pending));
    const commands = [...earlier.commands, envelope.id].slice(-COMMANDS_REMEMBERED);
    // Rolls are appended, never replaced: that is what dice modules animate.
    const allRolls = rolls.length > 0 && { rolls: [...message.rolls.map((roll) => JSON.stringify(roll)), ...rolls] };
    requireWritten(
      await update(
        message,
        { content: storedText(card, isHidden(message)), system: { ...state, pending, commands }, ...allRolls },
        options,
      ),
    );
    return;
  }
  const audience = audienceOf(card, envelope, sender);
  const message = {
    _id: id,
    type: addOnOf(card)?.type ?? type,
    author: sender.id,
    speaker: speakerOf(card),
    content: storedText(card, audience.whisper.length > 0),
    rolls,
    ...audience,
    system: { ...state, pending: withSequence(effects, []) },
  };
  requireWritten(await create(ChatMessage.implementation, message, { ...options, keepId: true }));
}
