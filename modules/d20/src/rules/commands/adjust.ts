// Harm, healing and conditions that come from no sheet, such as a trap's or a ruling's.
import type { CommandContext, CommandResult } from "field-manual-1931";
import { defenseOf, plainAmounts } from "../attacks";
import { changes, refTo, requireBeings, requireOwn } from "../being";
import { newCard, noticeCard, privacyFor } from "../cards";
import { concentrationOf } from "../conditions";
import { type TheirEdge, theirSituation } from "../d20";
import { between, engine, refuse } from "../engine";
import { poolsOf } from "../pools";
import { resolve } from "../resolve";
import { type Ability, BLANK_ABILITY, DAMAGE_TYPES, TIME_UNITS } from "../sheet";
import { skillRef } from "../skills";
import { NOT_ROLLED } from "./actions";
import { HIGHEST_DC } from "./checks";

export const LONGEST_DURATION = 999;
export const MOST_MANA = 999;

export interface AdjustCommands {
  affect: Partial<
    Pick<Ability, "healing" | "temporary" | "condition" | "duration" | "unit" | "defense" | "dc" | "halfOnSuccess">
  > &
    TheirEdge & {
      targets: string[];
      damage?: string;
      damageType?: string;
    };
  /** A negative amount takes Mana away. */
  giveMana: { actor: string; amount: number };
  endCondition: { actor: string; name: string };
  endConcentration: { actor: string };
}

function improvised(command: AdjustCommands["affect"]): Ability {
  const typed = (value: unknown): string => String(value ?? "").trim();
  const { damage, damageType = "bludgeoning", healing, temporary, condition, defense } = command;
  if (![damage, healing, temporary, condition].some(typed)) refuse("nothingToApply");
  return {
    ...BLANK_ABILITY,
    aim: "many",
    method: defense ? "defense" : "automatic",
    defense: typed(defense),
    dc: defense ? between(command.dc, 1, HIGHEST_DC) : 0,
    halfOnSuccess: Boolean(command.halfOnSuccess),
    packets: typed(damage)
      ? [{ formula: typed(damage), type: engine.oneOf(damageType, DAMAGE_TYPES), rider: false }]
      : [],
    healing: typed(healing),
    temporary: typed(temporary),
    condition: typed(condition) && engine.requiredText(condition),
    duration: between(command.duration ?? 0, 0, LONGEST_DURATION),
    unit: engine.oneOf(command.unit ?? "rounds", TIME_UNITS),
  };
}

/** A player may do this to their own character. The card tells the table. */
export function affect(context: CommandContext, command: AdjustCommands["affect"]): CommandResult {
  const targets = requireBeings(context.table, command.targets);
  for (const { uuid } of targets) requireOwn(context, uuid);
  const ability = improvised(command);
  const defense = defenseOf(ability, context.table);
  const action = {
    who: null,
    ability,
    paid: { points: null, isReaction: false },
    casting: null,
    defense: defense ? skillRef(defense) : null,
    dc: ability.dc,
    situation: theirSituation(command),
    amounts: plainAmounts(ability),
    targets: targets.map(refTo),
    ...NOT_ROLLED,
  };
  return { card: resolve(context, newCard(context, "action", targets, privacyFor(context, targets)), action, null) };
}

export function giveMana(context: CommandContext, command: AdjustCommands["giveMana"]): CommandResult {
  const being = requireOwn(context, command.actor);
  const { value, max } = poolsOf(being).mana;
  const amount = between(command.amount, -MOST_MANA, MOST_MANA);
  if (value + amount < 0) refuse("notThatMuchMana", { name: being.name, left: value });
  const change = Math.min(amount, max - value) || refuse("manaUnchanged", { name: being.name, left: value, max });
  const title = { key: change > 0 ? "gainsMana" : "losesMana", values: { amount: Math.abs(change) } };
  const effects = changes(being, `${context.id}:mana`, [{ type: "spendMana", amount: -change, max }]);
  return { card: noticeCard(context, [being], { who: refTo(being), title }, effects) };
}

export function endCondition(context: CommandContext, command: AdjustCommands["endCondition"]): CommandResult {
  const being = requireOwn(context, command.actor);
  const ended = being.state.conditions.filter(({ name }) => engine.isSameName(name, String(command.name)));
  const { name } = ended[0] ?? engine.refuse("alreadyDone");
  const effects = changes(being, `${context.id}:condition`, [
    { type: "removeConditions", ids: ended.map(({ id }) => id) },
  ]);
  return {
    card: noticeCard(
      context,
      [being],
      { who: refTo(being), title: { key: "conditionEnds", values: { name } } },
      effects,
    ),
  };
}

export function endConcentration(context: CommandContext, command: AdjustCommands["endConcentration"]): CommandResult {
  const being = requireOwn(context, command.actor);
  const { name } = concentrationOf(being, context.table) ?? engine.refuse("alreadyDone");
  const effects = changes(being, `${context.id}:concentration`, [{ type: "concentrate", on: null }]);
  return {
    card: noticeCard(
      context,
      [being],
      { who: refTo(being), title: { key: "concentrationEnds", values: { name } } },
      effects,
    ),
  };
}
