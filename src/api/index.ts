// game.system.api. Macros and modules written against it must keep working: add to it, and change nothing.
import { parseStatLines } from "../features/stat-lines/parse";
import { table } from "../platform/world/table";
import type { ActiveRule } from "../rules/model/options";
import { commands } from "./commands";
import { registerHooks } from "./hooks";
import { type Named, odds, setups, zoneOfActor } from "./queries";
import { registerHouseRule } from "./register-house-rule";
import { resultOf } from "./result";

export const api = {
  ...commands,
  odds,
  setups,
  zoneOf: zoneOfActor,
  clocks: (): (Named & { size: number; filled: number })[] =>
    table.clocks().map(({ id, name, size, ticks }) => ({ id, name, size, filled: ticks.length })),
  houseRules: (): ActiveRule[] => structuredClone(table.options.house),
  parseStatLines,
  result: resultOf,
  registerHouseRule,
};

export function registerApi(): void {
  Object.assign(game.system, { api });
  registerHooks();
}
