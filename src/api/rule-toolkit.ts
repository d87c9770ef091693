// The part of the toolkit that knows nothing of Foundry.
import { traitOf } from "../rules/characters/traits";
import { changeState } from "../rules/engine/add-on-state";
import { addToTrack } from "../rules/engine/effects";
import { requireCharacter, requireChip, requireGM, requireHero, requireOwned } from "../rules/engine/guards";
import { newHouseCard, requireHouseCard } from "../rules/engine/house-cards";
import { oneOf, requiredText, wholeNumber } from "../rules/engine/input";
import { refuse, Refused } from "../rules/engine/refusal";
import { RuleKey } from "../rules/engine/rule-key";
import { RuleStateKey } from "../rules/engine/rule-state";
import { isSameName } from "../rules/engine/text";
import { outcomeOn } from "../rules/rolls/roll-card";
import { totalOf } from "../rules/rolls/roll-result";
import { membersOf, turnUsed, yetToAct } from "../rules/scenes/turns";
import { passTime } from "../rules/scenes/world-time";

export const ruleToolkit = {
  RuleKey,
  RuleStateKey,

  traitOf,
  totalOf,
  outcomeOn,
  membersOf,
  yetToAct,

  isSameName,

  refuse,
  /** Whether `refuse` threw this. */
  isRefusal: (error: unknown): boolean => error instanceof Refused,
  requireGM,
  requireCharacter,
  requireOwned,
  requireHero,
  requireChip,
  wholeNumber,
  requiredText,
  oneOf,
  newHouseCard,
  requireHouseCard,
  addToTrack,
  changeState,
  turnUsed,
  passTime,
};

export type RuleToolkit = typeof ruleToolkit;
