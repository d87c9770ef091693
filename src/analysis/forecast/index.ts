import type { Character } from "../../rules/model/character";
import type { Assumptions } from "./assumptions";
import { type Forecast, Simulation } from "./simulation";

export { type Assumptions, USUAL_ASSUMPTIONS } from "./assumptions";
export { type Forecast, Simulation } from "./simulation";

/**
 * Plays the fight many times from the pools as they stand, heroes first. The same arguments give the same answer.
 *
 * Each hero makes the attack that would beat an enemy soonest, and keeps fighting when broken. The heroes win when
 * every enemy but the pressures is out or broken, and lose when every hero is out. Setups, Knacks, teamwork, wounds and
 * zones are ignored.
 *
 *     forecast(party, [captain, crew], { conditionRounds: { [captain.uuid]: 3 }, chips: true }).won
 */
export function forecast(
  heroes: readonly Character[],
  opposition: readonly Character[],
  assumptions: Partial<Assumptions> = {},
): Forecast {
  return new Simulation(heroes, opposition, assumptions).finish();
}
