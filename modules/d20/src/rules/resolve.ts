// Rolls an action's dice, and works out what it does to each target.
import type { CommandContext, Effect, HouseCard, Table } from "field-manual-1931";
import { type Attack, guardOf } from "./attacks";
import { type Being, changes, findBeing, isCharacter, refTo } from "./being";
import { type Action, type Outcome, withContent } from "./cards";
import { endsAfter, isHelpless, stepsToAdd } from "./conditions";
import { joinSituations, type D20Roll, planFor, rollD20, type Situation } from "./d20";
import { clamp, engine, refuse } from "./engine";
import { rollFormula } from "./formula";
import { harmTo, hitFor } from "./harm";
import { isMidTurn } from "./order";
import { isDying, poolsOf } from "./pools";
import { requireSkill } from "./skills";
import { applyChange, type Ends, type Step } from "./state";
import { Stats } from "./stats";

type Verdict = Pick<Outcome, "result" | "critical" | "roll" | "ends">;

interface Settled {
  outcome: Outcome;
  steps: Step[];
}

const UNTOUCHED = { harm: null, absorbed: 0, healed: 0, isDying: false };

/** Whether the whole ability takes effect. */
export function lands({ result }: Pick<Outcome, "result">): boolean {
  return result === "hit" || result === "glancing" || result === "failed";
}

function endsFor({ ability, who }: Action, target: Being, table: Table): Ends {
  return endsAfter(ability, (who && table.fightOf(who.uuid) ? who : target).uuid, table);
}

function conditionSteps(action: Action, target: Being, ends: Ends, card: string, table: Table): Step[] {
  const { ability, casting, who } = action;
  const name = ability.condition.trim();
  if (!name) return [];
  const heldBy = casting?.concentration && who ? { caster: who.uuid, card } : null;
  const steps = stepsToAdd({ id: card, name, modifiers: ability.modifiers, ends, heldBy }, target, table);
  return engine.isSameName(name, "unconscious") ? [...steps, { type: "concentrate", on: null }] : steps;
}

function settle(action: Action, target: Being, verdict: Verdict, card: string, table: Table): Settled {
  const halved = verdict.result === "resisted" && action.ability.halfOnSuccess;
  const outcome: Outcome = { who: refTo(target), ...verdict, ...UNTOUCHED };
  const { vitality } = poolsOf(target);
  const steps: Step[] = [];
  if ((lands(verdict) || halved) && action.packets.length > 0) {
    const blow = { critical: verdict.critical, glancing: verdict.result === "glancing", halved };
    outcome.harm = harmTo(new Stats(target, table), action.packets, blow);
    outcome.absorbed = clamp(target.state.temporary, 0, outcome.harm.total);
    if (outcome.harm.total > 0) steps.push({ type: "harm", amount: outcome.harm.total, max: vitality.max });
  }
  const after = (): Being => ({ ...target, state: applyChange(target.state, steps) });
  if (lands(verdict)) {
    if (action.healing) {
      outcome.healed = Math.min(action.healing.total, vitality.max - poolsOf(after()).vitality.value);
      // One who was set to 0 by hand still holds their concentration. Harm of 0 ends it, unless the fall is undone.
      if (isDying(target)) steps.push({ type: "harm", amount: 0, max: vitality.max });
      steps.push({ type: "heal", amount: action.healing.total });
    }
    if (action.temporary) steps.push({ type: "temporary", amount: action.temporary.total });
    steps.push(...conditionSteps(action, target, verdict.ends ?? endsFor(action, target, table), card, table));
  }
  return { outcome: { ...outcome, isDying: outcome.harm !== null && isDying(after()) }, steps };
}

/** A fall ends a turn that is under way. Otherwise healing would hand it back in the middle of the healer's. */
function effectsOn({ outcome, steps }: Settled, action: Action, card: string, table: Table): Effect[] {
  const { uuid } = outcome.who;
  const id = `${card}:target${action.targets.findIndex((target) => target.uuid === uuid)}`;
  const fight = outcome.isDying && table.refereed ? table.fightOf(uuid) : undefined;
  const turnToEnd = fight && isMidTurn(uuid, fight, table) ? { fight: fight.id, round: fight.round } : null;
  return [...changes(outcome.who, id, steps), ...engine.turnUsed(turnToEnd, uuid, `${id}:turn`)];
}

function defenseRoll(context: CommandContext, action: Action, target: Being, situation: Situation): Verdict {
  const skill = requireSkill(context.table, action.defense?.key ?? "");
  const roll = rollD20(context, planFor(target, skill, joinSituations(action.situation, situation), context.table));
  return { roll, result: roll.total >= action.dc ? "resisted" : "failed", critical: false };
}

/** Only an end in a fight's rounds is fixed now. One by the clock would never come if a fight began before the roll. */
function waitingDefense(action: Action, target: Being, table: Table): Verdict {
  const ends = endsFor(action, target, table);
  return { roll: null, result: "waiting", critical: false, ...(ends && "fight" in ends && { ends }) };
}

function attackRoll(context: CommandContext, action: Action, target: Being, { plan, threshold }: Attack): Verdict {
  const guard = guardOf(target, action.ability, context.table);
  const roll: D20Roll = rollD20(context, plan);
  return { roll, ...hitFor(roll.natural, roll.total, threshold, guard) };
}

/** Each target has their own attack or defense roll, and the damage is rolled once for all. */
export function resolve(context: CommandContext, card: HouseCard, planned: Action, attack: Attack | null): HouseCard {
  const { table } = context;
  const targets = planned.targets.flatMap(({ uuid }) => findBeing(table, uuid) ?? []);
  const verdicts = targets.map((target): [Being, Verdict] => {
    if (attack) return [target, attackRoll(context, planned, target, attack)];
    if (planned.ability.method !== "defense") return [target, { roll: null, result: "hit", critical: false }];
    // A player rolls their own defense, if they can see what it is against and their character can act.
    const waits =
      isCharacter(target) && card.addOn?.privacy === "public" && !isDying(target) && !isHelpless(target, table);
    return [target, waits ? waitingDefense(planned, target, table) : defenseRoll(context, planned, target, {})];
  });
  const { packets, healing, temporary } = planned.amounts;
  const isWasted = verdicts.every(([, { result }]) => result === "miss");
  const action: Action = isWasted
    ? planned
    : {
        ...planned,
        packets: packets.map((packet) => ({ ...packet, ...rollFormula(context, packet.formula) })),
        healing: healing && rollFormula(context, healing),
        temporary: temporary && rollFormula(context, temporary),
      };
  const settled = verdicts.map(([target, verdict]) => settle(action, target, verdict, card.id, table));
  const effects = settled.flatMap((each) => effectsOn(each, action, card.id, table));
  return withContent(card, "action", { ...action, outcomes: settled.map(({ outcome }) => outcome) }, effects);
}

export function answerAction(
  context: CommandContext,
  card: HouseCard,
  action: Action,
  target: Being,
  situation: Situation,
): HouseCard {
  const due = action.outcomes.find(({ who, result }) => who.uuid === target.uuid && result === "waiting");
  if (!due) refuse("nothingToRoll", { name: target.name });
  const { table } = context;
  const verdict = { ...defenseRoll(context, action, target, situation), ...(due.ends && { ends: due.ends }) };
  const settled = settle(action, target, verdict, card.id, table);
  const outcomes = action.outcomes.map((each) => (each === due ? settled.outcome : each));
  return withContent(card, "action", { ...action, outcomes }, effectsOn(settled, action, card.id, table));
}
