// One roll of the twenty-sided die, and its odds.
import type { CommandContext, Table } from "field-manual-1931";
import type { Being } from "./being";
import { engine, sum } from "./engine";
import type { Skill } from "./skills";
import { Stats } from "./stats";

export const EDGES = ["none", "advantage", "disadvantage"] as const;
export type Edge = (typeof EDGES)[number];

/** Its label is `FM.D20.Term.<key>`. */
export interface Term {
  key: string;
  value: number;
}

/** A roll before the die. */
export interface Plan {
  terms: Term[];
  edge: Edge;
}

export interface D20Roll extends Plan {
  faces: number[];
  natural: number;
  total: number;
}

/** What the roller says about the situation. */
export interface Situation {
  advantage?: boolean;
  disadvantage?: boolean;
  modifier?: number;
}

/** For those who are made to roll by someone else's command. */
export interface TheirEdge {
  theirEdge?: Edge;
}

export function theirSituation({ theirEdge }: TheirEdge): Situation {
  const edge = engine.oneOf(theirEdge ?? "none", EDGES);
  return edge === "none" ? {} : { [edge]: true };
}

/** What a card says of a roll, with what its roller adds. */
export function joinSituations(onCard: Situation | undefined, added: Situation): Situation {
  return {
    advantage: Boolean(onCard?.advantage || added.advantage),
    disadvantage: Boolean(onCard?.disadvantage || added.disadvantage),
    modifier: (onCard?.modifier ?? 0) + engine.wholeNumber(added.modifier ?? 0),
  };
}

/** However many sources there are of each, one of each cancels. */
export function edgeOf(advantage: boolean, disadvantage: boolean): Edge {
  if (advantage === disadvantage) return "none";
  return advantage ? "advantage" : "disadvantage";
}

export function planFor(being: Being, skill: Skill, situation: Situation, table: Table, more: Term[] = []): Plan {
  const stats = new Stats(being, table);
  const { essence, training, modifier } = stats.partsOf(skill);
  const own =
    essence === null
      ? [{ key: "fixed", value: training }]
      : [
          { key: skill.essence, value: essence },
          { key: "training", value: training },
        ];
  const added = [
    { key: "modifiers", value: modifier },
    ...more,
    { key: "situation", value: engine.wholeNumber(situation.modifier ?? 0) },
  ];
  const isUnskilled = !skill.innate && !stats.isTrained(skill);
  return {
    terms: [...own, ...added].filter(({ value }) => value !== 0),
    edge: edgeOf(Boolean(situation.advantage), Boolean(situation.disadvantage) || isUnskilled),
  };
}

export function bonusOf({ terms }: Pick<Plan, "terms">): number {
  return sum(terms.map(({ value }) => value));
}

export function rollD20({ rollDice }: CommandContext, plan: Plan): D20Roll {
  const faces = rollDice(plan.edge === "none" ? "1d20" : "2d20");
  const natural = plan.edge === "disadvantage" ? Math.min(...faces) : Math.max(...faces);
  return { ...plan, faces, natural, total: natural + bonusOf(plan) };
}

const FACES = Array.from({ length: 20 }, (_, index) => index + 1);
const PAIRS = FACES.length ** 2;

/** Of the 400 ways that two dice can fall, those in which this face counts. */
function waysFor(face: number, edge: Edge): number {
  if (edge === "none") return FACES.length;
  return 2 * (edge === "advantage" ? face : FACES.length + 1 - face) - 1;
}

export function chanceThat(edge: Edge, test: (natural: number) => boolean): number {
  return sum(FACES.filter(test).map((face) => waysFor(face, edge))) / PAIRS;
}

export function chanceToMeet(plan: Plan, dc: number): number {
  return chanceThat(plan.edge, (natural) => natural + bonusOf(plan) >= dc);
}

/** The chance that the first side's margin is at least `bar`. */
export function chanceInContest(first: Plan, second: Plan, bar: number): number {
  const chances = FACES.map((face) => waysFor(face, second.edge) * chanceToMeet(first, face + bonusOf(second) + bar));
  return sum(chances) / PAIRS;
}
