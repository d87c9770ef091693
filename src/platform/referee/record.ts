// Writes a card's new state to its chat message.
import type { PendingEffect } from "../../data/cards/card";
import { type Card, confidantOf } from "../../rules/cards/card";
import { type Effect, mergeEffects } from "../../rules/effects";
import { lastPlace, pendingEffects } from "../card-index";
import type { Rolled } from "../dice";
import { actorAt, cardData, create, update, written } from "../documents";
import { type Audience, audienceFor, ownersAndGMs } from "../privacy";
import { say } from "../words";
import type { Order } from "./wire";

const COMMANDS_REMEMBERED = 24;

/** The card that shows this order to have been carried out already, if there is one. */
export function cardRecording({ id, command }: Order): string | undefined {
  if (game.messages.has(id)) return id;
  const card = "card" in command ? command.card : undefined;
  return card && cardData(card)?.commands.includes(id) ? card : undefined;
}

function speakerOf(card: Card): object {
  const actor = "who" in card ? actorAt(card.who.uuid) : undefined;
  return actor ? ChatMessage.getSpeaker({ actor, token: actor.token }) : { alias: say("Card.narrator") };
}

/** Roll modes are for rolls. Other cards are for everyone, or for one character's players. */
function audienceOf(card: Card, { privacy }: Order, sender: User): Audience {
  const confidant = confidantOf(card);
  if (confidant) return ownersAndGMs(actorAt(confidant.uuid));
  return audienceFor(card.type === "roll" ? privacy : "public", sender.id ?? "");
}

/** An effect that replaces a waiting one keeps its place, as it would in the ledger. */
function placed(effects: readonly Effect[], earlier: readonly PendingEffect[]): PendingEffect[] {
  const next = lastPlace(pendingEffects()) + 1;
  return effects.map((effect) => ({ ...effect, place: earlier.find(({ id }) => id === effect.id)?.place ?? next }));
}

export async function record(
  order: Order,
  sender: User,
  card: Card,
  effects: Effect[],
  rolled: Rolled[],
): Promise<void> {
  const { id, type, ...state } = card;
  const rolls = rolled.map(({ json }) => json);
  const earlier = cardData(id);
  if (earlier) {
    const message = earlier.parent;
    const pending = mergeEffects(earlier.pending, placed(effects, earlier.pending));
    const commands = [...earlier.commands, order.id].slice(-COMMANDS_REMEMBERED);
    // Rolls are appended, never replaced: that is what dice modules animate.
    const allRolls = rolls.length > 0 && { rolls: [...message.rolls.map((roll) => JSON.stringify(roll)), ...rolls] };
    written(await update(message, { system: { ...state, pending, commands }, ...allRolls }));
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
    ...audienceOf(card, order, sender),
    system: { ...state, pending: placed(effects, []) },
  };
  written(await create(ChatMessage.implementation, message, { keepId: true }));
}
