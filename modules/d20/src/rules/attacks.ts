// What an ability would roll, before any die.
import type { Table } from "field-manual-1931";
import type { Being } from "./being";
import type { Amounts } from "./cards";
import { isHelpless } from "./conditions";
import { type Plan, planFor, type Situation } from "./d20";
import { refuse } from "./engine";
import { added, type Formula, formulaText, requireFormula } from "./formula";
import type { Guard } from "./harm";
import type { Ability } from "./sheet";
import { findSkill, requireSkill, type Skill } from "./skills";
import { Stats } from "./stats";

export interface Attack {
  plan: Plan;
  threshold: number;
}

function skillFor({ name, skill }: Ability, table: Table): Skill {
  return findSkill(table, skill) ?? refuse("abilityNeedsSkill", { ability: name });
}

export function defenseOf({ name, method, defense }: Ability, table: Table): Skill | undefined {
  if (method === "automatic" || (method === "attack" && !defense)) return undefined;
  return findSkill(table, defense) ?? refuse("abilityNeedsDefense", { ability: name });
}

export function attackWith(
  being: Being,
  ability: Ability,
  situation: Situation,
  penalty: number,
  table: Table,
): Attack {
  const stats = new Stats(being, table);
  const more = [
    { key: "attack", value: ability.bonus + stats.modifier("attack") },
    { key: "further", value: penalty },
  ];
  const disadvantage = situation.disadvantage || ability.hindrance === "hindered";
  return {
    plan: planFor(being, skillFor(ability, table), { ...situation, disadvantage }, table, more),
    threshold: ability.threshold - stats.modifier("critical"),
  };
}

/** A named defense stands at 10 and its bonus. */
export function guardOf(target: Being, ability: Ability, table: Table): Guard {
  const stats = new Stats(target, table);
  const named = ability.defense ? 10 + stats.bonus(requireSkill(table, ability.defense)) : undefined;
  return { evasion: named ?? stats.evasion, armor: named ?? stats.armor, isHelpless: isHelpless(target, table) };
}

export function dcOf(being: Being, ability: Ability, table: Table): number {
  if (ability.method !== "defense") return 0;
  return ability.dc || 10 + new Stats(being, table).bonus(skillFor(ability, table));
}

export function plainAmounts({ packets, healing, temporary }: Ability): Amounts {
  const optional = (text: string): Formula | null => (text.trim() ? requireFormula(text) : null);
  return {
    packets: packets.map((packet) => ({ ...packet, formula: requireFormula(packet.formula) })),
    healing: optional(healing),
    temporary: optional(temporary),
  };
}

/** The essence and any upcast levels go on the first packet, or else the healing, or else the temporary Vitality. */
export function amountsOf(being: Being, ability: Ability, table: Table, upcast = { formula: "", levels: 0 }): Amounts {
  const stats = new Stats(being, table);
  const amounts = plainAmounts(ability);
  const [first, ...rest] = amounts.packets;
  const essence = ability.addsEssence ? stats.essence(skillFor(ability, table).essence) : 0;
  const flat = essence + (first && ability.method === "attack" ? stats.modifier("damage") : 0);
  const raised = (formula: Formula): Formula => {
    const withBonus = added(formula, { dice: [], flat });
    if (!upcast.formula.trim() || upcast.levels === 0) return withBonus;
    // Read again, so that the limits hold for the sum too.
    return requireFormula(formulaText(added(withBonus, requireFormula(upcast.formula), upcast.levels)));
  };
  if (first) return { ...amounts, packets: [{ ...first, formula: raised(first.formula) }, ...rest] };
  if (amounts.healing) return { ...amounts, healing: raised(amounts.healing) };
  return { ...amounts, temporary: amounts.temporary && raised(amounts.temporary) };
}
