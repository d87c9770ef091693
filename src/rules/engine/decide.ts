// The entry point of the rules: runs a command's handler, and works out what its result changes.
import { handle } from "../commands/handlers";
import type { Card } from "../model/card";
import type { Command } from "../model/command";
import type { Dice } from "../model/dice";
import type { Effect } from "../model/effect";
import type { CommandContext, Table, TableUser, CommandResult } from "../model/table";
import type { Refusal } from "../model/text";
import { withHouseRuleResults } from "../rolls/house-rule-results";
import { realDiceIn } from "../rolls/real-dice";
import { withWarningShots } from "../rolls/warning-shots";
import { effectsOf, joinedAdditions } from "./card-effects";
import { optionsFor, participantsOf } from "./cards";
import { effectsBetween, isActorEffect } from "./effects";
import { requireReplaceable } from "./guards";
import { OutOfDice } from "./out-of-dice";
import { refuse, Refused } from "./refusal";
import { houseRules, missingRules, addOnGame } from "./registry";

export type Decision =
  | { kind: "refused"; refusal: Refusal }
  /** Roll these formulas, add the dice of each to `rolls`, and call `decide` again. */
  | { kind: "needsDice"; formulas: string[] }
  | { kind: "accepted"; card: Card | null; effects: Effect[] };

function requireAllowedByHouseRules(context: CommandContext, command: Command): void {
  const options = optionsFor(context.table, "card" in command ? command.card : undefined);
  const [missing] = missingRules(options.house);
  // A card stores what it has done, so undoing or closing it does not need its rules.
  if (missing && command.type !== "undo" && command.type !== "close") refuse("ruleMissing", { rule: missing });
  for (const rule of houseRules(options)) rule.check?.(context, command);
}

function completed(card: Card, earlier: Card | undefined, table: Table): Card {
  if (card.type === "roll") return withHouseRuleResults(withWarningShots(card, earlier, table), table);
  if (earlier || "options" in card) return card;
  const additions = houseRules(table.options).flatMap((rule) => rule.additions?.(card, table) ?? []);
  const { effects, notes } = joinedAdditions(additions);
  return { ...card, madeUnder: table.options, ...(effects.length + notes.length > 0 && { added: { effects, notes } }) };
}

/** The system's own rolls, chips and Setups mean nothing to an add-on game's characters, who could not store them. */
function requireOwnCharacters(table: Table, command: Command, result: CommandResult): void {
  const isAnyGames = ["house", "undo", "close", "endTurn", "unmarkTurn", "warnOfMove"].includes(command.type);
  if (isAnyGames) return;
  const involved = "card" in result ? participantsOf(result.card).map(({ uuid }) => uuid) : [];
  const changed = "effects" in result ? result.effects.filter(isActorEffect).map(({ actor }) => actor) : [];
  if ([...involved, ...changed].some((uuid) => table.character(uuid)?.addOn)) refuse("notInThisGame");
}

function accept(context: CommandContext, command: Command): Decision {
  const { table } = context;
  requireAllowedByHouseRules(context, command);
  const result = handle(context, command);
  if (addOnGame()) requireOwnCharacters(table, command, result);
  if ("effects" in result) return { kind: "accepted", card: null, effects: result.effects };

  const earlier = table.card(result.card.id);
  const card = completed(result.card, earlier, table);
  const applied = earlier ? effectsOf(earlier) : [];
  const effects = effectsBetween(applied, effectsOf(card));
  requireReplaceable(table, applied, effects);
  return { kind: "accepted", card, effects };
}

/** What a command does to this table, given the dice in the order that it asks for them. It changes nothing itself. */
export function decide(
  table: Table,
  sender: TableUser,
  command: Command,
  id: string,
  rolls: readonly Dice[],
): Decision {
  let used = 0;
  const rollDice = (formula: string): Dice => {
    const dice = rolls[used++];
    if (!dice) throw new OutOfDice([formula]);
    return dice;
  };
  try {
    return accept({ id, table, sender, rollDice, realDice: realDiceIn(command, table) }, command);
  } catch (error) {
    if (error instanceof Refused) return { kind: "refused", refusal: error.refusal };
    if (error instanceof OutOfDice) return { kind: "needsDice", formulas: error.formulas };
    throw error;
  }
}

/** Why the command would be refused now, if it would. Cards use this to offer only the buttons that will work. */
export function refusalOf(table: Table, sender: TableUser, command: Command): Refusal | null {
  const decision = decide(table, sender, command, "trial", []);
  return decision.kind === "refused" ? decision.refusal : null;
}
