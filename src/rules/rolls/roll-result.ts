// Rolling the dice, and reading the result.
import { addToTrack } from "../engine/effects";
import { sum } from "../engine/numbers";
import type { Character } from "../model/character";
import type { DiceRoller } from "../model/dice";
import type { Effect } from "../model/effect";
import type { FightRound } from "../model/fight";
import type { TableOptions } from "../model/options";
import type { RollModifiers, RollResult } from "../model/roll";
import type { CommandContext } from "../model/table";
import { turnUsed } from "../scenes/turns";
import { bonusOf, diceSpecFor } from "./modifiers";

/** The bonus goes into the formula so that Foundry's Roll has the card's total. */
function rollDiceFor(
  rollDice: DiceRoller,
  modifiers: RollModifiers,
  options: TableOptions,
): Pick<RollResult, "dice" | "faces"> {
  const { formula, read } = diceSpecFor(modifiers, options);
  const added = bonusOf(modifiers);
  const rolled = rollDice(`${formula} ${added < 0 ? "-" : "+"} ${Math.abs(added)}`);
  const faces = read?.(rolled) ?? [];
  return { faces, dice: read ? faces.flatMap(({ worth, aside }) => (aside ? [] : worth)) : rolled };
}

export function makeRoll(
  { table, sender, rollDice }: CommandContext,
  character: Character,
  modifiers: RollModifiers,
  options = table.options,
): RollResult {
  const action = table.latestAction(character.uuid);
  return { ...modifiers, ...rollDiceFor(rollDice, modifiers, options), reroll: [], refaces: [], by: sender.id, action };
}

export function makeReroll({ rollDice }: CommandContext, first: RollResult, options: TableOptions): RollResult {
  const { dice, faces } = rollDiceFor(rollDice, first, options);
  return { ...first, reroll: dice, refaces: faces };
}

export function isRerolled(roll: RollResult): boolean {
  return roll.reroll.length > 0;
}

export function totalOf(roll: RollResult): number {
  return sum(isRerolled(roll) ? roll.reroll : roll.dice) + bonusOf(roll);
}

/** What the roll used up: chips, a Setup, and helpers' turns. `key` is unique to the roll. */
export function effectsOfSpending(
  roll: RollResult,
  roller: string,
  key: string,
  moment: FightRound | null = null,
): Effect[] {
  const costs = roll.bonuses.flatMap(({ source, id }, index): Effect[] => {
    if (source === "chip") return [addToTrack(roller, "chips", -1, `${key}:plusOne`)];
    if (source === "setup") return [{ kind: "use", id: `${key}:setup`, actor: roller, setup: id, used: true }];
    return source === "help" ? turnUsed(moment, id, `${key}:help${index}`) : [];
  });
  return isRerolled(roll) ? [...costs, addToTrack(roller, "chips", -1, `${key}:reroll`)] : costs;
}
