// What play changes on a character or creature. The system logs each change, and replays the log for an undo.
import { clamp } from "./engine";
import { type Modifier, SECONDS } from "./sheet";

/** When something runs out: by the world's clock, or after a round of a fight. Null for never. */
export type Ends = { time: number; inRounds: boolean } | { fight: string; round: number } | null;

export interface Condition {
  id: string;
  name: string;
  modifiers: Modifier[];
  ends: Ends;
  /** It lasts only while this caster concentrates on this card's spell. */
  heldBy: { caster: string; card: string } | null;
}

export interface Concentration {
  /** The id of the spell's card. */
  card: string;
  name: string;
  ends: Ends;
}

/** What has been used in one turn. */
export interface Turn {
  fight: string;
  round: number;
  points: number;
  halves: number;
  attacks: number;
  heads: number;
}

export type Play = {
  conditions: Condition[];
  /** At most one. It is a list because Foundry merges objects as it saves them. */
  concentration: Concentration[];
  /** For the latest few fights. */
  initiative: { fight: string; total: number }[];
  /** The latest only. `from` is the round of the turn whose point paid for it. */
  reaction: { fight: string; round: number; from: number }[];
  /** The latest two. */
  turns: Turn[];
  /** When their last long rest began, by the world's clock. */
  restedAt: number | null;
  /** The ids of items. */
  worn: string[];
  prepared: string[];
  packed: { item: string; container: string }[];
};

/** Vitality and Mana are kept as what is missing, so that a new maximum leaves the loss as it was. */
export type State = Play & { harm: number; temporary: number; manaSpent: number };

export const NO_PLAY: Play = {
  conditions: [],
  concentration: [],
  initiative: [],
  reaction: [],
  turns: [],
  restedAt: null,
  worn: [],
  prepared: [],
  packed: [],
};

/** A step holds every maximum that it needs, so that it replays alike whatever the sheet says by then. */
export type Step =
  | { type: "harm"; amount: number; max: number }
  | { type: "heal"; amount: number }
  | { type: "temporary"; amount: number }
  /** A negative amount restores it. */
  | { type: "spendMana"; amount: number; max: number }
  | { type: "addCondition"; condition: Condition }
  | { type: "removeConditions"; ids: string[] }
  | { type: "concentrate"; on: Concentration | null }
  | { type: "initiative"; fight: string; round: number; time: number; total: number }
  | { type: "act"; used: Turn }
  | { type: "react"; fight: string; round: number; from: number }
  | { type: "rest"; at: number }
  | { type: "wear"; item: string; on: boolean }
  | { type: "prepare"; item: string; on: boolean }
  /** With no container, it is taken out. */
  | { type: "pack"; item: string; container: string };

export function turnIn({ turns }: Pick<Play, "turns">, fight: string, round: number): Turn {
  const blank = { fight, round, points: 0, halves: 0, attacks: 0, heads: 0 };
  return turns.find((turn) => turn.fight === fight && turn.round === round) ?? blank;
}

function afterHarm(state: State, amount: number, max: number): State {
  const absorbed = clamp(state.temporary, 0, amount);
  const harm = clamp(Math.max(0, state.harm) + amount - absorbed, 0, max);
  return {
    ...state,
    harm,
    temporary: state.temporary - absorbed,
    concentration: harm < max ? state.concentration : [],
  };
}

function afterActing(state: State, used: Turn): State {
  const before = turnIn(state, used.fight, used.round);
  const turn = {
    ...before,
    points: before.points + used.points,
    halves: before.halves + used.halves,
    attacks: before.attacks + used.attacks,
    heads: before.heads + used.heads,
  };
  return { ...state, turns: [...state.turns.filter((other) => other !== before).slice(-1), turn] };
}

const FIGHTS_KEPT = 3;

/** A fight does not move the clock, so the rounds that something has left are counted in the fight from here on. */
function afterJoining(state: State, { fight, round, time, total }: Extract<Step, { type: "initiative" }>): State {
  const inFight = <Timed extends { ends: Ends }>(timed: Timed): Timed => {
    const { ends } = timed;
    const left = ends && "time" in ends && ends.inRounds ? Math.ceil((ends.time - time) / SECONDS.rounds) : 0;
    return left > 0 ? { ...timed, ends: { fight, round: round + left - 1 } } : timed;
  };
  const { conditions, concentration } = state;
  return {
    ...state,
    initiative: [...state.initiative, { fight, total }].slice(-FIGHTS_KEPT),
    conditions: conditions.map(inFight),
    concentration: concentration.map(inFight),
  };
}

function toggled(ids: readonly string[], id: string, on: boolean): string[] {
  return [...ids.filter((other) => other !== id), ...(on ? [id] : [])];
}

function afterStep(state: State, step: Step): State {
  switch (step.type) {
    case "harm":
      return afterHarm(state, step.amount, step.max);
    case "heal":
      return { ...state, harm: Math.max(0, state.harm - step.amount) };
    case "temporary":
      return { ...state, temporary: Math.max(state.temporary, step.amount) };
    case "spendMana":
      return { ...state, manaSpent: clamp(clamp(state.manaSpent, 0, step.max) + step.amount, 0, step.max) };
    case "addCondition":
      return { ...state, conditions: [...state.conditions, step.condition] };
    case "removeConditions":
      return { ...state, conditions: state.conditions.filter(({ id }) => !step.ids.includes(id)) };
    case "concentrate":
      return { ...state, concentration: step.on ? [step.on] : [] };
    case "initiative":
      return afterJoining(state, step);
    case "act":
      return afterActing(state, step.used);
    case "react":
      return { ...state, reaction: [{ fight: step.fight, round: step.round, from: step.from }] };
    case "rest":
      return { ...state, temporary: 0, restedAt: step.at };
    case "wear":
      return { ...state, worn: toggled(state.worn, step.item, step.on) };
    case "prepare":
      return { ...state, prepared: toggled(state.prepared, step.item, step.on) };
    case "pack": {
      const { item, container } = step;
      const others = state.packed.filter((entry) => entry.item !== item);
      return { ...state, packed: container ? [...others, { item, container }] : others };
    }
  }
}

export function applyChange(state: State, steps: readonly Step[]): State {
  return steps.reduce(afterStep, state);
}
