// Simulates one table: random commands and faults, with pauses in which everything is checked.
import { createActors, PLAYERS } from "./actors";
import { audit, outcomeOf } from "./audit";
import { SeededChoices } from "./seeded-choices";
import type { CommandKind } from "./command-kind";
import { COMMANDS } from "./commands";
import { Counter } from "./counter";
import { FaultInjector } from "./fault-injector";
import { NO_FAULTS, MANIFEST, Network } from "./network";
import { Oracle } from "./oracle";
import type { Tab } from "./tab";
import { type TableConfig, chooseTableConfig } from "./table-config";
import { UserView } from "./user-view";

export const COMMANDS_PER_TABLE = 250;
/** The longest stall of a connection that the referee is meant to survive. */
export const LONGEST_STALL_MS = 4000;

const COMMANDS_BETWEEN_AUDITS = 125;
const FAULT_RATES = { delay: 0.02, failure: 0.04, repeat: 0.05 };
/** Longer than a sender goes on asking, and than the referee's longest wait before it tries a write again. */
const QUIET_MS = 90_000;
const TRIES_AT_A_SENSIBLE_COMMAND = 6;

/** The game that a table plays. */
export interface Scenario {
  module?: TableConfig["module"];
  commands: CommandKind[];
  createActors(gm: Tab, chance: SeededChoices, players): Promise<void>;
  /** Runs before each command. */
  keepPlaying?(network: Network): void;
  /** Gives the audit, which is handed a tab that has just loaded. */
  openBooks(network: Network, oracle: Oracle, gm: Tab): (freshTab: Tab) => void;
}

const FIELD_MANUAL: Scenario = {
  commands: COMMANDS,
  createActors,
  openBooks: (network, oracle) => (freshTab) => audit(network, oracle, freshTab),
};

export interface SimulationOptions {
  scenario?: Scenario;
  seed: number;
  commands?: number;
  /** World settings that replace those that the seed chooses. */
  settings?: Record<string, unknown>;
  longestStall?: number;
  trace?: (line: string) => void;
}

export class Totals {
  /** Accepted commands by kind, refused ones by reason, and the rest by why no answer came. */
  readonly accepted = new Counter();
  readonly refused = new Counter();
  readonly unanswered = new Counter();
  readonly faults = new Counter();
  readonly checks = new Counter();

  addAll(other: Totals): void {
    for (const [name, counter] of Object.entries(other)) this[name].addAll(counter);
  }
}

/** A world with its actors created, one GM as the referee, and the oracle started. */
export async function createTable(
  chance: SeededChoices,
  config: TableConfig,
  players = PLAYERS,
  scenario = FIELD_MANUAL,
) {
  const network = await Network.build(chance, { ...config, module: scenario.module });
  const oracle = new Oracle(network);
  const gm = network.open("gm");
  await network.clock.finish(gm.loaded);
  for (const [key, value] of Object.entries(config.settings))
    await network.clock.finish(gm.game.settings.set(MANIFEST.id, key, value));
  await network.clock.finish(scenario.createActors(gm, chance, players));
  oracle.start(gm);
  return { network, oracle, gm, check: scenario.openBooks(network, oracle, gm) };
}

export function sendCommand(
  network: Network,
  oracle: Oracle,
  tab: Tab,
  command,
  { privacy = "public", ...details } = {},
) {
  const id = `command${String(oracle.commands.size).padStart(9, "0")}`;
  const entry = { id, command, tab, sentAt: network.clock.now, reply: undefined, ...details };
  oracle.commands.set(id, entry);
  network.trace?.(`${tab.login.key}#${tab.link.id} sends ${id} ${JSON.stringify(command)}`);
  return tab.system.deliver({ id, command: structuredClone(command), privacy }).then((reply) => {
    entry.reply = reply;
    return reply;
  });
}

/** Stops the faults, lets everything finish, and checks the table against a tab that loads it afresh. */
export async function pauseAndAudit(network: Network, check: (freshTab: Tab) => void): Promise<void> {
  network.faultRates = NO_FAULTS;
  network.server.failures.length = 0;
  for (const link of network.server.links.values()) link.writesBeforeCut = Infinity;
  const lastWakes = Math.max(network.clock.now, ...network.tabs.map(({ wakesAt }) => wakesAt));
  await network.clock.pass(lastWakes - network.clock.now + QUIET_MS);
  const freshTab = network.open(PLAYERS[0].key);
  await network.clock.finish(freshTab.loaded);
  check(freshTab);
  freshTab.close();
}

