// Advantage and disadvantage: roll twice, and keep the better or the worse.
import type { DiceKit, Face } from "../../dice";
import { sum } from "../../numbers";
import type { RuleMaker } from "../points";
import { Slot } from "../slots";

export const LEANINGS = ["advantage", "disadvantage"] as const;
type Leaning = (typeof LEANINGS)[number];

export const LEANING = new Slot<Leaning>("advantage");

function twice({ formula, spread, words, read }: DiceKit, leaning: Leaning): DiceKit {
  const keep = leaning === "advantage" ? Math.max : Math.min;
  const kept = new Map<number, number>();
  for (const [one, ways] of spread) {
    for (const [other, otherWays] of spread)
      kept.set(keep(one, other), (kept.get(keep(one, other)) ?? 0) + ways * otherWays);
  }
  const facesOf = read ?? ((faces: number[]): Face[] => faces.map((worth) => ({ worth, label: "", aside: false })));
  const worthOf = (faces: Face[]): number => sum(faces.map(({ worth }) => worth));
  return {
    formula: `{${formula},${formula}}${leaning === "advantage" ? "kh" : "kl"}`,
    spread: kept,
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

export const advantage: RuleMaker = () => ({
  footing(footing, { choices }) {
    const [leaning, opposite] = LEANINGS.filter((each) => choices[each]);
    return leaning && !opposite ? LEANING.on(footing, leaning) : footing;
  },

  dice(kit, footing) {
    const leaning = LEANING.in(footing);
    return leaning ? twice(kit, leaning) : kit;
  },
});
