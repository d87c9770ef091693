// Keeps a forecast current without holding up the interface.
import { dequal } from "dequal";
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

/** A copy without what the simulation ignores, so that renaming a hero, say, does not start it again. */
function simulationInputs({ heroes, opposition, assumptions }: Matchup): Matchup {
  const bare = (one: Character): Character => ({
    ...fighterFrom(one),
    name: "",
    img: "",
    chips: assumptions.chips ? one.chips : 0,
  });
  return structuredClone({ heroes: heroes.map(bare), opposition: opposition.map(bare), assumptions });
}

export class Forecaster {
  /** The latest to finish. While `busy`, it is of an earlier matchup. */
  latest: Forecast | null = null;
  #inputs: Matchup | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onFinish: () => void) {}

  get busy(): boolean {
    return this.#timer !== undefined;
  }

  /** Starts simulating this matchup, unless it is the current one. Null stops the simulation and clears `latest`. */
  follow(matchup: Matchup | null): void {
    const inputs = matchup ? simulationInputs(matchup) : null;
    if (dequal(inputs, this.#inputs)) return;
    this.#inputs = inputs;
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
