// Advantage and disadvantage: roll twice, and keep the better or the worse.
import type { RuleDefinition } from "../../rules/engine/hooks";
import { sum } from "../../rules/engine/numbers";
import { RuleKey } from "../../rules/engine/rule-key";
import { RuleStateKey } from "../../rules/engine/rule-state";
import type { DiceSpec, DieResult, Distribution } from "../../rules/model/dice";
import { readFateDice } from "../../rules/rolls/dice";

export const MODES = ["advantage", "disadvantage"] as const;
type Mode = (typeof MODES)[number];

/** On a roll. */
export const MODE = new RuleStateKey<Mode>("advantage");

function keptOf(mode: Mode, one: number, other: number): number {
  return mode === "advantage" ? Math.max(one, other) : Math.min(one, other);
}

function distributionOfKept(single: Distribution, mode: Mode): Distribution {
  const distribution = new Map<number, number>();
  for (const [one, ways] of single) {
    for (const [other, otherWays] of single) {
      const kept = keptOf(mode, one, other);
      distribution.set(kept, (distribution.get(kept) ?? 0) + ways * otherWays);
    }
  }
  return distribution;
}

function worthOf(dice: DieResult[]): number {
  return sum(dice.map(({ worth }) => worth));
}

function rolledTwice({ formula, distribution, words, read = readFateDice }: DiceSpec, mode: Mode): DiceSpec {
  return {
    formula: `{${formula},${formula}}${mode === "advantage" ? "kh" : "kl"}`,
    distribution: distributionOfKept(distribution, mode),
    words: [...words, { key: `House.advantage.dice.${mode}` }],
    read(faces) {
      const first = read(faces.slice(0, faces.length / 2));
      const second = read(faces.slice(faces.length / 2));
      const keepsFirst = keptOf(mode, worthOf(first), worthOf(second)) === worthOf(first);
      const kept = keepsFirst ? first : second;
      const dropped = keepsFirst ? second : first;
      return [...kept, ...dropped.map((die) => ({ ...die, aside: true }))];
    },
  };
}

export const ADVANTAGE = new RuleKey("advantage");

export const advantage: RuleDefinition = {
  id: ADVANTAGE.id,
  theme: "dice",
  rule: {
    modifiers(modifiers, { choices }) {
      const [mode, opposite] = MODES.filter((each) => choices[each]);
      return mode && !opposite ? MODE.with(modifiers, mode) : modifiers;
    },

    dice(spec, modifiers) {
      const mode = MODE.get(modifiers);
      return mode ? rolledTwice(spec, mode) : spec;
    },
  },
};
