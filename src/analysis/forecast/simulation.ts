import { isBroken, isOut } from "../../rules/characters/character";
import { sum } from "../../rules/engine/numbers";
import type { Character } from "../../rules/model/character";
import { assuming, type Assumptions } from "./assumptions";
import { SeededLuck } from "./random";
import { Skirmish } from "./skirmish";

export interface RoundShare {
  round: number;
  /** The shares of all fights that were won, and lost, in this round. */
  won: number;
  lost: number;
}

/** Chances are from 0 to 1. The true figure is within its error of the one given 19 times in 20. */
export interface Forecast {
  fights: number;
  won: number;
  lost: number;
  unfinished: number;
  /** The error of a chance near one half. That of any other is smaller. */
  error: number;
  /** From round 0, for a fight that is over already, up to the limit. */
  byRound: RoundShare[];
  /** Of the fights that finished; null if none did. Four in five take from `fewest` to `most` rounds. */
  rounds: { mean: number; error: number; median: number; fewest: number; most: number } | null;
  /** In the order given: the chances of ending the fight out, and broken. */
  heroes: { uuid: string; out: number; broken: number }[];
}

/** A normal estimate is within this many standard errors 95% of the time. */
const STANDARD_ERRORS = 1.96;

function roundsFrom(counts: readonly number[]): Forecast["rounds"] {
  const finished = sum(counts);
  if (finished === 0) return null;
  const mean = sum(counts.map((count, round) => count * round)) / finished;
  const variance = sum(counts.map((count, round) => count * (round - mean) ** 2)) / finished;
  const reaching = (share: number): number =>
    counts.findIndex((_, round) => sum(counts.slice(0, round + 1)) >= share * finished);
  const error = STANDARD_ERRORS * Math.sqrt(variance / finished);
  return { mean, error, median: reaching(0.5), fewest: reaching(0.1), most: reaching(0.9) };
}

/** A forecast that is made a few fights at a time. How they are shared out makes no difference to it. */
export class Simulation {
  readonly #assumed: Assumptions;
  readonly #skirmish: Skirmish;
  readonly #endings: RoundShare[];
  readonly #fates: { hero: Character; out: number; broken: number }[];
  #played = 0;

  constructor(heroes: readonly Character[], opposition: readonly Character[], assumptions: Partial<Assumptions> = {}) {
    if (heroes.length === 0 || opposition.length === 0)
      throw new RangeError("A forecast needs a hero and some opposition.");
    this.#assumed = assuming(assumptions);
    this.#skirmish = new Skirmish(heroes, opposition, this.#assumed);
    this.#endings = Array.from({ length: this.#assumed.roundLimit + 1 }, (_, round) => ({ round, won: 0, lost: 0 }));
    this.#fates = this.#skirmish.heroes.map((hero) => ({ hero, out: 0, broken: 0 }));
  }

  get done(): boolean {
    return this.#played === this.#assumed.fights;
  }

  /** Plays up to this many more fights. */
  advance(fights: number): void {
    for (let left = fights; left > 0 && !this.done; left--) {
      const { winner, rounds } = this.#skirmish.play(new SeededLuck(this.#assumed.seed, this.#played++));
      const ending = this.#endings[rounds];
      if (winner && ending) ending[winner === "heroes" ? "won" : "lost"]++;
      for (const fate of this.#fates) {
        if (isOut(fate.hero)) fate.out++;
        if (isBroken(fate.hero)) fate.broken++;
      }
    }
  }

  /** Plays whatever fights are left. */
  finish(): Forecast {
    this.advance(Infinity);
    const fights = this.#played;
    const wins = sum(this.#endings.map(({ won }) => won));
    const losses = sum(this.#endings.map(({ lost }) => lost));
    return {
      fights,
      won: wins / fights,
      lost: losses / fights,
      unfinished: (fights - wins - losses) / fights,
      error: (STANDARD_ERRORS * 0.5) / Math.sqrt(fights),
      byRound: this.#endings.map(({ round, won, lost }) => ({ round, won: won / fights, lost: lost / fights })),
      rounds: roundsFrom(this.#endings.map(({ won, lost }) => won + lost)),
      heroes: this.#fates.map(({ hero, out, broken }) => ({
        uuid: hero.uuid,
        out: out / fights,
        broken: broken / fights,
      })),
    };
  }
}
