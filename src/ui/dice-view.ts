// One character's dice, for the `fm-throw` partial.
import { say } from "../platform/words";
import type { Dice, Face } from "../rules/dice";
import { sum } from "../rules/numbers";
import { rerollOdds } from "../rules/odds";
import type { TableOptions } from "../rules/options";
import { bonusOf, isRerolled, kitFor, type Throw, totalOf } from "../rules/throws";
import { ladderHint, listOf, onLadder, percent, signed, skillHint, skillName, wordFor } from "./labels";

function facesView(dice: Dice, faces: Face[], key: string, total: number): object {
  const lying = faces.length > 0 ? faces : dice.map((worth) => ({ worth, label: "", aside: false }));
  const shown = lying.map(({ worth, label, aside }) => {
    const look = label ? (worth > 0 ? "hit" : "miss") : worth === 0 ? "blank" : worth > 0 ? "plus" : "minus";
    return { look, label, aside };
  });
  const spoken = listOf(shown.flatMap(({ look, label, aside }) => (aside ? [] : label || say(`Dice.${look}`))));
  return { faces: shown, label: say(key, { faces: spoken, total: onLadder(total) }), total: signed(total) };
}

export function diceAndTerms(roll: Throw): object {
  const total = totalOf(roll);
  const [dice, faces] = isRerolled(roll) ? [roll.reroll, roll.refaces] : [roll.dice, roll.faces];
  return {
    struck: isRerolled(roll) && facesView(roll.dice, roll.faces, "Dice.replaced", sum(roll.dice) + bonusOf(roll)),
    dice: facesView(dice, faces, "Dice.read", total),
    terms: [
      { label: say("Bonus.dice"), value: signed(sum(dice)) },
      ...(roll.rating === null
        ? []
        : [{ label: skillName(roll.skill), value: signed(roll.rating), hint: skillHint(roll.skill) }]),
      ...roll.bonuses.map(({ source, value, id, name }) => ({
        label: say(source === "house" ? id : `Bonus.${source}`, { name }),
        value: signed(value),
      })),
    ],
    total: signed(total),
    word: wordFor(total),
    wordHint: ladderHint(total),
  };
}

export function rerollNote(roll: Throw, options: TableOptions): string {
  const { better, worse } = rerollOdds(roll.dice, kitFor(roll, options).spread);
  return say("Card.rerollOdds", { better: percent(better), worse: percent(worse) });
}
