// What each function of a house rule must return. Only what the system computes with or stores is checked.
import * as z from "zod/mini";
import type { HouseRule } from "../rules/engine/hooks";
import { OPERATIONS, TRACKS } from "../rules/model/pool";
import { BONUS_SOURCES } from "../rules/model/roll";
import type { HouseRuleView } from "../ui/blocks/view";

/** The names of an interface's functions. */
type FunctionsOf<Shape> = {
  [Name in keyof Shape]-?: NonNullable<Shape[Name]> extends (...args: never[]) => unknown ? Name : never;
}[keyof Shape];

const name = z.string().check(z.minLength(1));
const words = z.object({ key: name });
const ruleState = z.array(z.object({ key: name }));
const pool = z.object({ value: z.int() });
/** A hero who is still being built has an empty UUID. */
const character = z.object({ uuid: z.string(), grit: pool, resolve: pool });

const effect = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("track"),
    id: name,
    actor: name,
    track: z.enum(TRACKS),
    operation: z.enum(OPERATIONS),
    amount: z.int(),
  }),
  z.object({ kind: z.literal("note"), id: name, actor: z.optional(name), note: z.object({ key: name }) }),
  z.object({ kind: z.literal("state"), id: name, actor: name }),
  z.object({ kind: z.literal("time"), id: name, from: z.number(), to: z.number() }),
  z.object({
    kind: z.enum([
      "hold",
      "use",
      "wound",
      "scene",
      "turn",
      "order",
      "clock",
      "tick",
      "fact",
      "roll",
      "question",
      "session",
    ]),
    id: name,
  }),
]);

/** In a ledger, the second of two changes with one id would replace the first. */
function haveOwnIds(list: { kind: string; id: string }[]): boolean {
  const ids = list.filter(({ kind }) => kind === "track" || kind === "state").map(({ id }) => id);
  return new Set(ids).size === ids.length;
}

const effects = z.array(effect).check(z.refine(haveOwnIds, "Two effects have the same id"));

const card = z
  .object({ id: name, type: name, rule: z.optional(name), effects: z.optional(effects) })
  .check(z.refine(({ type, rule }) => type !== "house" || rule !== undefined, "newHouseCard takes a RuleKey"));

const waitingItems = z.array(
  z.object({ kind: name, card: z.string(), who: z.nullable(z.object({ uuid: z.string(), name: z.string() })) }),
);

export const COMMAND_RESULT = z
  .object({ card: z.optional(card), effects: z.optional(effects) })
  .check(z.refine((result) => !result.card !== !result.effects, "Return either { card } or { effects }"));

export const RULE_RESULTS: Record<FunctionsOf<HouseRule>, z.ZodMiniType> = {
  traits: z.array(z.object({ key: name, lowest: z.int(), highest: z.int(), usual: z.int() })),
  character,
  modifiers: z.object({
    skill: z.string(),
    rating: z.nullable(z.int()),
    bonuses: z.array(z.object({ source: z.enum(BONUS_SOURCES), value: z.int(), id: z.string() })),
    house: ruleState,
  }),
  dice: z.object({ formula: name, distribution: z.instanceof(Map), words: z.array(words) }),
  allowsManyTargets: z.boolean(),
  response: z.object({ who: z.object({ uuid: z.string() }), skills: z.array(z.string()), house: ruleState }),
  attackTotal: z.int(),
  hit: z.object({
    margin: z.int(),
    landed: z.boolean(),
    damage: z.int(),
    headline: z.optional(words),
    notes: z.array(words),
  }),
  poolAfterHits: z.number(),
  endurance: z.object({ key: z.string(), standing: z.int(), left: z.int(), injuries: z.int() }),
  directHarm: z.optional(z.union([effect, effects])),
  texts: z.array(z.object({ key: name })),
  importedHarm: z.optional(
    z.object({
      records: z.array(z.object({ id: name, key: name })),
      boxes: z.array(z.nullable(z.int())),
      isPlaced: z.array(z.boolean()),
    }),
  ),
  buildWarnings: z.array(z.object({ reason: name })),
  sessionChips: z.int(),
  offersKnack: z.boolean(),
  additions: z.object({ effects, notes: z.array(words) }),
  rollCard: card,
  effects,
  upNow: z.array(character),
  trackerPlace: z.number(),
  waitingOnCard: waitingItems,
  waiting: waitingItems,
  check: z.unknown(),
  automaticCommands: z.array(z.object({ rule: name, act: name })),
  applyChange: z.object({}),
};

const labelledText = z.object({ label: z.string(), text: z.string() });
const buttons = z.array(z.object({ act: name, label: z.string() }));
const blocks = z.array(z.object({ facts: z.optional(z.array(labelledText)), buttons: z.optional(buttons) }));

/** `init` and `editSettings` are left out, because nothing is drawn from what they return. */
export const VIEW_RESULTS: Record<Exclude<FunctionsOf<HouseRuleView>, "init" | "editSettings">, z.ZodMiniType> = {
  vitals: blocks,
  skills: blocks,
  notes: blocks,
  pool: blocks,
  pools: blocks,
  knackFields: blocks,
  knackTerms: z.string(),
  choices: blocks,
  dice: blocks,
  response: blocks,
  roll: blocks,
  row: blocks,
  strip: blocks,
  waiting: blocks,
  sheetButtons: buttons,
  rowButtons: buttons,
  card: z.object({ title: z.string(), blocks }),
  hiddenCard: z.object({ title: z.string(), blocks }),
  dock: blocks,
  drawer: blocks,
  round: z.object({ turn: z.string(), waiting: z.array(character), hint: z.string() }),
  printedRules: z.array(z.object({ term: z.string(), text: z.string() })),
};
