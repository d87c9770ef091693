import type { HouseRuleDefinition } from "../ui/blocks/view";
import { absentRule } from "./absent";
import { advantageRule } from "./advantage";
import { alternatingRule } from "./alternating";
import { approachOrderRule } from "./approach-order";
import { cashRule } from "./cash";
import { compelsRule } from "./compels";
import { concedingRule } from "./conceding";
import { dicePoolRule } from "./dice-pool";
import { explosivesRule } from "./explosives";
import { extendedContestRule } from "./extended-contest";
import { popcornRule } from "./popcorn";
import { primaryWeaponRule } from "./primary-weapon";
import { quickConflictRule } from "./quick-conflict";
import { scaleRule } from "./scale";
import { skillListsRule } from "./skill-lists";
import { standoffRule } from "./standoff";
import { storyRule } from "./story";
import { stressRule } from "./stress";
import { timerRule } from "./timer";
import { weaponsRule } from "./weapons";
import { woundsRule } from "./wounds";

/** The house rules that come with the system, in the order in which they apply. Of two that clash, the earlier stays on. */
export const SHIPPED_RULES: HouseRuleDefinition[] = [
  skillListsRule,
  explosivesRule,
  standoffRule,
  primaryWeaponRule,
  weaponsRule,
  scaleRule,
  stressRule,
  quickConflictRule,
  dicePoolRule,
  advantageRule,
  extendedContestRule,
  approachOrderRule,
  alternatingRule,
  timerRule,
  compelsRule,
  absentRule,
  cashRule,
  storyRule,
  popcornRule,
  concedingRule,
  woundsRule,
];
