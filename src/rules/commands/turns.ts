import type { Character } from "../character";
import type { Effect } from "../effects";
import { refuse } from "../refusal";
import { type Request, requireCharacter, requireGM, requireOwned, type Table, type Verdict } from "../table";
import { type Fight, marksOf, type OrderEffect, pickedIn, turnsAllowed, turnsLeft, turnUsed, yetToAct } from "../turns";

/** The round is the one that the sender saw, so that a late press cannot act on the next. */
interface InRound {
  round?: number;
}

function requireRound(fight: Fight | undefined, { round }: InRound): Fight {
  if (!fight) refuse("notInFight");
  return round === undefined || round === fight.round ? fight : refuse("roundOver");
}

function marks(fight: Fight, who: string, id: string, count: number): Effect[] {
  const moment = { fight: fight.id, round: fight.round };
  return Array.from({ length: count }, (_, index) => turnUsed(moment, who, `${id}:${index}`)).flat();
}

export function endTurn(request: Request, command: InRound & { actor: string }): Verdict {
  const character = requireOwned(request, command.actor);
  const fight = requireRound(request.table.fightOf(character.uuid), command);
  const left = turnsLeft(fight, character, request.table);
  return left > 0
    ? { effects: marks(fight, character.uuid, request.id, left) }
    : refuse("turnUsed", { name: character.name });
}

export function unmarkTurn(request: Request, command: InRound & { actor: string }): Verdict {
  const { uuid, name } = requireOwned(request, command.actor);
  const fight = requireRound(request.table.fightOf(uuid), command);
  const used = marksOf(fight, uuid);
  if (used.length === 0) refuse("turnNotUsed", { name });
  return { effects: used.map((mark) => ({ kind: "turn", ...mark, fight: fight.id, used: false })) };
}

function order(id: string, fight: Fight, changes: OrderEffect["changes"]): Effect {
  return { kind: "order", id, fight: fight.id, changes };
}

/** Passes play to the enemies although some heroes have not acted, or takes that back. */
export function cutShort({ id, table, sender }: Request, command: InRound & { fight: string; cut: boolean }): Verdict {
  requireGM(sender);
  const fight = requireRound(table.fight(command.fight), command);
  return { effects: [order(id, fight, { cutShort: command.cut ? fight.round : 0 })] };
}

function waitingAfterPicked(fight: Fight, table: Table): Character[] {
  return yetToAct(fight, table).filter(({ uuid }) => uuid !== pickedIn(fight));
}

/** Popcorn turns: whoever has just acted picks who is next, and the last to act picks who opens the next round. */
export function pickNext(
  { id, table, sender }: Request,
  command: InRound & { actor: string; after?: string },
): Verdict {
  if (!table.options.popcorn) refuse("optionOff");
  const next = requireCharacter(table, command.actor);
  const fight = requireRound(table.fightOf(next.uuid), command);
  const picker = table.character(pickedIn(fight));
  if (command.after !== undefined && command.after !== pickedIn(fight)) refuse("alreadyDone");
  if (!sender.isGM && !(picker && sender.owns(picker.uuid))) refuse("notYourPick");
  if (turnsAllowed(next, table) === 0) refuse("isOut", { name: next.name });

  const waiting = waitingAfterPicked(fight, table);
  if (waiting.length > 0 && !waiting.some(({ uuid }) => uuid === next.uuid)) refuse("turnUsed", { name: next.name });
  const round = waiting.length > 0 ? fight.round : fight.round + 1;
  const finished = picker ? marks(fight, picker.uuid, id, turnsLeft(fight, picker, table)) : [];
  return { effects: [...finished, order(id, fight, { round, picked: { who: next.uuid, round } })] };
}
