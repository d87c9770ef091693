// How each evening's table is arranged. A new world setting that changes the rules is chosen here.
import { CATALOG } from "../../src/rules/engine/switches";
import { MANUAL_OPTIONS } from "../../src/rules/options";
import type { Chance } from "./chance";

export interface Arrangements {
  generation: 13 | 14;
  /** Results wait for 3D dice to land. */
  diceShow: boolean;
  /** World settings by key. The GM sets them before the cast is made. */
  settings: Record<string, unknown>;
}

export function chooseSwitches(chance: Chance) {
  const share = chance.pick([0.25, 0.5, 0.8]);
  return CATALOG.map(({ id, settings = {} }) => ({
    id,
    on: chance.odds(share),
    settings: Object.fromEntries(Object.entries(settings).map(([key, values]) => [key, chance.pick(values)])),
  }));
}

export function chooseArrangements(chance: Chance): Arrangements {
  const settings = Object.fromEntries(Object.keys(MANUAL_OPTIONS).map((option) => [option, chance.odds(0.5)]));
  const houseRules = { rules: chance.odds(0.5) ? chooseSwitches(chance) : [] };
  return { settings: { ...settings, houseRules }, generation: chance.pick([13, 14]), diceShow: chance.odds(0.25) };
}
