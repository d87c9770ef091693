import { refuse } from "../engine/refusal";
import type { Command, Commands, CommandType } from "../model/command";
import type { CommandContext, CommandResult } from "../model/table";
import { badChoice, noteFall } from "./breaking";
import { award, giveChips } from "./chips";
import { addClock, countRounds, flagFullClocks, hideClock, removeClock, tickClock, untickClock } from "./clocks";
import { allowDefense, defend } from "./defend";
import { fullDefense, joinGuardToFight } from "./full-defense";
import { close, setDifficulty, undo } from "./gm-rulings";
import { houseCommand } from "./house";
import { answerQuestion, showKnack, useKnack, workRitual } from "./knacks";
import { answerCost, giveGift, givePrize, nameBeneficiary, offerCost, waiveCost } from "./outcomes";
import { closeSession, endAct, endScene, startSession } from "./party";
import { answerRequest, askForHelp, offerHelp, requestRoll } from "./prompts";
import { addSetup, reroll } from "./reroll";
import { roll } from "./roll";
import { brief, warnOfMove } from "./scenes";
import { giveSetup, removeSetup } from "./setups";
import { spring, stageScene } from "./staging";
import {
  addObjective,
  clearFlag,
  grantMilestone,
  readAloud,
  revealClue,
  correctClues,
  setFlag,
  strikeOut,
  tickOff,
} from "./story";
import { cutShort, endTurn, unmarkTurn } from "./turns";

type Handlers = { [Type in CommandType]: (context: CommandContext, command: Commands[Type]) => CommandResult };

const HANDLERS: Handlers = {
  roll,
  defend,
  allowDefense,
  reroll,
  addSetup,
  setDifficulty,
  close,
  undo,
  givePrize,
  offerCost,
  waiveCost,
  answerCost,
  giveGift,
  nameBeneficiary,
  requestRoll,
  answerRequest,
  askForHelp,
  offerHelp,
  useKnack,
  showKnack,
  workRitual,
  answerQuestion,
  fullDefense,
  giveSetup,
  removeSetup,
  noteFall,
  joinGuardToFight,
  badChoice,
  endTurn,
  unmarkTurn,
  cutShort,
  addClock,
  removeClock,
  tickClock,
  untickClock,
  hideClock,
  countRounds,
  flagFullClocks,
  stageScene,
  spring,
  readAloud,
  revealClue,
  correctClues,
  setFlag,
  clearFlag,
  addObjective,
  tickOff,
  strikeOut,
  grantMilestone,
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

export function handle<Type extends CommandType>(context: CommandContext, command: Command<Type>): CommandResult {
  if (!Object.hasOwn(HANDLERS, command.type)) refuse("unknownCommand");
  return HANDLERS[command.type](context, command);
}
