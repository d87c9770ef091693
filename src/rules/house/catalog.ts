// Every house rule, in the order in which they apply. Its words are `FM.House.<id>`.
import type { HouseChoice, HouseSettings } from "./points";

export const THEMES = ["dice", "harm", "arms", "turns", "story"] as const;

export interface Listing {
  id: string;
  theme: (typeof THEMES)[number];
  /** The values that each of its settings can take, the usual one first. */
  settings?: Record<string, readonly string[]>;
  /** Switches that cannot be on with it. Each pair is listed once. */
  clashes?: readonly string[];
  needs?: string;
}

export const CATALOG: readonly Listing[] = [
  { id: "skillLists", theme: "dice", settings: { list: ["caper", "mech", "fieldManual", "own"] } },
  { id: "explosives", theme: "arms" },
  { id: "standoff", theme: "arms" },
  { id: "primaryWeapon", theme: "arms" },
  { id: "weapons", theme: "harm" },
  { id: "scale", theme: "harm", settings: { gives: ["bonus", "harm", "both"] } },
  { id: "stress", theme: "harm" },
  { id: "quickConflict", theme: "harm", clashes: ["weapons", "stress", "wounds"] },
  { id: "dicePool", theme: "dice", settings: { hit: ["6", "5", "7", "8", "9"] } },
  { id: "advantage", theme: "dice" },
  { id: "extendedContest", theme: "dice" },
  { id: "alternating", theme: "turns", clashes: ["popcorn", "approachOrder"] },
  { id: "approachOrder", theme: "turns", clashes: ["popcorn"], needs: "dicePool" },
  { id: "timer", theme: "turns", settings: { seconds: ["60", "30", "90", "120", "180"] } },
  { id: "compels", theme: "story" },
  { id: "absent", theme: "story" },
  { id: "cash", theme: "story" },
  { id: "story", theme: "story" },
];

/** Each names all that it has on, among the house rules and the manual's options. */
export const PRESETS: Record<string, Record<string, HouseSettings>> = {
  byTheBook: {},
  firstSession: { firstSession: {} },
  gritty: { weapons: {}, stress: {}, wounds: {}, conceding: {}, compels: {} },
  caper: {
    skillLists: { list: "caper" },
    compels: {},
    absent: {},
    cash: {},
    primaryWeapon: {},
    explosives: {},
    standoff: {},
    story: {},
  },
  mech: { skillLists: { list: "mech" }, dicePool: {}, approachOrder: {}, scale: { gives: "both" } },
};

export interface Misfit {
  reason: "clash" | "needs";
  one: string;
  other: string;
}

export function misfitsAmong(on: ReadonlySet<string>): Misfit[] {
  return CATALOG.filter(({ id }) => on.has(id)).flatMap(({ id: one, clashes = [], needs }): Misfit[] => [
    ...clashes.filter((other) => on.has(other)).map((other) => ({ reason: "clash" as const, one, other })),
    ...(needs && !on.has(needs) ? [{ reason: "needs" as const, one, other: needs }] : []),
  ]);
}

/** With the usual value for any setting that is missing or is none of its values. */
export function settingsFor({ settings = {} }: Listing, stored: HouseSettings = {}): HouseSettings {
  const known = Object.entries(settings).map(([key, values]) => [
    key,
    values.find((value) => value === String(stored[key])) ?? values[0],
  ]);
  return { ...stored, ...Object.fromEntries(known) };
}

/** A setting that is named after one of another's values holds that value's details. Cards copy it only while it is chosen. */
function inEffect(listing: Listing, stored?: HouseSettings): HouseSettings {
  const settings = settingsFor(listing, stored);
  const unchosen = Object.entries(listing.settings ?? {}).flatMap(([key, values]) =>
    values.filter((value) => value !== settings[key]),
  );
  return Object.fromEntries(Object.entries(settings).filter(([key]) => !unchosen.includes(key)));
}

/** A macro can store switches that the window would refuse. Of two that clash, the one that lists the clash gives way. */
export function choicesFrom(stored: readonly (HouseChoice & { on: boolean })[]): HouseChoice[] {
  const on = new Set(stored.flatMap(({ id, on: isOn }) => (isOn ? id : [])));
  for (const { one } of misfitsAmong(on)) on.delete(one);
  const entries = CATALOG.filter(({ id }) => on.has(id));
  return entries.map((entry) => ({
    id: entry.id,
    settings: inEffect(entry, stored.find(({ id }) => id === entry.id)?.settings),
  }));
}
