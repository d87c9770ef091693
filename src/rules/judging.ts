// Runs a command's handler, and works out what its verdict changes.
import { type Card, effectsOf } from "./cards/card";
import { optionsFor, withHouseRulings } from "./commands/house";
import type { Command } from "./decide";
import type { Dice } from "./dice";
import { type Effect, effectsBetween } from "./effects";
import { houseRules } from "./house/points";
import { entryOf } from "./ledger";
import { type Refusal, refuse, Refused } from "./refusal";
import type { Request, Seat, Table, Verdict } from "./table";

type Handlers = Record<string, (request: Request, command: never) => Verdict>;
type Details<Handler> = Handler extends (request: Request, command: infer Fields) => Verdict ? Fields : never;

/** The commands that these handlers take. */
export type CommandFor<Some> = { [Type in keyof Some]: { type: Type } & Details<Some[Type]> }[keyof Some];

export type Decision =
  | { kind: "refused"; refusal: Refusal }
  /** Ask again with one more roll. */
  | { kind: "needsDice"; formula: string }
  | { kind: "accepted"; card: Card | null; effects: Effect[] };

class OutOfDice extends Error {
  constructor(readonly formula: string) {
    super();
  }
}

/** A change that has dropped off the end of a ledger can no longer be replaced. */
function requireReplaceable(table: Table, applied: readonly Effect[], changes: readonly Effect[]): void {
  for (const change of changes) {
    if (change.kind !== "track" || !applied.some((effect) => effect.id === change.id)) continue;
    const character = table.character(change.actor);
    if (character && !entryOf(character, change.id)) refuse("cardTooOld", { name: character.name });
  }
}

function judge(handlers: Handlers, request: Request, command: Command): Decision {
  if (!Object.hasOwn(handlers, command.type)) refuse("unknownCommand");
  // Command is built from the handlers, so each type meets its own handler; the compiler cannot pair them up.
  const handler = handlers[command.type] as (request: Request, command: Command) => Verdict;
  for (const rule of houseRules(optionsFor(request.table, "card" in command ? command.card : undefined)))
    rule.check?.(request, command);
  const verdict = handler(request, command);
  if ("effects" in verdict) return { kind: "accepted", card: null, effects: verdict.effects };

  const card = verdict.card.type === "roll" ? withHouseRulings(verdict.card, request.table) : verdict.card;
  const earlier = request.table.card(card.id);
  const applied = earlier ? effectsOf(earlier) : [];
  const effects = effectsBetween(applied, effectsOf(card));
  requireReplaceable(request.table, applied, effects);
  return { kind: "accepted", card, effects };
}

export function decideWith(
  handlers: Handlers,
  table: Table,
  sender: Seat,
  command: Command,
  id: string,
  rolls: readonly Dice[],
): Decision {
  let used = 0;
  const cup = (formula: string): Dice => {
    const dice = rolls[used++];
    if (!dice) throw new OutOfDice(formula);
    return dice;
  };
  try {
    return judge(handlers, { id, table, sender, cup }, command);
  } catch (error) {
    if (error instanceof Refused) return { kind: "refused", refusal: error.refusal };
    if (error instanceof OutOfDice) return { kind: "needsDice", formula: error.formula };
    throw error;
  }
}

/** Why the command would be refused now, if it would. Cards use this to offer only what will work. */
export function objectionWith(handlers: Handlers, table: Table, sender: Seat, command: Command): Refusal | null {
  const decision = decideWith(handlers, table, sender, command, "trial", []);
  return decision.kind === "refused" ? decision.refusal : null;
}
