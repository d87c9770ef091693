// Advantage and disadvantage: roll twice, and keep the better or the worse.
import type { RuleDefinition } from "../../rules/engine/hooks";
import { sum } from "../../rules/engine/numbers";
import { RuleKey } from "../../rules/engine/rule-key";
import { RuleStateKey } from "../../rules/engine/rule-state";
import type { DiceSpec, DieResult } from "../../rules/model/dice";

export const LEANINGS = ["advantage", "disadvantage"] as const;
type Leaning = (typeof LEANINGS)[number];

export const LEANING = new RuleStateKey<Leaning>("advantage");

function twice({ formula, distribution, words, read }: DiceSpec, leaning: Leaning): DiceSpec {
  const keep = leaning === "advantage" ? Math.max : Math.min;
  const kept = new Map<number, number>();
  for (const [one, ways] of distribution) {
    for (const [other, otherWays] of distribution)
      kept.set(keep(one, other), (kept.get(keep(one, other)) ?? 0) + ways * otherWays);
  }
  const facesOf =
    read ?? ((faces: number[]): DieResult[] => faces.map((worth) => ({ worth, label: "", aside: false })));
  const worthOf = (faces: DieResult[]): number => sum(faces.map(({ worth }) => worth));
  return {
    formula: `{${formula},${formula}}${leaning === "advantage" ? "kh" : "kl"}`,
    distribution: kept,
    words: [...words, { key: `House.advantage.dice.${leaning}` }],
    read(faces) {
      const first = facesOf(faces.slice(0, faces.length / 2));
      const second = facesOf(faces.slice(faces.length / 2));
      const [counted, aside] =
        keep(worthOf(first), worthOf(second)) === worthOf(first) ? [first, second] : [second, first];
      return [...counted, ...aside.map((face) => ({ ...face, aside: true }))];
    },
  };
}

export const ADVANTAGE = new RuleKey("advantage");

export const advantage: RuleDefinition = {
  id: ADVANTAGE.id,
  theme: "dice",
  rule: {
    modifiers(modifiers, { choices }) {
      const [leaning, opposite] = LEANINGS.filter((each) => choices[each]);
      return leaning && !opposite ? LEANING.with(modifiers, leaning) : modifiers;
    },

    dice(spec, modifiers) {
      const leaning = LEANING.get(modifiers);
      return leaning ? twice(spec, leaning) : spec;
    },
  },
};
