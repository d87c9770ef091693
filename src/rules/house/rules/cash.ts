// Cash: the group pools its boxes to meet a bill, and covers what is short with named debts.
import { refuse, wholeNumber } from "../../refusal";
import { type Request, requireCharacter, requireGM, type Verdict } from "../../table";
import { newHouseCard } from "../cards";
import type { HouseCommand, RuleMaker } from "../points";
import { Slot } from "../slots";
import { BILL_COMMANDS } from "./cash/bill";
import { boxesUnlocked, MOST_BOXES, OWED, SPENT, UNLOCKED } from "./cash/purse";

export const CLEARED = new Slot<boolean>("cashCleared");

/** Sets how many boxes everyone has. A box that is locked again stays spent, if it was. */
function unlock({ table, sender }: Request, command: HouseCommand): Verdict {
  requireGM(sender);
  const boxes = wholeNumber(command.boxes);
  if (boxes < 0 || boxes > MOST_BOXES) refuse("boxCount", { most: MOST_BOXES });
  if (boxes === boxesUnlocked(table)) refuse("alreadyDone");
  return { effects: [UNLOCKED.noteForTable(UNLOCKED.key, boxes)] };
}

/** A card, since it changes several heroes. */
function clear(request: Request, command: HouseCommand): Verdict {
  const { table, sender } = request;
  requireGM(sender);
  const spent = table
    .party()
    .flatMap(({ uuid, notes }) => SPENT.notes(notes).map(({ id, value }) => SPENT.noteOn(uuid, id, value)));
  if (spent.length === 0) refuse("nothingSpent");
  const card = CLEARED.on(newHouseCard(request, command, table.party()), true);
  return { card: { ...card, effects: spent.map((effect) => ({ ...effect, held: false })) } };
}

function settle({ table, sender }: Request, command: HouseCommand): Verdict {
  requireGM(sender);
  const { uuid, name, notes } = requireCharacter(table, String(command.actor));
  const { id, value } = OWED.notes(notes).find((note) => note.id === command.debt) ?? refuse("debtGone", { name });
  return { effects: [{ ...OWED.noteOn(uuid, id, value), held: false }] };
}

export const cash: RuleMaker = () => ({ inForecast: true, commands: { ...BILL_COMMANDS, unlock, clear, settle } });
