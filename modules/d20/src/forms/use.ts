// A click on an attack, an ability or a spell.
import type { Block } from "field-manual-1931";
import { abilitiesOf, type Usable } from "../rules/abilities";
import { type Attack, guardOf } from "../rules/attacks";
import { type Being, findBeing, isCharacter, requireBeing } from "../rules/being";
import type { Action } from "../rules/cards";
import { canUpcast, MOST_UPCAST } from "../rules/casting";
import { type ActionCommands, declare } from "../rules/commands/actions";
import { bonusOf, chanceThat, chanceToMeet, planFor } from "../rules/d20";
import { type Hit, hitFor } from "../rules/harm";
import { isDying, poolsOf } from "../rules/pools";
import type { Spell } from "../rules/sheet";
import { requireSkill } from "../rules/skills";
import { command, table, toolkit } from "../system";
import { amountTexts, conditionText, wouldReact } from "../views/abilities";
import { castingTexts } from "../views/action-card";
import { checkField, type FieldView, selectField } from "../views/fields";
import { mayObserve, paidText, planText } from "../views/rolls";
import { checkName, joined, percent, say, sayCount } from "../views/words";
import {
  beingsInView,
  numberIn,
  openCommandForm,
  pickedIn,
  privacyField,
  privacyIn,
  type Roster,
  rosterOf,
  situationFields,
  situationIn,
  theirEdgeField,
  theirEdgeIn,
} from "./form";

type Use = ActionCommands["use"];

/** Whom it is likely meant for comes first. The user's targets are ticked, or else the first of those. */
function targetRoster(being: Being, ability: Usable): Roster {
  const isHostile = ability.method !== "automatic" || ability.packets.length > 0;
  const isLikely = (other: Being): boolean =>
    (isCharacter(other) !== isCharacter(being)) === isHostile && !(isHostile && isDying(other));
  const others = beingsInView().filter(({ uuid }) => !isHostile || uuid !== being.uuid);
  const beings = others.toSorted((one, other) => Number(isLikely(other)) - Number(isLikely(one)));
  const targeted = toolkit()
    .targetedActors()
    .filter((uuid) => beings.some((other) => other.uuid === uuid));
  const single = ability.aim === "one";
  const ticked =
    targeted.length > 0
      ? targeted
      : beings
          .filter(isLikely)
          .slice(0, 1)
          .map(({ uuid }) => uuid);
  return {
    ...rosterOf(say(single ? "Use.target" : "Use.targets"), beings, single ? ticked.slice(0, 1) : ticked),
    single,
  };
}

function spellFields(being: Being, spell: Spell): FieldView[] {
  const { isGM } = game.user;
  // The GM is offered one more than the caster could pay for, to overcast.
  const most = Math.min(MOST_UPCAST, Math.max(0, poolsOf(being).mana.max - spell.level) + Number(isGM));
  const levels = Array.from({ length: most + 1 }, (_, upcast) => ({
    value: String(upcast),
    label: say("Spell.level", { level: spell.level + upcast }),
    selected: upcast === 0,
  }));
  const ritual = say("Spell.asRitual", { time: sayCount("Time.minutes", spell.ritual) });
  return [
    ...(canUpcast(spell) ? [selectField("upcast", say("Spell.castAt"), levels)] : []),
    ...(spell.ritual > 0 ? [checkField("ritual", ritual)] : []),
    ...(isGM ? [checkField("overcast", say("Spell.overcast"))] : []),
  ];
}

function oddsAgainst(target: Being, action: Action, attack: Attack | null): string {
  if (attack) {
    const guard = guardOf(target, action.ability, table());
    const chance = (test: (hit: Hit) => boolean): string =>
      percent(
        chanceThat(attack.plan.edge, (natural) =>
          test(hitFor(natural, natural + bonusOf(attack.plan), attack.threshold, guard)),
        ),
      );
    return say("Use.odds", {
      hit: chance(({ result }) => result === "hit"),
      glancing: chance(({ result }) => result === "glancing"),
      critical: chance(({ critical }) => critical),
    });
  }
  const plan = planFor(target, requireSkill(table(), action.defense?.key ?? ""), action.situation ?? {}, table());
  return say("Use.resists", { chance: percent(chanceToMeet(plan, action.dc)) });
}

function previewOf(use: Use): Block[] {
  const sender = { id: "", name: "", isGM: game.user.isGM, owns: () => true, sees: () => true };
  const { action, attack, payment } = declare({ table: table(), sender }, requireBeing(table(), use.actor), use);
  const { casting, ability, defense } = action;
  const rolledAgainst = ability.method === "automatic" ? [] : action.targets.filter(mayObserve);
  const facts = rolledAgainst.map(({ uuid, name }) => ({
    label: name,
    text: oddsAgainst(requireBeing(table(), uuid), action, attack),
  }));
  const roll = attack ? planText(attack.plan) : defense && checkName(defense, action.dc);
  const notes = [
    payment.penalty < 0 && say("Use.further", { penalty: -payment.penalty }),
    payment.endsTurn && say("Use.endsTurn"),
    casting?.dropped && say("Spell.drops", { name: casting.dropped }),
    casting?.upcastText,
  ];
  return [
    { text: joined([paidText(action.paid), ...(casting ? castingTexts(casting) : [])]) },
    {
      text: joined([roll, ...amountTexts(action.amounts), conditionText(ability)]),
      facts,
      note: notes.filter(Boolean).join(" "),
    },
  ];
}

export async function openUse({ actor, ability: id }: Pick<Use, "actor" | "ability">): Promise<void> {
  const being = findBeing(table(), actor);
  const ability = being && abilitiesOf(being).find((each) => each.id === id);
  // The referee's refusal says which of them is missing.
  if (!being || !ability) return void (await toolkit().send(command("use", { actor, ability: id })));
  const { item, name, aim, method } = ability;
  const reaction = wouldReact(being, ability);
  const useFrom = (values: FormData): Use => ({
    actor,
    ability: id,
    // The window may have stayed open into their own turn.
    reaction: reaction && wouldReact(being, ability),
    targets: pickedIn(values),
    upcast: numberIn(values, "upcast"),
    ritual: values.has("ritual"),
    overcast: values.has("overcast"),
    privacy: privacyIn(values),
    ...situationIn(values),
    ...theirEdgeIn(values),
  });
  const verb = method === "attack" ? "Use.attack" : "Use.use";
  await openCommandForm({
    title: say(reaction ? "Use.reactionTitle" : "Use.title", { name: being.name, ability: name }),
    submitLabel: say(item.type === "spell" ? "Spell.cast" : verb),
    note: ability.text,
    ...(aim !== "self" && { roster: targetRoster(being, ability) }),
    fields: [
      ...(method === "attack" ? situationFields() : []),
      ...(method === "defense" ? [theirEdgeField()] : []),
      privacyField(being),
      ...(item.type === "spell" ? spellFields(being, item) : []),
    ],
    command: (values) => command("use", useFrom(values)),
    preview: (values) => previewOf(useFrom(values)),
  });
}
