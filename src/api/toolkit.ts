// What the system's own house rules are written with, for rules in modules. Like the rest of the API, it only grows.
import { localize } from "../platform/foundry/localize";
import { send } from "../platform/referee";
import { table } from "../platform/world/table";
import { traitOf } from "../rules/characters/traits";
import { addToTrack } from "../rules/engine/effects";
import { requireCharacter, requireChip, requireGM, requireHero, requireOwned } from "../rules/engine/guards";
import { newHouseCard, requireHouseCard } from "../rules/engine/house-cards";
import { requiredText, wholeNumber } from "../rules/engine/input";
import { refuse } from "../rules/engine/refusal";
import { RuleKey } from "../rules/engine/rule-key";
import { RuleStateKey } from "../rules/engine/rule-state";
import type { Command } from "../rules/model/command";
import { outcomeOn } from "../rules/rolls/roll-card";
import { totalOf } from "../rules/rolls/roll-result";
import { offered } from "../ui/blocks/presses";
import { choiceKey } from "../ui/roll-panel/declaration";

export const toolkit = {
  RuleKey,
  RuleStateKey,

  traitOf,
  totalOf,
  outcomeOn,

  refuse,
  requireGM,
  requireCharacter,
  requireOwned,
  requireHero,
  requireChip,
  wholeNumber,
  requiredText,
  newHouseCard,
  requireHouseCard,
  addToTrack,

  table,
  localize,
  offered,
  choiceKey,
  /** Sends one of a rule's commands. False if it was refused; the user has then been told why. */
  send: async (command: Command<"house">): Promise<boolean> => (await send(command)) !== null,
};
