import { localize } from "../../platform/foundry/localize";
import type { TargetResponse } from "../../rules/model/roll";
import { isHandToHand, movingSkill } from "../../rules/scenes/zones";
import { skillListInUse, skillName } from "./labels";

/** Why the target is out of reach, and what it would take to get there. */
export function reachWarning({ who, reach }: TargetResponse, skill: string): string | null {
  if (reach === "within") return null;
  const why = localize(isHandToHand(skill, skillListInUse()) ? "Reach.fists" : "Reach.guns", { name: who.name });
  return `${why} ${localize(`Reach.${reach}`, { skill: skillName(movingSkill(skillListInUse())) })}`;
}
