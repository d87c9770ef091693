import type { Dice } from "../../rules/model/dice";

export interface Rolled {
  dice: Dice;
  /** Foundry's record of the roll, as a message stores it. */
  json: string;
}

export async function rollDice(formula: string): Promise<Rolled> {
  const roll = new Roll(formula);
  // Foundry's prompt for typing in physical dice does not accept Fate faces.
  await roll.evaluate({ allowInteractive: false });
  const dice = roll.dice.flatMap((term) => term.results.map(({ result }) => result));
  return { dice, json: JSON.stringify(roll) };
}
