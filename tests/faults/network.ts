// The preview's server, the tabs connected to it, and the faults that are injected into their messages.
import { EventEmitter } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GameServer } from "../../tools/preview/server/game-server";
import { LOGINS } from "../../tools/preview/shared/users";
import type { SeededChoices } from "./seeded-choices";
import { Clock } from "./clock";
import { Connection } from "./connection";
import { Counter } from "./counter";
import { Tab } from "./tab";
import type { TableConfig } from "./table-config";

export const MANIFEST = JSON.parse(readFileSync(join(import.meta.dirname, "../../system.json"), "utf8"));

/** The probability of each fault, for each message. */
export const NO_FAULTS = { delay: 0, failure: 0, repeat: 0 };

/** What a write may fail with: an injected fault, a race with a deletion, or a repeat of itself. */
const EXPECTED_FAILURE = /Injected fault|does not exist|already exists|write was cancelled/;

/**
 * The preview, not the system, deletes a token's combatants, in every tab of whoever deleted it, even one that is
 * loading.
 */
const PREVIEWS_OWN_WRITE = /A Combatant was written before the ready hook/;

export class Network {
  readonly clock = new Clock();
  readonly server: GameServer;
  readonly problems: string[] = [];
  readonly faults = new Counter();
  readonly connections = new Map(LOGINS.map(({ key }) => [key, new Connection(this.clock, () => this.#latency())]));
  initialWorld;
  faultRates = NO_FAULTS;
  /** Called with each write that the server has accepted. */
  onWrite: (write) => void = () => undefined;
  /** Called with a line for every event, for `--trace`. */
  trace?: (line: string) => void;
  #tabs: Tab[] = [];

  constructor(
    readonly chance: SeededChoices,
    readonly config: TableConfig,
  ) {
    const modules = config.module ? [{ folder: "", manifest: config.module.manifest, active: true, packs: {} }] : [];
    this.server = new GameServer({ folder: "", manifest: MANIFEST, packs: {} }, { modules });
    this.server.uptime = () => this.clock.now;
    // The oracle has to check the world after every single write, so it takes the place of the server's log of writes.
    this.server.writes.push = (write) => {
      this.onWrite(write);
      return 0;
    };
  }

  get tabs(): Tab[] {
    this.#tabs = this.#tabs.filter(({ state }) => state !== "closed");
    return this.#tabs;
  }

  get ready(): Tab[] {
    return this.tabs.filter(({ state }) => state === "ready");
  }

  get referee(): Tab | undefined {
    return this.ready.find(({ system }) => system.isReferee());
  }

  open(key: string): Tab {
    const tab = new Tab(
      this,
      LOGINS.find((login) => login.key === key),
      this.connections.get(key),
    );
    this.#tabs.push(tab);
    this.trace?.(`${key} opens a tab`);
    return tab;
  }

  /** The world as it is before anyone writes to it, from the server's first message to a temporary connection. */
  async #readInitialWorld() {
    const visitor = new EventEmitter();
    const welcome = await new Promise((send) =>
      this.accept(Object.assign(visitor, { send, close: () => undefined }), LOGINS[0]),
    );
    visitor.emit("close");
    return JSON.parse(welcome).world;
  }

  static async build(chance: SeededChoices, config: TableConfig): Promise<Network> {
    const network = new Network(chance, config);
    network.initialWorld = await network.#readInitialWorld();
    return network;
  }

  accept(socket, login) {
    this.server.connect(socket, login);
    return [...this.server.links.values()].at(-1);
  }

  /** Passes a tab's message to the server, where it may fail or be repeated. */
  receive(tab: Tab, text: string, deliver: () => void): void {
    const { chance, faultRates, server, faults } = this;
    const { kind, write } = JSON.parse(text);
    const isWrite = kind === "write";
    if (isWrite && chance.odds(faultRates.failure)) server.failures.push({ times: 1 });
    const fails =
      isWrite &&
      server.failures.some(
        ({ times, documentName = write.documentName }) => times > 0 && documentName === write.documentName,
      );
    // A write that is reported to have failed has failed: it is never also repeated.
    const repeats = !fails && chance.odds(faultRates.repeat);
    this.trace?.(`${tab.login.key}#${tab.link.id} ${fails ? "fails " : ""}${repeats ? "twice " : ""}${text}`);
    if (repeats) faults.add(isWrite ? "repeated write" : "repeated socket message");
    server.repeatSocketMessages = repeats;
    deliver();
    if (repeats && isWrite) deliver();
  }

  reportWarning(tab: Tab, text: string, error?: Error): void {
    if (!EXPECTED_FAILURE.test(error?.message)) this.problems.push(`${tab.login.name} warned: ${text} ${error?.stack}`);
  }

  reportError(text: string): void {
    if (!PREVIEWS_OWN_WRITE.test(text)) this.problems.push(text);
  }

  #latency(): number {
    if (!this.chance.odds(this.faultRates.delay)) return this.chance.between(5, 40);
    this.faults.add("delayed message");
    return this.chance.between(100, 400);
  }
}
