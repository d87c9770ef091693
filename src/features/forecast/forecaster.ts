// Keeps a forecast current without holding up the interface.
import { type Assumptions, type Forecast, Simulation } from "../../analysis/forecast";
import { fighterFrom } from "../../analysis/forecast/skirmish";
import type { Character } from "../../rules/model/character";

export interface Matchup {
  heroes: Character[];
  opposition: Character[];
  assumptions: Assumptions;
}

/** Well within one frame. */
const SLICE_MS = 8;
const FIGHTS_BETWEEN_CLOCK_READINGS = 10;

/** The same for two matchups that differ only in what no fight depends on. */
function fingerprintOf({ heroes, opposition, assumptions }: Matchup): string {
  const bare = (one: Character): Character => ({
    ...fighterFrom(one),
    name: "",
    img: "",
    chips: assumptions.chips ? one.chips : 0,
  });
  return JSON.stringify([heroes.map(bare), opposition.map(bare), assumptions]);
}

export class Forecaster {
  /** The latest to finish. While `busy`, it is of an earlier matchup. */
  latest: Forecast | null = null;
  #fingerprint = "";
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onFinish: () => void) {}

  get busy(): boolean {
    return this.#timer !== undefined;
  }

  /** Drops any run for another matchup. Null stops, and forgets the last answer. */
  follow(matchup: Matchup | null): void {
    const fingerprint = matchup ? fingerprintOf(matchup) : "";
    if (fingerprint === this.#fingerprint) return;
    this.#fingerprint = fingerprint;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (matchup) this.#schedule(new Simulation(matchup.heroes, matchup.opposition, matchup.assumptions));
    else this.latest = null;
  }

  #schedule(simulation: Simulation): void {
    this.#timer = setTimeout(() => {
      const deadline = performance.now() + SLICE_MS;
      do simulation.advance(FIGHTS_BETWEEN_CLOCK_READINGS);
      while (!simulation.done && performance.now() < deadline);
      if (!simulation.done) return this.#schedule(simulation);
      this.#timer = undefined;
      this.latest = simulation.finish();
      this.onFinish();
    });
  }
}
