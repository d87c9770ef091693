// One character's dice, for the `fm-throw` partial.
import { localize } from "../../platform/foundry/localize";
import { sum } from "../../rules/engine/numbers";
import type { Dice, DieResult } from "../../rules/model/dice";
import type { TableOptions } from "../../rules/model/options";
import type { RollResult } from "../../rules/model/roll";
import { bonusOf, diceSpecFor } from "../../rules/rolls/modifiers";
import { rerollOdds } from "../../rules/rolls/odds";
import { isRerolled, totalOf } from "../../rules/rolls/roll-result";
import { ladderHint, listOf, localizeText, onLadder, percent, signed, skillHint, skillName, wordFor } from "./labels";

function facesView(dice: Dice, faces: DieResult[], key: string, total: number): object {
  const lying = faces.length > 0 ? faces : dice.map((worth) => ({ worth, label: "", aside: false }));
  const shown = lying.map(({ worth, label, aside }) => {
    const look = label ? (worth > 0 ? "hit" : "miss") : worth === 0 ? "blank" : worth > 0 ? "plus" : "minus";
    return { look, label, aside };
  });
  const spoken = listOf(shown.flatMap(({ look, label, aside }) => (aside ? [] : label || localize(`Dice.${look}`))));
  return { faces: shown, label: localize(key, { faces: spoken, total: onLadder(total) }), total: signed(total) };
}

export function diceAndTerms(roll: RollResult): object {
  const total = totalOf(roll);
  const [dice, faces] = isRerolled(roll) ? [roll.reroll, roll.refaces] : [roll.dice, roll.faces];
  return {
    struck: isRerolled(roll) && facesView(roll.dice, roll.faces, "Dice.replaced", sum(roll.dice) + bonusOf(roll)),
    dice: facesView(dice, faces, "Dice.read", total),
    terms: [
      { label: localize("Bonus.dice"), value: signed(sum(dice)) },
      ...(roll.rating === null
        ? []
        : [{ label: skillName(roll.skill), value: signed(roll.rating), hint: skillHint(roll.skill) }]),
      ...roll.bonuses.map(({ source, value, id, name }) => ({
        label: localizeText({ key: source === "house" ? id : `Bonus.${source}`, values: { name } }),
        value: signed(value),
      })),
    ],
    total: signed(total),
    word: wordFor(total),
    wordHint: ladderHint(total),
  };
}

export function rerollNote(roll: RollResult, options: TableOptions): string {
  const { better, worse } = rerollOdds(roll.dice, diceSpecFor(roll, options).distribution);
  return localize("Card.rerollOdds", { better: percent(better), worse: percent(worse) });
}
