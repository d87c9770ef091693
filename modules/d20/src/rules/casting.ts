// What a spell costs, and what it asks of its caster's concentration.
import type { CommandContext } from "field-manual-1931";
import type { Being } from "./being";
import type { Casting } from "./cards";
import { concentrationOf, endsAfter } from "./conditions";
import { between, engine, refuse } from "./engine";
import { poolsOf } from "./pools";
import { type Ability, type Spell, SECONDS } from "./sheet";
import type { Step } from "./state";

export const MOST_UPCAST = 20;

export interface CastingChoices {
  /** Levels above the spell's own. */
  upcast?: number;
  ritual?: boolean;
  /** The GM lets it be cast with too little Mana. It takes what there is. */
  overcast?: boolean;
}

export function canUpcast({ upcastFormula, upcastText }: Spell): boolean {
  return (upcastFormula + upcastText).trim() !== "";
}

export function castingOf(
  { table, sender }: Pick<CommandContext, "table" | "sender">,
  being: Being,
  spell: Spell,
  choices: CastingChoices,
): Casting {
  const { name } = being;
  const upcast = between(choices.upcast ?? 0, 0, MOST_UPCAST);
  const { mana } = poolsOf(being);
  const level = spell.level + upcast;
  if (upcast > 0 && !canUpcast(spell)) refuse("noUpcast", { item: spell.name });
  if (choices.ritual && spell.ritual === 0) refuse("noRitual", { item: spell.name });
  if (choices.ritual && table.fightOf(being.uuid)) refuse("ritualInFight");
  // A ritual is free, but is no way to a level that the caster could never pay for.
  const available = choices.ritual ? Math.max(mana.max, spell.level) : mana.value;
  const isOvercast = level > available;
  if (isOvercast && !choices.overcast)
    refuse(choices.ritual ? "ritualTooHigh" : "tooLittleMana", { name, cost: level, left: available });
  if (isOvercast) engine.requireGM(sender);
  const takesConcentration = spell.concentration || choices.ritual;
  return {
    level,
    upcast,
    mana: choices.ritual ? 0 : Math.min(level, mana.value),
    isOvercast,
    concentration: spell.concentration,
    dropped: (takesConcentration && concentrationOf(being, table)?.name) || "",
    upcastText: upcast > 0 ? spell.upcastText : "",
    ritualEnds: choices.ritual ? table.time + spell.ritual * SECONDS.minutes : null,
    ritualMinutes: choices.ritual ? spell.ritual : 0,
  };
}

/** Concentration holds one thing at a time, so this takes the place of any other. */
export function castingSteps(
  { table }: Pick<CommandContext, "table">,
  card: string,
  being: Being,
  ability: Ability,
  casting: Casting,
): Step[] {
  const steps: Step[] =
    casting.mana > 0 ? [{ type: "spendMana", amount: casting.mana, max: poolsOf(being).mana.max }] : [];
  const isUnderWay = casting.ritualEnds !== null;
  if (!isUnderWay && !casting.concentration) return steps;
  const ends = isUnderWay ? null : endsAfter(ability, being.uuid, table);
  return [...steps, { type: "concentrate", on: { card, name: ability.name, ends } }];
}
