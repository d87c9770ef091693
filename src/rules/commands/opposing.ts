// Who a roll is made against, and how they answer it.
import type { Action, Answer, Harm, RollCard } from "../cards/roll";
import { type Character, whoIs } from "../character";
import { fittingDefenses, flatDamageOf, shrugsOff } from "../harm";
import { isInFullDefense, setupsOf } from "../holdings";
import { amended, houseRules } from "../house/points";
import { type PoolName, POOLS } from "../pools";
import { oneOf, refuse } from "../refusal";
import { bestOf, ratedBy, skillListOf, usualPoolFor } from "../skills";
import { type Request, requireInPlay, type Table } from "../table";
import {
  type Declaration,
  type Footing,
  footingFor,
  requireSkill,
  throwDice,
  withGuard,
  withHouseRules,
} from "../throws";
import { reachOf } from "../zones";

export interface Aim extends Pick<Declaration, "choices"> {
  action: Action;
  skill: string;
  targets?: string[];
  /** Whether an attack or a Setup is physical or mental, where that is not the skill's usual. */
  pool?: PoolName | null;
  /** The other side's skill in a contest, where it is not the same one. */
  against?: string;
}

export function isOpposed(action: Action): boolean {
  return action !== "overcome" && action !== "defend";
}

export function poolAimedAt(roller: Character, { skill, pool }: Aim): PoolName {
  if (roller.pressure !== null) return "resolve";
  return oneOf(pool ?? usualPoolFor(skill, roller.skillList) ?? refuse("choosePool"), POOLS);
}

export function targetsOf(
  { table, sender }: Request,
  roller: Character,
  { action, targets: uuids = [], choices = {} }: Aim,
): Character[] {
  if (!isOpposed(action)) return [];
  const targets = [...new Set(uuids)].map((uuid) => table.character(uuid) ?? refuse("targetGone"));
  if (targets.length === 0 && action !== "setup") refuse("noTarget");
  if (targets.length > 1 && action !== "attack") refuse("oneOpponent");
  const mayHaveMany =
    sender.isGM || table.options.manyTargets || houseRules(table.options).some((rule) => rule.manyTargets?.(choices));
  if (targets.length > 1 && !mayHaveMany) refuse("oneTarget");
  for (const target of targets) {
    if (target.uuid === roller.uuid) refuse("ownTarget", { name: target.name });
    if (target.pressure !== null) refuse("pressureAsTarget", { name: target.name });
    requireInPlay(target, table);
  }
  return targets;
}

export function harmOf(roller: Character, aim: Aim): Harm | null {
  return aim.action === "attack" ? { pool: poolAimedAt(roller, aim), flatDamage: flatDamageOf(roller) } : null;
}

/** The target's side of the card, before they roll. */
export function answerAwaited(table: Table, roller: Character, footing: Footing, target: Character, aim: Aim): Answer {
  const unrolled = { who: whoIs(target), roll: null, wound: null, hit: null, house: [] };
  const blank = { ...unrolled, unharmable: false, guarded: false, reach: "within" as const };
  if (aim.action === "contest") return { ...blank, skills: [requireSkill(target, aim.against || aim.skill)] };
  const pool = poolAimedAt(roller, aim);
  const defense = { ...blank, skills: fittingDefenses(roller, pool), guarded: isInFullDefense(target, table) };
  if (aim.action !== "attack") return defense;
  const positions = table.options.firstSession ? null : table.positions(roller.uuid, target.uuid);
  const answer: Answer = {
    ...defense,
    unharmable: shrugsOff(target, pool),
    reach: reachOf(positions, aim.skill, pool, roller.skillList),
  };
  return amended(table.options, answer, (rule, soFar) =>
    rule.aim?.(soFar, { table, attacker: roller, footing, target, pool }),
  );
}

/** The roll that is being answered. */
export type Challenge = Pick<RollCard, "who" | "action" | "options">;

/** By the rules that the roll was made under, whatever has been switched since. */
export function footingOfAnswer(
  table: Table,
  target: Character,
  declared: Declaration,
  answer: Answer,
  challenge: Challenge,
): Footing {
  const { who, action, options } = challenge;
  const skillList = skillListOf(options);
  const roller = { ...target, skillList, skills: ratedBy(skillList, target.skills) };
  const footing = withGuard(footingFor(roller, declared, table, options), answer.guarded, options);
  const opponents = [table.character(who.uuid) ?? []].flat();
  return withHouseRules(
    footing,
    { table, roller, action, opponents, answer, choices: declared.choices ?? {} },
    options,
  );
}

/** How a character answers when nobody chooses for them. */
export function automaticAnswer(table: Table, target: Character, answer: Answer, challenge: Challenge): Footing {
  return footingOfAnswer(table, target, { skill: bestOf(target.skills, answer.skills) }, answer, challenge);
}

export function answeredIfAutomatic(request: Request, target: Character, answer: Answer, challenge: Challenge): Answer {
  // Using a Setup is a choice, and the GM has no switch for making the opposition's by hand.
  const gmChooses = target.kind !== "hero" && setupsOf(target, request.table).length > 0;
  if (!target.defendsAutomatically || gmChooses) return answer;
  return {
    ...answer,
    roll: { ...throwDice(request, target, automaticAnswer(request.table, target, answer, challenge)), by: "" },
  };
}