/** Usually a command that would be accepted. Sometimes an unchecked one, which may be for another user's character. */
function choose(network: Network, kind: CommandKind) {
  const { chance } = network;
  const unchecked = chance.odds(0.12);
  const usesAnyActor = unchecked && chance.odds(0.5);
  const senders = network.ready.filter(
    ({ game }) => usesAnyActor || kind.by === "anyone" || game.user.isGM === (kind.by === "gm"),
  );
  for (let tries = 0; tries < TRIES_AT_A_SENSIBLE_COMMAND && senders.length > 0; tries++) {
    const tab = chance.pick(senders);
    const fields = kind.make(new UserView(tab, chance, usesAnyActor));
    const command = fields && { type: kind.name, ...fields };
    if (command && (unchecked || !tab.system.whyRefused(command))) return { tab, command };
  }
}

function isForbidden({ game, globals }: Tab, kind: CommandKind, command): boolean {
  // Under these rules a player can rightly name a character that is not theirs.
  if (game.user.isGM || command.rule === "popcorn" || kind.name === "house") return false;
  return (kind.by === "gm" && command.type !== "roll") || globals.fromUuidSync(command.actor)?.isOwner === false;
}

function playCommand(network: Network, oracle: Oracle, kinds: CommandKind[], presses: number): void {
  const kind = network.chance.weighted(kinds);
  const { tab, command } = choose(network, kind) ?? {};
  if (!tab) return;
  const privacy = network.chance.odds(0.1) ? network.chance.pick(["gm", "blind", "self"]) : "public";
  const forbidden = isForbidden(tab, kind, command);
  if (presses > 1) network.faults.add("double press");
  if (forbidden) network.faults.add("command not allowed for its sender");
  if (!tab.system.table.refereed) network.faults.add("command with no GM");
  for (let press = 0; press < presses; press++)
    void sendCommand(network, oracle, tab, command, {
      privacy,
      kind: kind.name === "house" ? `${command.rule}: ${command.act}` : kind.name,
      forbidden,
    });
}

function totalsOf(network: Network, oracle: Oracle, audits: number): Totals {
  const totals = new Totals();
  for (const entry of oracle.commands.values()) {
    const outcome = outcomeOf(entry);
    totals[outcome].add(outcome === "accepted" ? entry.kind : (entry.reply?.refusal.reason ?? "sender left"));
  }
  totals.faults.addAll(network.faults);
  totals.checks.add("comparisons of every pile and pool", oracle.comparisons);
  totals.checks.add("full audits", audits);
  return totals;
}

/** Stops at the first problem, since whatever follows may only be its consequence. */
export async function simulateTable({
  seed,
  commands = COMMANDS_PER_TABLE,
  settings,
  longestStall = LONGEST_STALL_MS,
  trace,
  scenario = FIELD_MANUAL,
}: SimulationOptions) {
  const chance = new SeededChoices(seed);
  const chosen = chooseTableConfig(chance);
  const config = { ...chosen, settings: { ...chosen.settings, ...settings } };
  const { network, oracle, check } = await createTable(chance, config, PLAYERS, scenario);
  const { clock, problems } = network;
  network.trace = trace && ((line) => trace(`${clock.now} ${line}`));
  const injector = new FaultInjector(network, longestStall);
  const reportRejection = (error) => network.reportError(`Nothing caught this: ${error?.stack ?? error}`);
  process.on("unhandledRejection", reportRejection);
  let audits = 0;
  try {
    injector.reopenTabs({ everyone: true });
    await clock.pass(2000);
    while (oracle.commands.size < commands && problems.length === 0) {
      const pauseAt = Math.min(commands, oracle.commands.size + COMMANDS_BETWEEN_AUDITS);
      network.faultRates = FAULT_RATES;
      while (oracle.commands.size < pauseAt && problems.length === 0) {
        if (chance.odds(0.1)) injector.injectRandom();
        scenario.keepPlaying?.(network);
        playCommand(
          network,
          oracle,
          scenario.commands,
          chance.odds(0.05) && oracle.commands.size + 1 < pauseAt ? 2 : 1,
        );
        // The odd long pause lets a tab that froze for minutes wake in the middle of play.
        await clock.pass(
          chance.odds(0.015) ? chance.between(10_000, 120_000) : chance.pick([0, 0, 20, 100, 300, 1200]),
        );
        injector.reopenTabs();
      }
      if (problems.length > 0) break;
      injector.reopenTabs({ everyone: true });
      await pauseAndAudit(network, check);
      audits += 1;
    }
  } finally {
    process.off("unhandledRejection", reportRejection);
  }
  return { problems: [...new Set(problems)], totals: totalsOf(network, oracle, audits) };
}
