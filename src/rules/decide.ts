import { badChoice, noteFall } from "./commands/breaking";
import { award, closeSession, giveChips } from "./commands/chips";
import { addClock, removeClock, untickClock } from "./commands/clocks";
import { houseCommand } from "./commands/house";
import { answerQuestion, useKnack, workRitual } from "./commands/knacks";
import { endAct, endScene, startSession } from "./commands/party";
import { answerRequest, askForHelp, offerHelp, requestRoll } from "./commands/prompts";
import { brief, warnOfMove } from "./commands/scenes";
import { concede, confirmConcession, fullDefense, giveSetup, removeSetup } from "./commands/stances";
import { cutShort, endTurn, pickNext, unmarkTurn } from "./commands/turns";
import type { Dice } from "./dice";
import { type CommandFor, decideWith, type Decision, objectionWith } from "./judging";
import type { Refusal } from "./refusal";
import { ROLL_HANDLERS } from "./roll-handlers";
import type { Seat, Table } from "./table";

const HANDLERS = {
  ...ROLL_HANDLERS,
  requestRoll,
  answerRequest,
  askForHelp,
  offerHelp,
  useKnack,
  workRitual,
  answerQuestion,
  fullDefense,
  giveSetup,
  removeSetup,
  concede,
  confirmConcession,
  noteFall,
  badChoice,
  endTurn,
  unmarkTurn,
  cutShort,
  pickNext,
  addClock,
  removeClock,
  untickClock,
  brief,
  warnOfMove,
  award,
  giveChips,
  startSession,
  closeSession,
  endScene,
  endAct,
  house: houseCommand,
};

/** Something that a person asks for, as plain JSON. */
export type Command = CommandFor<typeof HANDLERS>;

/** The whole game: what a command does to this table, given these rolls in the order that it asks for them. */
export function decide(table: Table, sender: Seat, command: Command, id: string, rolls: readonly Dice[]): Decision {
  return decideWith(HANDLERS, table, sender, command, id, rolls);
}

export function objectionTo(table: Table, sender: Seat, command: Command): Refusal | null {
  return objectionWith(HANDLERS, table, sender, command);
}
