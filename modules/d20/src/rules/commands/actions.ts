// Attacks, abilities and spells.
import type { CardPrivacy, CommandContext, CommandResult, Table } from "field-manual-1931";
import { abilitiesOf, whyNotReady } from "../abilities";
import { amountsOf, type Attack, attackWith, dcOf, defenseOf } from "../attacks";
import { type Being, changes, refTo, requireBeing, requireBeings, requireOwn } from "../being";
import { type Action, contentOf, newCard, requireCard, withContent } from "../cards";
import { type CastingChoices, castingOf, castingSteps } from "../casting";
import { concentrationOf } from "../conditions";
import { type Situation, type TheirEdge, theirSituation } from "../d20";
import { engine, refuse } from "../engine";
import { type Payment, paymentFor, requireAble, turnEnding } from "../points";
import { resolve } from "../resolve";
import type { Ability } from "../sheet";
import { skillRef } from "../skills";
import type { Step } from "../state";

export interface ActionCommands {
  use: Situation &
    TheirEdge &
    CastingChoices & { actor: string; ability: string; targets?: string[]; reaction?: boolean; privacy?: CardPrivacy };
  finishRitual: { card: string };
}

export const NOT_ROLLED = { packets: [], healing: null, temporary: null, outcomes: [] };

function targetsOf(being: Being, { name, aim, method }: Ability, uuids: unknown, table: Table): Being[] {
  if (aim === "self" && method === "attack") refuse("attacksItsUser", { ability: name });
  if (aim === "self") return [being];
  const targets = requireBeings(table, uuids);
  return aim === "one" && targets.length > 1 ? refuse("oneTarget", { ability: name }) : targets;
}

export interface Declared {
  being: Being;
  action: Action;
  payment: Payment;
  attack: Attack | null;
}

/** Everything about a use that comes before the dice. It refuses one that cannot be made. */
export function declare(
  context: Pick<CommandContext, "table" | "sender">,
  being: Being,
  command: ActionCommands["use"],
): Declared {
  const { table } = context;
  const usable =
    abilitiesOf(being).find(({ id }) => id === command.ability) ?? refuse("abilityGone", { name: being.name });
  const { id, item, ...ability } = usable;
  const reason = whyNotReady(being, usable);
  if (reason) refuse(reason, { name: being.name, item: item.name, ability: ability.name });
  const casting = item.type === "spell" ? castingOf(context, being, item, command) : null;
  const payment = paymentFor(being, ability, Boolean(command.reaction), table);
  const upcast = { formula: item.type === "spell" ? item.upcastFormula : "", levels: casting?.upcast ?? 0 };
  const defense = defenseOf(ability, table);
  const attack = ability.method === "attack" ? attackWith(being, ability, command, payment.penalty, table) : null;
  const action = {
    who: refTo(being),
    ability,
    paid: { points: payment.points, isReaction: payment.isReaction },
    casting,
    defense: defense ? skillRef(defense) : null,
    dc: dcOf(being, ability, table),
    situation: theirSituation(command),
    amounts: amountsOf(being, ability, table, upcast),
    targets: targetsOf(being, ability, command.targets, table).map(refTo),
    ...NOT_ROLLED,
  };
  return { being, action, payment, attack };
}

export function use(context: CommandContext, command: ActionCommands["use"]): CommandResult {
  const { id, table } = context;
  const { being, action, payment, attack } = declare(context, requireOwn(context, command.actor), command);
  const { casting, ability, targets } = action;
  const steps = [...payment.steps, ...(casting ? castingSteps(context, id, being, ability, casting) : [])];
  const effects = [...changes(being, `${id}:cost`, steps), ...turnEnding(being, payment, table, id)];
  const participants = [being, ...targets.filter(({ uuid }) => uuid !== being.uuid)];
  const card = withContent(newCard(context, "action", participants, command.privacy), "action", action, effects);
  return { card: casting && casting.ritualEnds !== null ? card : resolve(context, card, action, attack) };
}

/** Moves the world's clock to the ritual's end, unless it is there already, and then the spell takes effect. */
export function finishRitual(context: CommandContext, command: ActionCommands["finishRitual"]): CommandResult {
  const { table, sender } = context;
  engine.requireGM(sender);
  const card = requireCard(context, command.card);
  const begun = contentOf(card, "action");
  if (!begun?.who || !begun.casting || begun.casting.ritualEnds === null) return engine.refuse("alreadyDone");
  const being = requireBeing(table, begun.who.uuid);
  if (concentrationOf(being, table)?.card !== card.id) refuse("ritualBroken", { name: being.name });
  if (table.fightOf(being.uuid)) refuse("ritualInFight");
  requireAble(being, table);

  const wait = Math.max(0, begun.casting.ritualEnds - table.time);
  // The table's members are getters, so it is extended and not copied.
  const later = { ...context, table: Object.create(table, { time: { value: table.time + wait } }) };
  const casting = { ...begun.casting, ritualEnds: null };
  const steps: Step[] = [
    { type: "concentrate", on: null },
    ...castingSteps(later, card.id, being, begun.ability, casting),
  ];
  const effects = [
    ...changes(being, `${card.id}:finish`, steps),
    ...(wait > 0 ? [engine.passTime(table, wait, `${card.id}:time`)] : []),
  ];
  const action = { ...begun, casting };
  const attack = action.ability.method === "attack" ? attackWith(being, action.ability, {}, 0, table) : null;
  return { card: resolve(later, withContent(card, "action", action, effects), action, attack) };
}
