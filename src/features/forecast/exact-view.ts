// The figures that need no simulation: one attack, and how long a pressure can be borne.
import { type Assumptions, reaches } from "../../analysis/forecast/assumptions";
import { enemyAttackOn, heroAttacksOn, oddsOf } from "../../analysis/forecast/attacks";
import { attackWith } from "../../analysis/forecast/exchanges";
import { localize } from "../../platform/foundry/localize";
import { isBroken, ratingOf, rollableSkills } from "../../rules/characters/character";
import type { Character } from "../../rules/model/character";
import { shrugsOff, usualAttackSkill } from "../../rules/rolls/harm";
import { sideOf } from "../../rules/scenes/turns";
import type { SelectOption } from "../../ui/apps/control-types";
import { optionsOf, percent, signed, skillName } from "../../ui/format/labels";
import { decimal } from "./figures";
import type { Matchup } from "./forecaster";

/** The attack that the GM is asking about. Whatever is empty, or no longer on offer, falls back on a likely choice. */
export interface Question {
  attacker: string;
  target: string;
  skill: string;
}

function rated(character: Character, skill: string): string {
  return localize("Forecast.rated", { skill: skillName(skill), rating: signed(ratingOf(character, skill)) });
}

function namesOf(characters: readonly Character[], chosen: Character): SelectOption[] {
  return characters.map(({ uuid, name }) => ({ value: uuid, label: name, selected: uuid === chosen.uuid }));
}

function likelySkill(attacker: Character, target: Character, { heroAttacks, options }: Assumptions): string {
  if (sideOf(attacker) === "enemies") return enemyAttackOn(attacker, target, options).skill;
  const toEmpty = heroAttacksOn(attacker, target, heroAttacks, options).map((attack) => ({
    ...attack,
    ...oddsOf(attack, target),
  }));
  return (
    toEmpty.sort((one, other) => one.attacksToEmpty - other.attacksToEmpty)[0]?.skill ?? usualAttackSkill(attacker)
  );
}

function answerTo(attacker: Character, skill: string, target: Character, { options }: Assumptions): object {
  const attack = attackWith(attacker, skill, target, options);
  const { hit, damage, meanDamage, attacksToEmpty } = oddsOf(attack, target);
  const words = { name: target.name, pool: localize(`Track.${attack.pool}`), defense: rated(target, attack.defense) };
  if (shrugsOff({ ...target, immune: false }, attack.pool)) return { lines: [localize("Forecast.noSuchPool", words)] };
  const figures = { ...words, hit: percent(hit), mean: decimal(meanDamage, 2), left: target[attack.pool].value };
  const empties = figures.left > 0 && Number.isFinite(attacksToEmpty);
  const toEmpty = target.kind === "mook" ? "Forecast.toDrop" : "Forecast.toEmpty";
  return {
    amounts: damage.flatMap((chance, amount) =>
      chance > 0
        ? {
            label: amount > 0 ? localize("Forecast.damage", { amount }) : localize("Forecast.miss"),
            chance: percent(chance),
          }
        : [],
    ),
    lines: [
      ...(target.immune ? [localize("Forecast.onceMet")] : []),
      localize("Forecast.hits", figures),
      ...(empties ? [localize(toEmpty, { ...figures, attacks: decimal(attacksToEmpty, 1) })] : []),
    ],
  };
}

export function attackView({ heroes, opposition, assumptions }: Matchup, asked: Question): object {
  const enemies = opposition.filter(({ pressure }) => pressure === null);
  const attackers = [...heroes, ...enemies];
  const attacker = attackers.find(({ uuid }) => uuid === asked.attacker) ?? attackers[0];
  const targets = attacker && sideOf(attacker) === "heroes" ? enemies : heroes;
  const target = targets.find(({ uuid }) => uuid === asked.target) ?? targets[0];
  if (!attacker || !target) return { single: null };
  const skills = rollableSkills(attacker);
  const skill = skills.includes(asked.skill) ? asked.skill : likelySkill(attacker, target, assumptions);
  return {
    single: {
      attackers: namesOf(attackers, attacker),
      skills: optionsOf(skills, skill, (each) => rated(attacker, each)),
      targets: namesOf(targets, target),
      ...answerTo(attacker, skill, target, assumptions),
    },
  };
}

function enduranceOf(hero: Character, pressure: Character, { options }: Assumptions): object {
  const attack = enemyAttackOn(pressure, hero, options);
  const { meanDamage, attacksToEmpty } = oddsOf(attack, hero);
  const rounds = Number.isFinite(attacksToEmpty) ? decimal(attacksToEmpty, 1) : localize("Forecast.neverBreaks");
  return {
    name: hero.name,
    defense: rated(hero, attack.defense),
    loss: decimal(meanDamage, 2),
    rounds: isBroken(hero) ? localize("Forecast.alreadyBroken") : rounds,
  };
}

export function pressureView({ heroes, opposition, assumptions }: Matchup): object {
  const pressures = opposition
    .filter(({ pressure }) => pressure !== null)
    .map((pressure) => ({
      caption: localize("Forecast.under", { name: pressure.name }),
      rows: heroes
        .filter((hero) => reaches(assumptions, pressure, hero))
        .map((hero) => enduranceOf(hero, pressure, assumptions)),
    }));
  return { pressures: heroes.length > 0 ? pressures : [] };
}
