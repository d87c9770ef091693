import { skillList, table } from "../../platform/table";
import { alliesOf } from "../../platform/targets";
import { say, sayRefusal } from "../../platform/words";
import { ACTIONS } from "../../rules/cards/roll";
import { type Character, ratingOf, rollableSkills } from "../../rules/character";
import { answerAwaited } from "../../rules/commands/opposing";
import { POOLS } from "../../rules/pools";
import { NUMBER_LIMIT } from "../../rules/refusal";
import { cannotHelp, mostHelpers } from "../../rules/teamwork";
import { bonusOf } from "../../rules/throws";
import { isOutOfTurns } from "../../rules/turns";
import { extrasView } from "../declaring";
import { house } from "../house-parts";
import { diceLabel, ladderOptions, onLadder, optionsOf, signed, skillName } from "../labels";
import { motivesOf } from "../motives";
import { reachWarning } from "../reach";
import { oddsFor } from "./odds";
import { answerIn, cardAnswered, footingOfPlan, helpAskedFor, helpersOf, isAimed, isFree, type Plan } from "./plan";
import { targetOptions } from "./target-options";

function teamworkView(plan: Plan, lead: Character): object | null {
  const allies = alliesOf(lead).filter(({ uuid }) => uuid !== lead.uuid);
  if (plan.action === "defend" || lead.pressure !== null || allies.length === 0) return null;
  const most = mostHelpers(ratingOf(lead, plan.skill), table.options);
  const ticked = helpersOf(plan);
  const helpers = allies.map((ally) => {
    const refusal = cannotHelp(ally, lead, plan.skill, table);
    const helping = ticked.includes(ally.uuid);
    const barred = refusal !== null || (!helping && ticked.length >= most);
    return { uuid: ally.uuid, name: ally.name, helping, barred, why: refusal && sayRefusal(refusal) };
  });
  const cap = most === 0 ? say("Refusal.blankLead", { name: lead.name }) : say("Help.cap", { most });
  return {
    summary: say("Help.summary", { bonus: signed(Math.min(ticked.length, most)) }),
    rule: most === Infinity ? say("Help.noCap") : cap,
    helpers: most > 0 && helpers,
    mayAsk: most > 0 && lead.kind === "hero" && !helpAskedFor(plan),
  };
}

function warnings(plan: Plan, roller: Character): string[] {
  const footing = footingOfPlan(plan, roller);
  const targets =
    plan.action === "attack" && plan.pool ? plan.targets.flatMap((uuid) => table.character(uuid) ?? []) : [];
  const reach = targets.flatMap(
    (target) => (footing && reachWarning(answerAwaited(table, roller, footing, target, plan), plan.skill)) ?? [],
  );
  return !isFree(plan, roller) && isOutOfTurns(roller, table)
    ? [say("Refusal.turnUsed", { name: roller.name }), ...reach]
    : reach;
}

/** All but the odds, which alone depend on the modifier. */
export function choicesView(plan: Plan, roller: Character): object {
  const { action, skill } = plan;
  const opposed = isAimed(plan) && (action !== "setup" || plan.targets.length > 0);
  const asksPool = opposed && action !== "contest" && roller.pressure === null;
  return {
    roller: { name: roller.name, img: roller.img },
    motives: motivesOf(roller.uuid),
    limit: NUMBER_LIMIT,
    skills: optionsOf(rollableSkills(roller), skill, skillName),
    rating: onLadder(ratingOf(roller, skill)),
    actions: optionsOf(ACTIONS, action, (name) => say(`Action.${name}.name`)),
    actionHint: say(`Action.${action}.hint`),
    isSetup: action === "setup",
    targets: action !== "defend" && targetOptions(isAimed(plan) ? plan : { ...plan, targets: [] }),
    pools:
      asksPool &&
      optionsOf(POOLS, plan.pool ?? "", (pool) => say(action === "attack" ? `Harm.${pool}` : `Setup.pool.${pool}`)),
    theirSkills: action === "contest" && optionsOf(skillList().skills, plan.against || skill, skillName),
    rungs:
      !opposed &&
      !cardAnswered(plan) &&
      ladderOptions(plan.difficulty).map((rung) => ({ ...rung, number: signed(Number(rung.value)) })),
    difficulty: plan.difficulty === null ? say("Panel.noDifficulty") : onLadder(plan.difficulty),
    noDifficulty: plan.difficulty === null,
    extras: extrasView(plan.draft, roller, [skill]),
    house: house.parts("choices", { draft: plan.draft, roller, action, answer: answerIn(plan) }),
    teamwork: teamworkView(plan, roller),
    warnings: warnings(plan, roller),
  };
}

export function oddsView(plan: Plan, roller: Character): object {
  const footing = footingOfPlan(plan, roller);
  const { options } = cardAnswered(plan) ?? table;
  return footing
    ? { dice: diceLabel(footing, options), bonus: signed(bonusOf(footing)), odds: oddsFor(plan, roller, footing) }
    : {};
}
