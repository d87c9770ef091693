// game.system.api. Macros written against it must keep working: add to it, and change nothing.
import { table } from "../../platform/table";
import type { HouseChoice } from "../../rules/house/points";
import { type Named, odds, setups, zoneOfActor } from "./questions";

type Commands = typeof import("./commands").commands;

const COMMANDS = [
  "roll",
  "openRoll",
  "requestRoll",
  "askForHelp",
  "rollPressure",
  "useKnack",
  "workRitual",
  "fullDefense",
  "concede",
  "giveSetup",
  "removeSetup",
  "startFight",
  "endTurn",
  "unmarkTurn",
  "pickNext",
  "announceScene",
  "addClock",
  "tickClock",
  "untickClock",
  "removeClock",
  "giveChips",
  "startSession",
  "closeSession",
  "endScene",
  "endAct",
] as const satisfies (keyof Commands)[];

function onDemand(name: keyof Commands): (...given: never[]) => Promise<unknown> {
  // A macro's arguments are unchecked, and each command checks its own.
  return async (...given) => ((await import("./commands")).commands[name] as (...given: never[]) => unknown)(...given);
}

type Reader = typeof import("../../platform/stat-lines").parseStatLines;
type Parsed = ReturnType<Reader>;

let reader: Reader | undefined;

/** A GM's tab fetches it as it starts, and so answers at once. A player should not have to download it. */
export async function fetchReader(): Promise<Reader> {
  return (reader ??= (await import("../../platform/stat-lines")).parseStatLines);
}

export const api = {
  ...Object.fromEntries(COMMANDS.map((name) => [name, onDemand(name)])),
  odds,
  setups,
  zoneOf: zoneOfActor,
  clocks: (): (Named & { size: number; filled: number })[] =>
    table.clocks().map(({ id, name, size, ticks }) => ({ id, name, size, filled: ticks.length })),
  houseRules: (): HouseChoice[] => structuredClone(table.options.house),
  parseStatLines: (text: string): Parsed | Promise<Parsed> =>
    reader?.(text) ?? fetchReader().then((parse) => parse(text)),
};
