// Everything outside a card that its look depends on. A card is drawn again only when this has changed, so a scene's
// old rolls cost next to nothing.
import { dequal } from "dequal";
import type { CardData } from "../../data/cards/card";
import { KnackData } from "../../data/knack";
import { modelOf } from "../../data/model";
import { isRolling } from "../../platform/foundry/dice-show";
import { actorAt } from "../../platform/foundry/documents";
import { isPublic } from "../../platform/foundry/privacy";
import { recapPageOf } from "../../platform/world/campaign-log";
import { untilChange } from "../../platform/world/changes";
import { table } from "../../platform/world/table";
import { isInFullDefense, setupsOf } from "../../rules/characters/conditions";
import { rollAnswering } from "../../rules/characters/history";
import { addOnOf } from "../../rules/engine/add-on-cards";
import { participantsOf } from "../../rules/engine/cards";
import { groupedBy } from "../../rules/engine/collections";
import { ofKind } from "../../rules/engine/effects";
import { houseRules, ruleWithCardType } from "../../rules/engine/registry";
import type { Card, RollCard } from "../../rules/model/card";
import type { Character, CharacterRef } from "../../rules/model/character";
import type { LedgerEntry } from "../../rules/model/pool";
import { succeeded } from "../../rules/rolls/roll-card";
import { turnsAllowed } from "../../rules/scenes/turns";
import { isLatestMove } from "../../rules/scenes/world-time";
import { waitingOnCard } from "../../rules/waiting/on-cards";

let lastShared: unknown;

/** The same object for as long as it is equal, which makes each card's comparison quick. */
function sharedInputs(): unknown {
  return untilChange(table, "sharedCardInputs", () => {
    const present = game.users.filter(({ active }) => active).map(({ id }) => id);
    const shared = [table.scene, table.options, table.clocks(), table.story(), table.records(), present];
    if (!dequal(shared, lastShared)) lastShared = shared;
    return lastShared;
  });
}

interface CharacterInputs {
  /** What every card of theirs shows. */
  always: unknown;
  /** What a card shows while they can still add to it. */
  whileCurrent: unknown;
  /** Their ledger's entries, by the card that made them. */
  entries: Map<string, LedgerEntry[]>;
}

function characterInputs(character: Character): CharacterInputs {
  const entries = groupedBy(character.ledger, ({ id }) => id.split(":")[0] ?? "");
  const { ledger, history, grit, resolve, ...sheet } = character;
  const state = [turnsAllowed(character, table) > 0, setupsOf(character, table), isInFullDefense(character, table)];

  return {
    always: [{ ...actorAt(character.uuid)?.ownership }, character.name, character.notes],
    whileCurrent: [sheet, state],
    entries,
  };
}

/** False once they have gone on to another action, after which they can neither reroll nor add a Setup. */
function isCurrentFor(card: Card, uuid: string): boolean {
  if (addOnOf(card)) return false;
  if (card.type !== "roll") return card.type !== "award" && card.type !== "summary" && card.type !== "tally";
  const roll = card.who.uuid === uuid ? card.roll : card.answers.find(({ who }) => who.uuid === uuid)?.roll;
  return !roll || table.latestAction(uuid) <= roll.action;
}

function participantInputs(card: Card, { uuid }: CharacterRef): unknown {
  const character = table.character(uuid);
  if (!character) return null;
  const { always, whileCurrent, entries } = untilChange(character, "cardInputs", () => characterInputs(character));
  const answer = card.type === "request" && rollAnswering(card.id, character);
  return [
    always,
    isCurrentFor(card, uuid) && whileCurrent,
    entries.get(card.id),
    character.addOn?.log.entries.some(({ id }) => id.startsWith(card.id)),
    answer && [table.card(answer.id), isPublic(answer.id)],
    card.type === "knack" && modelOf(actorAt(uuid)?.items.get(card.knack.id), KnackData)?.description,
  ];
}

/** House rules offer things on the latest rolls of the roller and of heroes, and may read anything to do so. */
function isOpenToHouseRules(card: RollCard): boolean {
  if (houseRules(table.options).length === 0) return false;
  const heroes = card.answers.map(({ who }) => who).filter(({ kind }) => kind === "hero");
  return [card.who, ...heroes].some(({ uuid }) => isCurrentFor(card, uuid));
}

/** Whether it shows people who are not on it, or whatever a house rule likes. */
function showsAnything(card: Card): boolean {
  if (card.type === "roll") return isOpenToHouseRules(card) || (card.setup?.holder === null && succeeded(card));
  // No scene ends in an add-on game, so its cards would all be drawn again for ever.
  if (card.type === "request" || card.type === "help" || addOnOf(card)) return waitingOnCard(card, table).length > 0;
  return card.type === "house" || card.type === "move" || ruleWithCardType(card.type) !== undefined;
}

/** Null where the card must be drawn after every change. */
export function inputsOf(data: CardData): unknown[] | null {
  const card = data.toCard();
  if (showsAnything(card)) return null;
  const participants = participantsOf(card).map((who) => participantInputs(card, who));
  const isLatest = card.type === "house" && ofKind(card.effects, "time").map((move) => isLatestMove(move, table.time));
  return [
    card,
    isLatest,
    data.pending.length,
    isRolling(card.id),
    sharedInputs(),
    participants,
    recapPageOf(card)?.text.content,
  ];
}
