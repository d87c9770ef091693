// Long rests and downtime. Both move the world's clock.
import type { CommandContext, CommandResult, Table } from "field-manual-1931";
import { type Being, beingOf, changes, requireBeings } from "../being";
import { noticeCard, type Words } from "../cards";
import { concentrationOf, conditionsOf } from "../conditions";
import { between, engine, refuse } from "../engine";
import { poolsOf } from "../pools";
import { SECONDS } from "../sheet";
import type { Step } from "../state";
import { Stats } from "../stats";

const REST_HOURS = 8;
/** From the start of one long rest to the start of the next. */
const HOURS_BETWEEN_RESTS = 16;
export const MOST_HOURS = 9999;

export interface TimeCommands {
  /** `from` is the time that the sender saw, so that two clicks at once do not move the clock twice. */
  longRest: { actors: string[]; safe?: boolean; from?: number };
  downtime: { hours: number; from?: number };
}

/** A rest that lies in the future, because the clock was set back, does not count. */
export function hoursUntilRest({ state: { restedAt } }: Being, { time }: Table): number {
  if (restedAt === null || restedAt > time) return 0;
  return Math.max(0, Math.ceil(HOURS_BETWEEN_RESTS - (time - restedAt) / SECONDS.hours));
}

interface Recovery {
  vitality: number;
  mana: number;
}

function mostRecovered(being: Being, isSafe: boolean, table: Table): Recovery {
  return {
    vitality: isSafe ? poolsOf(being).vitality.max : 2 * being.sheet.level,
    mana: Math.max(0, new Stats(being, table).number("spirit")),
  };
}

export function recoveryOf(being: Being, isSafe: boolean, table: Table): Recovery {
  const { vitality, mana } = poolsOf(being);
  const most = mostRecovered(being, isSafe, table);
  return {
    vitality: Math.min(vitality.max - vitality.value, most.vitality),
    mana: Math.min(mana.max - mana.value, most.mana),
  };
}

function requireQuiet({ table, sender }: CommandContext, from: number | undefined): void {
  engine.requireGM(sender);
  if (table.party().some(({ uuid }) => table.fightOf(uuid))) refuse("fightUnderWay");
  // Less than an hour is a calendar module's doing.
  if (from !== undefined && Math.abs(table.time - from) >= SECONDS.hours) refuse("clockMoved");
}

/** The party's timed effects that will not outlast these seconds. */
function runningOut(table: Table, seconds: number): Words[] {
  return table.party().flatMap((hero) => {
    const being = beingOf(hero);
    const timed = being ? [...conditionsOf(being, table), concentrationOf(being, table) ?? []].flat() : [];
    const ending = timed.filter(({ ends }) => ends && "time" in ends && ends.time <= table.time + seconds);
    return ending.map(({ name }) => ({ key: "runsOut", values: { name: hero.name, effect: name } }));
  });
}

export function longRest(context: CommandContext, command: TimeCommands["longRest"]): CommandResult {
  const { id, table } = context;
  requireQuiet(context, command.from);
  const resting = requireBeings(table, command.actors).map((being) => {
    const hours = hoursUntilRest(being, table);
    if (table.fightOf(being.uuid)) refuse("fightUnderWay");
    if (hours > 0) refuse("restedLately", { name: being.name, hours });
    return { being, ...recoveryOf(being, Boolean(command.safe), table) };
  });
  const effects = resting.flatMap(({ being }, index) => {
    // More may turn out to have been missing, if an earlier card is undone.
    const { vitality, mana } = mostRecovered(being, Boolean(command.safe), table);
    const steps: Step[] = [
      { type: "heal", amount: vitality },
      { type: "spendMana", amount: -mana, max: poolsOf(being).mana.max },
      { type: "rest", at: table.time },
    ];
    return changes(being, `${id}:${index}`, steps);
  });
  const seconds = REST_HOURS * SECONDS.hours;
  const lines = resting.map(({ being, vitality, mana }) => ({
    key: "recovers",
    values: { name: being.name, vitality, mana },
  }));
  const notice = {
    title: { key: command.safe ? "safeRest" : "rest", values: {} },
    lines: [...lines, ...runningOut(table, seconds)],
  };
  const beings = resting.map(({ being }) => being);
  return { card: noticeCard(context, beings, notice, [...effects, engine.passTime(table, seconds, `${id}:time`)]) };
}

export function downtime(context: CommandContext, command: TimeCommands["downtime"]): CommandResult {
  const { id, table } = context;
  requireQuiet(context, command.from);
  const hours = between(command.hours, 1, MOST_HOURS);
  const seconds = hours * SECONDS.hours;
  const notice = {
    title: { key: hours === 1 ? "hourPasses" : "hoursPass", values: { hours } },
    lines: runningOut(table, seconds),
  };
  return { card: noticeCard(context, [], notice, [engine.passTime(table, seconds, `${id}:time`)]) };
}
