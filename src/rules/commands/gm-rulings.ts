import { requireOpen } from "../engine/cards";
import { requireGM } from "../engine/guards";
import { wholeNumber } from "../engine/input";
import { refuse } from "../engine/refusal";
import { ruleWithCardType } from "../engine/registry";
import type { Card, CardType } from "../model/card";
import type { Commands } from "../model/command";
import type { CommandContext, CommandResult, Table } from "../model/table";
import { requireUndoable } from "../story/story-card";

const REVERSIBLE = ["roll", "knack", "guard", "house"] as const;

/** A card of one of these types, or of a house rule's own sub-type. */
function requireOpenAmong(table: Table, id: string, ...types: CardType[]): Card {
  const type = table.card(id)?.type;
  return type && ruleWithCardType(type) ? requireOpen(table, id, type) : requireOpen(table, id, ...types);
}

export function setDifficulty({ table, sender }: CommandContext, command: Commands["setDifficulty"]): CommandResult {
  requireGM(sender);
  const card = requireOpen(table, command.card, "roll");
  if (card.answers.length > 0) refuse("opposedRoll");
  const difficulty = command.difficulty === null ? null : wholeNumber(command.difficulty);
  return { card: { ...card, difficulty, revision: card.revision + 1 } };
}

/** A player may withdraw their own call for help. */
export function close({ table, sender }: CommandContext, command: Commands["close"]): CommandResult {
  const card = table.card(command.card);
  if (card?.type !== "help" || !sender.owns(card.who.uuid)) requireGM(sender);
  return { card: { ...requireOpenAmong(table, command.card, ...REVERSIBLE, "request", "help"), state: "closed" } };
}

export function undo({ table, sender }: CommandContext, command: Commands["undo"]): CommandResult {
  requireGM(sender);
  const card = requireOpenAmong(table, command.card, ...REVERSIBLE, "summary", "tally", "award", "story");
  if (card.type === "story") requireUndoable(card, table);
  return { card: { ...card, state: "undone" } };
}
