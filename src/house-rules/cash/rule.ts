// Cash: the group pools its boxes to meet a bill, and covers what is short with named debts.
import { requireCharacter, requireGM } from "../../rules/engine/guards";
import type { RuleDefinition } from "../../rules/engine/hooks";
import { newHouseCard } from "../../rules/engine/house-cards";
import { wholeNumber } from "../../rules/engine/input";
import { refuse } from "../../rules/engine/refusal";
import type { HandlersFor } from "../../rules/engine/rule-key";
import { RuleStateKey } from "../../rules/engine/rule-state";
import type { CommandContext, CommandResult } from "../../rules/model/table";
import { BILL_COMMANDS, waitingOnBill } from "./bill";
import { CASH, type CashCommands } from "./key";
import { boxesUnlocked, MOST_BOXES, OWED, SPENT, UNLOCKED } from "./purse";

/** On the card that announces that the boxes were cleared. */
export const CLEARED = new RuleStateKey<boolean>("cashCleared");

/** Locking a spent box does not clear it. */
function unlock({ table, sender }: CommandContext, command: CashCommands["unlock"]): CommandResult {
  requireGM(sender);
  const boxes = wholeNumber(command.boxes);
  if (boxes < 0 || boxes > MOST_BOXES) refuse("boxCount", { most: MOST_BOXES });
  if (boxes === boxesUnlocked(table)) refuse("alreadyDone");
  return { effects: [UNLOCKED.recordForTable(UNLOCKED.key, boxes)] };
}

/** Makes a card, because a command without one can change only one document. */
function clear(context: CommandContext): CommandResult {
  requireGM(context.sender);
  const party = context.table.party();
  const effects = party.flatMap((hero) =>
    SPENT.records(hero.notes).map(({ id, value }) => ({ ...SPENT.recordOn(hero.uuid, id, value), held: false })),
  );
  if (effects.length === 0) refuse("nothingSpent");
  return { card: CLEARED.with({ ...newHouseCard(context, CASH, party), effects }, true) };
}

function settle({ table, sender }: CommandContext, command: CashCommands["settle"]): CommandResult {
  requireGM(sender);
  const hero = requireCharacter(table, command.actor);
  const debt =
    OWED.records(hero.notes).find(({ id }) => id === command.debt) ?? refuse("debtGone", { name: hero.name });
  return { effects: [{ ...OWED.recordOn(hero.uuid, debt.id, debt.value), held: false }] };
}

export const cash: RuleDefinition = {
  id: CASH.id,
  theme: "story",
  rule: {
    inForecast: true,
    waitingOnCard: waitingOnBill,
    commands: { ...BILL_COMMANDS, unlock, clear, settle } satisfies HandlersFor<CashCommands>,
  },
};
