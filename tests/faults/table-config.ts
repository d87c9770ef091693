// The Foundry generation and world settings of each simulated table.
import { GAMES, PRESETS } from "../../src/house-rules/presets";
import { CORE_OPTIONS } from "../../src/data/settings/table-options";
import { SHIPPED, SWITCHED } from "../house/shipped";
import type { SeededChoices } from "./seeded-choices";

export interface TableConfig {
  generation: 13 | 14;
  /** Results wait for 3D dice to land. */
  diceShow: boolean;
  /** World settings by key. The GM sets them before the actors are created. */
  settings: Record<string, unknown>;
  /** An add-on module that is active. */
  module?: { manifest: object; language: object; run: (globals: object) => unknown };
}

export function chooseSwitches(chance: SeededChoices) {
  const share = chance.pick([0.25, 0.5, 0.8]);
  return SWITCHED.map(({ id, settings = {} }) => ({
    id,
    on: chance.odds(share),
    settings: Object.fromEntries(Object.entries(settings).map(([key, values]) => [key, chance.pick(values)])),
  }));
}

/** One of the Fate games, with the manual's own skills, which the commands are written for. */
export function settingsOfGame(game: string) {
  const { skillLists: _list, popcorn, conceding, ...switches } = PRESETS[game];
  const rules = Object.entries(switches).map(([id, settings]) => ({ id, on: true, settings }));
  return { houseRules: { rules }, popcorn: Boolean(popcorn), conceding: Boolean(conceding), wounds: false };
}

export function chooseTableConfig(chance: SeededChoices): TableConfig {
  const options = [...CORE_OPTIONS, ...SHIPPED.filter(({ ownSetting }) => ownSetting).map(({ id }) => id)];
  const settings = Object.fromEntries(options.map((option) => [option, chance.odds(0.5)]));
  const houseRules = { rules: chance.odds(0.5) ? chooseSwitches(chance) : [] };
  const game = chance.odds(0.25) ? settingsOfGame(chance.pick(GAMES)) : {};
  return {
    settings: { ...settings, houseRules, ...game },
    generation: chance.pick([13, 14]),
    diceShow: chance.odds(0.25),
  };
}
