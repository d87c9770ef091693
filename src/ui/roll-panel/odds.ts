import { canStudy } from "../../platform/documents";
import { table } from "../../platform/table";
import { possibleTargets } from "../../platform/targets";
import { say, sayCount } from "../../platform/words";
import type { Answer, RollCard } from "../../rules/cards/roll";
import type { Character } from "../../rules/character";
import { answerAwaited, automaticAnswer, harmOf } from "../../rules/commands/opposing";
import type { Spread } from "../../rules/dice";
import { chanceToTieOrBeat, damageOdds, exactly, outcomeOdds, totalsOf } from "../../rules/odds";
import { type Outcome, OUTCOMES } from "../../rules/outcome";
import { bonusOf, type Footing, totalOf } from "../../rules/throws";
import { bonusLabel, onLadder, percent, skillName } from "../labels";
import { answerIn, cardAnswered, isAimed, type Plan } from "./plan";

interface Bar {
  label: string;
  chance: string;
  width: number;
  tone: string;
}

export interface OddsView {
  caption: string;
  bars: Bar[];
}

function bar(label: string, chance: number, tone: string): Bar {
  return { label, chance: percent(chance), width: Math.round(chance * 100), tone };
}

function without(reason: string, values = {}): OddsView {
  return { caption: say(`Panel.Odds.${reason}`, values), bars: [] };
}

function outcomeBars(odds: Record<Outcome, number>): Bar[] {
  return OUTCOMES.map((outcome) => bar(say(`Outcome.${outcome}.short`), odds[outcome], outcome));
}

function damageBars(odds: readonly number[], [unhurt, hurt]: [Outcome, Outcome]): Bar[] {
  return odds.flatMap((chance, amount) => {
    if (amount === 0) return bar(say("Panel.Odds.noDamage"), chance, unhurt);
    return chance > 0 ? bar(sayCount("Panel.Odds.damage", amount), chance, hurt) : [];
  });
}

function againstDifficulty(totals: Spread, difficulty: number | null): OddsView {
  if (difficulty === null) return without("noDifficulty");
  const caption = say("Panel.Odds.against", {
    difficulty: onLadder(difficulty),
    chance: percent(chanceToTieOrBeat(totals, difficulty)),
  });
  return { caption, bars: outcomeBars(outcomeOdds(totals, exactly(difficulty))) };
}

/** The chance of each amount of damage; or, against anything but an attack, only that of coming off best. */
export function oddsOfAnswer({ roll, harm, options }: RollCard, answer: Answer, footing: Footing): number[] {
  const totals = totalsOf(footing, options);
  return harm
    ? damageOdds(exactly(totalOf(roll)), totals, { harm, answer, options })
    : [chanceToTieOrBeat(totals, totalOf(roll) + 1)];
}

function againstRoll(card: RollCard, answer: Answer, footing: Footing): OddsView {
  if (!game.messages.get(card.id)?.isContentVisible) return without("hiddenAttack");
  const odds = oddsOfAnswer(card, answer, footing);
  const bars = card.harm
    ? damageBars(odds, ["success", "failure"])
    : odds.map((chance) => bar(say("Panel.Odds.resisted"), chance, "success"));
  return { caption: say("Panel.Odds.defending", { name: card.who.name, total: onLadder(totalOf(card.roll)) }), bars };
}

function againstTarget(footing: Footing, roller: Character, uuid: string, plan: Plan): OddsView {
  const target = table.character(uuid);
  const { options } = table;
  if (!target) return without("noTarget");
  const { name } = target;
  if (target.pressure !== null) return without("unharmable", { name });
  if (!plan.pool && plan.action !== "contest") return without("noPool");
  if (!canStudy(uuid)) return without("hiddenRating", { name });
  const answer = answerAwaited(table, roller, footing, target, plan);
  if (answer.unharmable) return without(game.user.isGM ? "unharmable" : "hiddenRating", { name });
  const defense = automaticAnswer(table, target, answer, { who: roller, action: plan.action, options });
  const ours = totalsOf(footing, options);
  const theirs = totalsOf(defense, options);
  const harm = harmOf(roller, plan);
  const rating = defense.rating === null ? bonusLabel(defense, options) : onLadder(bonusOf(defense));
  return {
    caption: say("Panel.Odds.opposed", { name, skill: skillName(defense.skill), rating }),
    bars: harm
      ? damageBars(damageOdds(ours, theirs, { harm, answer, options }), ["failure", "success"])
      : outcomeBars(outcomeOdds(ours, theirs)),
  };
}

export function oddsFor(plan: Plan, roller: Character, footing: Footing): OddsView[] {
  const card = cardAnswered(plan);
  const answer = answerIn(plan);
  if (card && answer) return [againstRoll(card, answer, footing)];
  if (isAimed(plan) && plan.targets.length > 0)
    return plan.targets.map((uuid) => againstTarget(footing, roller, uuid, plan));
  if (!isAimed(plan) || plan.action === "setup")
    return [againstDifficulty(totalsOf(footing, table.options), plan.difficulty)];
  return [without(possibleTargets().some(({ kind }) => kind !== "hero") ? "noTarget" : "noEnemy")];
}
