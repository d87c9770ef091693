// The commands that a roll's card offers. They are apart from the rest so that a player's first roll fetches only these.
import { allowDefense, defend, takeWound } from "./commands/answer";
import { tickClock } from "./commands/clocks";
import { answerCost, giveGift, nameBeneficiary, offerCost } from "./commands/outcomes";
import { reroll } from "./commands/reroll";
import { roll } from "./commands/roll";
import { close, setDifficulty, undo } from "./commands/rulings";

export const ROLL_HANDLERS = {
  roll,
  defend,
  allowDefense,
  takeWound,
  reroll,
  setDifficulty,
  close,
  undo,
  offerCost,
  answerCost,
  giveGift,
  nameBeneficiary,
  tickClock,
};
