// A turn timer. It is written only when it starts or stops, and nothing in the game reads it, so it cannot take a turn.
import { requireGM } from "../../rules/engine/guards";
import type { HouseRule, RuleDefinition } from "../../rules/engine/hooks";
import { clamp } from "../../rules/engine/numbers";
import { refuse } from "../../rules/engine/refusal";
import { RuleKey } from "../../rules/engine/rule-key";
import { RuleStateKey } from "../../rules/engine/rule-state";
import type { Fight } from "../../rules/model/fight";
import type { RuleSettings } from "../../rules/model/options";
import type { CommandContext, CommandResult, Table } from "../../rules/model/table";
import { upNow } from "../../rules/scenes/turns";

/** Times are in milliseconds, on a clock that every screen shares. */
export interface Timer {
  state: "idle" | "running" | "paused";
  /** How much had run off by `since`. */
  spent: number;
  since: number;
  /** The fights, and the point in them, that it was last set for. Empty outside a fight. */
  fights: string;
  turn: string;
}

const STATE = new RuleStateKey<Timer>("timer");
const AT_REST: Timer = { state: "idle", spent: 0, since: 0, fights: "", turn: "" };
/** Two screens' readings of the shared clock differ a little. One that is further behind than this has been reset. */
const CLOCK_SLACK = 5000;

export function timerOf(table: Table): Timer {
  return STATE.latest(table.records()) ?? AT_REST;
}

export function lengthOf({ seconds }: RuleSettings): number {
  return Number(seconds) * 1000;
}

/** `since` is null while the timer stands still. */
export function timeLeft(left: number, since: number | null, now: number): number {
  return clamp(left - (now - (since ?? now)), 0, Math.max(0, left));
}

function fightsOfParty(table: Table): Fight[] {
  const fights = table.party().flatMap(({ uuid }) => table.fightOf(uuid) ?? []);
  return [...new Map(fights.map((fight) => [fight.id, fight])).values()];
}

/** What the timer must become now that play has passed, if it has. The GM's pause holds for the rest of the fight. */
function followed(table: Table, now: number): Timer | undefined {
  const timer = timerOf(table);
  const under = fightsOfParty(table);
  const up = under.map((fight) => upNow(fight, table).map(({ uuid }) => uuid));
  const fights = under.map(({ id }) => id).join();
  const turn = under
    .map(({ round, marks }, index) => [round, marks.filter((mark) => mark.round === round).length, up[index]])
    .join();
  if (timer.fights === fights && timer.turn === turn) {
    return timer.state === "running" && timer.since > now + CLOCK_SLACK ? { ...timer, since: now } : undefined;
  }
  const isHeld = timer.state === "paused" && timer.fights === fights;
  return { state: isHeld ? "paused" : up.flat().length > 0 ? "running" : "idle", spent: 0, since: now, fights, turn };
}

function timerHooks(now: () => number): HouseRule {
  const setting =
    (change: (timer: Timer, table: Table) => Partial<Timer> | false | undefined) =>
    ({ table, sender }: CommandContext): CommandResult => {
      requireGM(sender);
      const changes = change(timerOf(table), table) || refuse("alreadyDone");
      return { effects: [STATE.recordForTable(STATE.key, { ...timerOf(table), since: now(), ...changes })] };
    };

  return {
    inForecast: true,
    automaticCommands: (table) => (followed(table, now()) ? [{ rule: "timer", act: "follow" }] : []),
    commands: {
      start: setting(({ state }) => state !== "running" && { state: "running" }),
      pause: setting(
        ({ state, spent, since }) =>
          state === "running" && { state: "paused", spent: spent + Math.max(0, now() - since) },
      ),
      restart: setting(() => ({ state: "running", spent: 0 })),
      stop: setting(({ state }) => state !== "idle" && { state: "idle", spent: 0 }),
      follow: setting((_timer, table) => followed(table, now())),
    },
  };
}

export const TIMER = new RuleKey("timer");

/** `now` reads a clock that every screen shares. */
export function timerOn(now: () => number): RuleDefinition {
  return {
    id: TIMER.id,
    theme: "turns",
    settings: { seconds: ["60", "30", "90", "120", "180"] },
    rule: timerHooks(now),
  };
}
