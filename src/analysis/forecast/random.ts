import { sum } from "../../rules/engine/numbers";
import type { Distribution } from "../../rules/model/dice";

export interface RandomSource {
  /** A whole number from 0 up to, but not including, `count`. */
  below(count: number): number;
  /** From 0 up to, but not including, 1. */
  fraction(): number;
}

/** An odd step near 2^32 / φ, so that the counter visits every value before it repeats. */
const STEP = 0x9e3779b9;

/** The finalizer of MurmurHash3: neighboring inputs give unrelated outputs. */
function scrambled(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

export class SeededRandom implements RandomSource {
  #counter: number;

  /** Each fight has its own sequence, so its result does not depend on the fights played before it. */
  constructor(seed: number, fight: number) {
    this.#counter = scrambled(scrambled(seed + STEP) + fight);
  }

  fraction(): number {
    this.#counter = (this.#counter + STEP) | 0;
    return (scrambled(this.#counter) >>> 0) / 2 ** 32;
  }

  below(count: number): number {
    return Math.floor(this.fraction() * count);
  }
}

/** Returns a function that draws a random total from the distribution. */
export function samplerOf(distribution: Distribution): (random: RandomSource) => number {
  const totals = [...distribution.keys()];
  const ways = [...distribution.values()];
  const cumulative = ways.map((_, index) => sum(ways.slice(0, index + 1)) / sum(ways));
  return (random) => {
    const drawn = random.fraction();
    let index = 0;
    while (drawn >= (cumulative[index] ?? 1)) index++;
    return totals[index] ?? 0;
  };
}
