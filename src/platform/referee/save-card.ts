// Writes a card's new state to its chat message.
import type { PendingEffect } from "../../data/cards/card";
import { privateTo } from "../../rules/engine/cards";
import { mergeEffects } from "../../rules/engine/effects";
import { eventsBetween } from "../../rules/engine/events";
import type { Card } from "../../rules/model/card";
import type { Effect } from "../../rules/model/effect";
import type { Rolled } from "../foundry/dice";
import { actorAt, create, requireWritten, update } from "../foundry/documents";
import { localize } from "../foundry/localize";
import { type Audience, audienceFor, ownersAndGMs } from "../foundry/privacy";
import { optionsWithEvents } from "../world/card-events";
import { lastPlace, pendingEffects } from "../world/card-index";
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
  return actor ? ChatMessage.getSpeaker({ actor, token: actor.token }) : { alias: localize("Card.narrator") };
}

/** Roll modes are for rolls. Other cards are for everyone, or for one character's players. */
function audienceOf(card: Card, { privacy }: CommandEnvelope, sender: User): Audience {
  const character = privateTo(card);
  if (character) return ownersAndGMs(actorAt(character.uuid));
  return audienceFor(card.type === "roll" ? privacy : "public", sender.id ?? "");
}

/**
 * Gives new effects a sequence number, `place`, after all pending ones. A replacement keeps the number that it had.
 */
function withSequence(effects: readonly Effect[], earlier: readonly PendingEffect[]): PendingEffect[] {
  const next = lastPlace(pendingEffects()) + 1;
  return effects.map((effect) => ({ ...effect, place: earlier.find(({ id }) => id === effect.id)?.place ?? next }));
}

export async function saveCard(
  envelope: CommandEnvelope,
  sender: User,
  card: Card,
  effects: Effect[],
  rolled: Rolled[],
): Promise<void> {
  const { id, type, ...state } = card;
  const rolls = rolled.map(({ json }) => json);
  const earlier = cardData(id);
  const options = optionsWithEvents(eventsBetween(earlier?.toCard(), card));
  if (earlier) {
    const message = earlier.parent;
    const pending = mergeEffects(earlier.pending, withSequence(effects, earlier.pending));
    const commands = [...earlier.commands, envelope.id].slice(-COMMANDS_REMEMBERED);
    // Rolls are appended, never replaced: that is what dice modules animate.
    const allRolls = rolls.length > 0 && { rolls: [...message.rolls.map((roll) => JSON.stringify(roll)), ...rolls] };
    requireWritten(await update(message, { system: { ...state, pending, commands }, ...allRolls }, options));
    return;
  }
  const message = {
    _id: id,
    type,
    author: sender.id,
    speaker: speakerOf(card),
    // Shown only in an exported log. Having an element in it stops Foundry from drawing the rolls itself.
    content: `<p>${game.i18n.localize(`TYPES.ChatMessage.${type}`)}</p>`,
    rolls,
    ...audienceOf(card, envelope, sender),
    system: { ...state, pending: withSequence(effects, []) },
  };
  requireWritten(await create(ChatMessage.implementation, message, { ...options, keepId: true }));
}
