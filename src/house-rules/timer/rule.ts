// A turn timer. It is saved only when it starts or stops. No rule reads it, so running out never costs a turn.
import { requireGM } from "../../rules/engine/guards";
import type { RuleDefinition } from "../../rules/engine/hooks";
import { clamp } from "../../rules/engine/numbers";
import { refuse } from "../../rules/engine/refusal";
import { type HandlersFor, type NoDetails, RuleKey } from "../../rules/engine/rule-key";
import { RuleStateKey } from "../../rules/engine/rule-state";
import type { Fight } from "../../rules/model/fight";
import type { RuleSettings } from "../../rules/model/options";
import type { CommandContext, CommandResult, Table } from "../../rules/model/table";
import { upNow } from "../../rules/scenes/turns";

export interface TimerCommands {
  start: NoDetails;
  pause: NoDetails;
  restart: NoDetails;
  stop: NoDetails;
  /** Automatic: resets the timer when the turn changes. */
  follow: NoDetails;
}

export const TIMER = new RuleKey<TimerCommands>("timer");

/** Times are in milliseconds, on a clock that every screen shares. */
export interface Timer {
  state: "idle" | "running" | "paused";
  /** How much time had been used by `since`. */
  spent: number;
  since: number;
  /** Identify the fights and the turn that it was last reset for. Both are empty outside a fight. */
  fights: string;
  turn: string;
}

const STATE = new RuleStateKey<Timer>("timer");
const IDLE: Timer = { state: "idle", spent: 0, since: 0, fights: "", turn: "" };
/** Clients' readings of the server's clock differ a little. If it is further behind than this, the clock was reset. */
const CLOCK_SLACK = 5000;

export function timerOf(table: Table): Timer {
  return STATE.latest(table.records()) ?? IDLE;
}

export function lengthOf({ seconds }: RuleSettings): number {
  return Number(seconds) * 1000;
}

/** `since` is null while the timer is stopped. */
export function timeLeft(left: number, since: number | null, now: number): number {
  const elapsed = since === null ? 0 : now - since;
  return clamp(left - elapsed, 0, Math.max(0, left));
}

function fightsOfParty(table: Table): Fight[] {
  const fights = table.party().flatMap(({ uuid }) => table.fightOf(uuid) ?? []);
  return [...new Map(fights.map((fight) => [fight.id, fight])).values()];
}

/** A string that changes whenever the turn does. */
function turnKeyOf(fight: Fight, table: Table): string {
  const turnsTaken = fight.marks.filter(({ round }) => round === fight.round).length;
  const up = upNow(fight, table).map(({ uuid }) => uuid);
  return [fight.round, turnsTaken, up.join()].join();
}

/** The timer as it should now be; undefined if it is up to date. A pause lasts for the rest of the fight. */
function updatedTimer(table: Table, now: number): Timer | undefined {
  const timer = timerOf(table);
  const current = fightsOfParty(table);
  const fights = current.map(({ id }) => id).join();
  const turn = current.map((fight) => turnKeyOf(fight, table)).join();
  if (timer.fights === fights && timer.turn === turn) {
    const wasClockReset = timer.state === "running" && timer.since > now + CLOCK_SLACK;
    return wasClockReset ? { ...timer, since: now } : undefined;
  }

  const reset = { spent: 0, since: now, fights, turn };
  if (timer.state === "paused" && timer.fights === fights) return { state: "paused", ...reset };
  const isAnyoneUp = current.some((fight) => upNow(fight, table).length > 0);
  return { state: isAnyoneUp ? "running" : "idle", ...reset };
}

function timerCommands(now: () => number): HandlersFor<TimerCommands> {
  const requireTimer = ({ table, sender }: CommandContext): Timer => {
    requireGM(sender);
    return timerOf(table);
  };
  const save = (timer: Timer): CommandResult => ({
    effects: [STATE.recordForTable(STATE.key, { ...timer, since: now() })],
  });

  return {
    start(context) {
      const timer = requireTimer(context);
      if (timer.state === "running") refuse("alreadyDone");
      return save({ ...timer, state: "running" });
    },
    pause(context) {
      const timer = requireTimer(context);
      if (timer.state !== "running") refuse("alreadyDone");
      return save({ ...timer, state: "paused", spent: timer.spent + Math.max(0, now() - timer.since) });
    },
    restart(context) {
      return save({ ...requireTimer(context), state: "running", spent: 0 });
    },
    stop(context) {
      const timer = requireTimer(context);
      if (timer.state === "idle") refuse("alreadyDone");
      return save({ ...timer, state: "idle", spent: 0 });
    },
    follow({ table, sender }) {
      requireGM(sender);
      return save(updatedTimer(table, now()) ?? refuse("alreadyDone"));
    },
  };
}

/** `now` reads a clock that every screen shares. */
export function timerOn(now: () => number): RuleDefinition {
  return {
    id: TIMER.id,
    theme: "turns",
    anyGame: true,
    settings: { seconds: ["60", "30", "90", "120", "180"] },
    rule: {
      inForecast: true,
      automaticCommands: (table) => (updatedTimer(table, now()) ? [TIMER.command("follow", {})] : []),
      commands: timerCommands(now),
    },
  };
}
