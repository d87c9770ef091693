// An ability in a line of words.
import type { Usable } from "../rules/abilities";
import { amountsOf, attackWith, dcOf } from "../rules/attacks";
import type { Being } from "../rules/being";
import type { Amounts } from "../rules/cards";
import { bonusOf } from "../rules/d20";
import { formulaText } from "../rules/formula";
import { isUp } from "../rules/order";
import { paymentFor, pointsFor } from "../rules/points";
import type { Ability, Cost } from "../rules/sheet";
import { findSkill } from "../rules/skills";
import { turnIn } from "../rules/state";
import { table, toolkit } from "../system";
import { checkName, joined, modifierText, say, sayCount, signed } from "./words";

/** Undefined where the rules refuse, as they do a formula that cannot be read. A click then gives the reason. */
export function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (toolkit().isRefusal(error)) return undefined;
    throw error;
  }
}

/** Out of turn, an attack is an opportunity attack. */
export function wouldReact({ uuid }: Being, { cost }: Pick<Ability, "cost">): boolean {
  const fight = table().fightOf(uuid);
  return fight !== undefined && (cost === "reaction" || (cost === "attack" && !isUp(uuid, fight, table())));
}

export function costText(being: Being, cost: Cost): string {
  if (wouldReact(being, { cost })) return say("Cost.reaction");
  if (cost === "passive" || cost === "reaction") return say(`Cost.${cost}`);
  const fight = table().fightOf(being.uuid);
  const points = pointsFor(cost, turnIn(being.state, fight?.id ?? "", fight?.round ?? 0));
  return points === 0 ? say("Cost.free") : sayCount("Points", points);
}

export function amountTexts({ packets, healing, temporary }: Amounts): string[] {
  return [
    ...packets.map(({ formula, type }) => `${formulaText(formula)} ${say(`Damage.${type}`)}`),
    ...(healing ? [say("Ability.heals", { amount: formulaText(healing) })] : []),
    ...(temporary ? [say("Ability.temporary", { amount: formulaText(temporary) })] : []),
  ];
}

export function conditionText({ condition, modifiers, duration, unit }: Ability): string {
  if (!condition.trim()) return "";
  const terms = [...modifiers.map(modifierText), ...(duration > 0 ? [sayCount(`Time.${unit}`, duration)] : [])];
  return terms.length > 0 ? `${condition} (${terms.join(", ")})` : condition;
}

/** With the penalty that it would have now. */
export function attackBonus(being: Being, ability: Ability): string | undefined {
  if (ability.method !== "attack") return undefined;
  const { penalty = 0 } = unlessRefused(() => paymentFor(being, ability, wouldReact(being, ability), table())) ?? {};
  return unlessRefused(() => signed(bonusOf(attackWith(being, ability, {}, penalty, table()).plan)));
}

export function summaryOf(being: Being, ability: Usable): string {
  const { item, method } = ability;
  const defense = method === "defense" ? findSkill(table(), ability.defense) : undefined;
  const amounts = unlessRefused(() => amountsOf(being, ability, table()));
  return joined([
    costText(being, ability.cost),
    item.type === "spell" && say("Spell.mana", { mana: item.level }),
    attackBonus(being, ability),
    defense && unlessRefused(() => checkName(defense, dcOf(being, ability, table()))),
    ...(amounts ? amountTexts(amounts) : []),
    ability.condition,
  ]);
}
