// Cash: the group pools its boxes to meet a bill, and covers what is short with named debts.
import { requireCharacter, requireGM } from "../../rules/engine/guards";
import type { RuleDefinition } from "../../rules/engine/hooks";
import { newHouseCard } from "../../rules/engine/house-cards";
import { wholeNumber } from "../../rules/engine/input";
import { refuse } from "../../rules/engine/refusal";
import { RuleKey } from "../../rules/engine/rule-key";
import { RuleStateKey } from "../../rules/engine/rule-state";
import type { HouseCommand } from "../../rules/model/command";
import type { CommandContext, CommandResult } from "../../rules/model/table";
import { BILL_COMMANDS } from "./bill";
import { boxesUnlocked, MOST_BOXES, OWED, SPENT, UNLOCKED } from "./purse";

export const CLEARED = new RuleStateKey<boolean>("cashCleared");

/** Sets how many boxes everyone has. A box that is locked again stays spent, if it was. */
function unlock({ table, sender }: CommandContext, command: HouseCommand): CommandResult {
  requireGM(sender);
  const boxes = wholeNumber(command.boxes);
  if (boxes < 0 || boxes > MOST_BOXES) refuse("boxCount", { most: MOST_BOXES });
  if (boxes === boxesUnlocked(table)) refuse("alreadyDone");
  return { effects: [UNLOCKED.recordForTable(UNLOCKED.key, boxes)] };
}

/** A card, since it changes several heroes. */
function clear(context: CommandContext, command: HouseCommand): CommandResult {
  const { table, sender } = context;
  requireGM(sender);
  const spent = table
    .party()
    .flatMap(({ uuid, notes }) => SPENT.records(notes).map(({ id, value }) => SPENT.recordOn(uuid, id, value)));
  if (spent.length === 0) refuse("nothingSpent");
  const card = CLEARED.with(newHouseCard(context, command, table.party()), true);
  return { card: { ...card, effects: spent.map((effect) => ({ ...effect, held: false })) } };
}

function settle({ table, sender }: CommandContext, command: HouseCommand): CommandResult {
  requireGM(sender);
  const { uuid, name, notes } = requireCharacter(table, String(command.actor));
  const { id, value } = OWED.records(notes).find((note) => note.id === command.debt) ?? refuse("debtGone", { name });
  return { effects: [{ ...OWED.recordOn(uuid, id, value), held: false }] };
}

export const CASH = new RuleKey("cash");

export const cash: RuleDefinition = {
  id: CASH.id,
  theme: "story",
  rule: { inForecast: true, commands: { ...BILL_COMMANDS, unlock, clear, settle } },
};
