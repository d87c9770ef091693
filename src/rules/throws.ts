import { type Character, ratingOf, rollableSkills } from "./character";
import { type Dice, type DiceCup, type DiceKit, type Face, FATE_DICE } from "./dice";
import { addTo, type Effect } from "./effects";
import { setupsOf } from "./holdings";
import { amended, type Bag, type Situation } from "./house/points";
import { bonusKnacks } from "./knacks";
import { sum } from "./numbers";
import { bigBonus, type TableOptions } from "./options";
import { refuse, Refused, wholeNumber } from "./refusal";
import { type Request, requireCharacter, requireChip, type Table } from "./table";
import { cannotHelp, mostHelpers } from "./teamwork";
import { type Moment, turnUsed } from "./turns";

export const BONUS_SOURCES = ["modifier", "chip", "setup", "knack", "help", "guard", "house"] as const;

export interface Bonus {
  source: (typeof BONUS_SOURCES)[number];
  value: number;
  /** The Setup, Knack or helper that gave it. For a house rule's, the id is the key of its label. */
  id: string;
  name: string;
}

/** What a roller declares before the dice fall. There is room for one Setup and one Knack, so neither stacks. */
export interface Declaration {
  skill: string;
  modifier?: number;
  plusOne?: boolean;
  setup?: string;
  knack?: string;
  /** Among what house rules offer. */
  choices?: Record<string, string>;
}

/** Everything that is added to the dice. */
export interface Footing {
  skill: string;
  /** Null where a house rule has put the skill into the dice. */
  rating: number | null;
  bonuses: Bonus[];
  house: Bag;
}

/** One character's roll on a card. */
export interface Throw extends Footing {
  dice: Dice;
  /** The second dice, which stand even when they are worse. Empty until they are bought. */
  reroll: Dice;
  /** How the first and the second dice lie. Empty for plain Fate dice. */
  faces: Face[];
  refaces: Face[];
  /** The user who rolled; empty for an automatic defense. */
  by: string;
  /** The roller's latest action roll at the time. A later one ends the offer of a reroll. */
  action: number;
}

export function requireSkill(character: Character, skill: string): string {
  const skills = rollableSkills(character);
  return skills.includes(skill) ? skill : refuse("unknownSkill", { skill: String(skill), skills: skills.join(", ") });
}

export function bonus(source: Bonus["source"], value: number, { id, name } = { id: "", name: "" }): Bonus {
  return { source, value, id, name };
}

export function footingFor(character: Character, declared: Declaration, table: Table, options: TableOptions): Footing {
  const { name } = character;
  const skill = requireSkill(character, declared.skill);
  const modifier = wholeNumber(declared.modifier ?? 0);
  const bonuses = modifier === 0 ? [] : [bonus("modifier", modifier)];
  if (declared.setup) {
    const setup = setupsOf(character, table).find(({ id }) => id === declared.setup);
    bonuses.push(bonus("setup", bigBonus(options), setup ?? refuse("setupGone", { name })));
  }
  if (declared.knack) {
    const knack = bonusKnacks(character.knacks, [skill]).find(({ id }) => id === declared.knack);
    bonuses.push(bonus("knack", bigBonus(options), knack ?? refuse("knackDoesNotApply", { name })));
  }
  if (declared.plusOne) {
    requireChip(character);
    bonuses.push(bonus("chip", 1));
  }
  return { skill, rating: ratingOf(character, skill), bonuses, house: [] };
}

export function withGuard(footing: Footing, guarded: boolean, options: TableOptions): Footing {
  return guarded ? { ...footing, bonuses: [...footing.bonuses, bonus("guard", bigBonus(options))] } : footing;
}

/** Helpers beyond the cap add nothing, and so keep their turns. */
export function withHelp(footing: Footing, lead: Character, uuids: readonly string[], table: Table): Footing {
  const helpers = [...new Set(uuids)].map((uuid) => requireCharacter(table, uuid));
  for (const helper of helpers) {
    const refusal = cannotHelp(helper, lead, footing.skill, table);
    if (refusal) throw new Refused(refusal.reason, refusal.values);
  }
  const counted = helpers.slice(0, mostHelpers(ratingOf(lead, footing.skill), table.options));
  return {
    ...footing,
    bonuses: [...footing.bonuses, ...counted.map(({ uuid, name }) => bonus("help", 1, { id: uuid, name }))],
  };
}

export function bonusOf({ rating, bonuses }: Footing): number {
  return (rating ?? 0) + sum(bonuses.map(({ value }) => value));
}

export function isRerolled(roll: Throw): boolean {
  return roll.reroll.length > 0;
}

export function totalOf(roll: Throw): number {
  return sum(isRerolled(roll) ? roll.reroll : roll.dice) + bonusOf(roll);
}

export function withHouseRules(footing: Footing, situation: Situation, options: TableOptions): Footing {
  return amended(options, footing, (rule, soFar) => rule.footing?.(soFar, situation));
}

export function kitFor(footing: Footing, options: TableOptions): DiceKit {
  return amended(options, FATE_DICE, (rule, kit) => rule.dice?.(kit, footing));
}

/** The bonus goes into the formula so that the host's record of the roll has the card's total. */
function cast(cup: DiceCup, footing: Footing, options: TableOptions): Pick<Throw, "dice" | "faces"> {
  const { formula, read } = kitFor(footing, options);
  const added = bonusOf(footing);
  const rolled = cup(`${formula} ${added < 0 ? "-" : "+"} ${Math.abs(added)}`);
  const faces = read?.(rolled) ?? [];
  return { faces, dice: read ? faces.flatMap(({ worth, aside }) => (aside ? [] : worth)) : rolled };
}

export function throwDice(
  { table, sender, cup }: Request,
  character: Character,
  footing: Footing,
  options = table.options,
): Throw {
  const action = table.latestAction(character.uuid);
  return { ...footing, ...cast(cup, footing, options), reroll: [], refaces: [], by: sender.id, action };
}

export function thrownAgain({ cup }: Request, first: Throw, options: TableOptions): Throw {
  const { dice, faces } = cast(cup, first, options);
  return { ...first, reroll: dice, refaces: faces };
}

/** What the roll used up: chips, a Setup, and helpers' turns. `key` is unique to the roll. */
export function costsOf(roll: Throw, roller: string, key: string, moment: Moment | null = null): Effect[] {
  const costs = roll.bonuses.flatMap(({ source, id }, index): Effect[] => {
    if (source === "chip") return [addTo(roller, "chips", -1, `${key}:plusOne`)];
    if (source === "setup") return [{ kind: "use", id: `${key}:setup`, actor: roller, setup: id, used: true }];
    return source === "help" ? turnUsed(moment, id, `${key}:help${index}`) : [];
  });
  return isRerolled(roll) ? [...costs, addTo(roller, "chips", -1, `${key}:reroll`)] : costs;
}
