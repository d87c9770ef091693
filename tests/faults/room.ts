// The preview's server, the tabs connected to it, and the weather on the way between them.
import { EventEmitter } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GameServer } from "../../tools/preview/server/game-server";
import { LOGINS } from "../../tools/preview/shared/users";
import type { Arrangements } from "./arrangements";
import type { Chance } from "./chance";
import { Clock } from "./clock";
import { Line } from "./line";
import { Tab } from "./tab";
import { Tally } from "./tally";

export const MANIFEST = JSON.parse(readFileSync(join(import.meta.dirname, "../../system.json"), "utf8"));

/** The chance of each mishap, for each message. */
export const CALM = { delay: 0, failure: 0, repeat: 0 };

/** What a write may fail with: a fault put there on purpose, a race with a deletion, or a repeat of itself. */
const EXPECTED_FAILURE = /Injected fault|does not exist|already exists|write was cancelled/;

/** The host, not the system, deletes a token's combatants, in every tab of whoever deleted it, even one that is loading. */
const HOSTS_OWN_WRITE = /A Combatant was written before the ready hook/;

export class Room {
  readonly clock = new Clock();
  readonly server = new GameServer({ folder: "", manifest: MANIFEST, packs: {} }, {});
  readonly problems: string[] = [];
  readonly faults = new Tally();
  readonly lines = new Map(LOGINS.map(({ key }) => [key, new Line(this.clock, () => this.#latency())]));
  newWorld;
  weather = CALM;
  /** Hears of each write that the server has accepted. */
  onWrite: (write) => void = () => undefined;
  /** Hears of everything, for a replay. */
  trace?: (line: string) => void;
  #tabs: Tab[] = [];

  constructor(
    readonly chance: Chance,
    readonly arrangements: Arrangements,
  ) {
    // The books must see the world as it is after each write, not afterwards.
    this.server.writes.push = (write) => (this.onWrite(write), 0);
  }

  get tabs(): Tab[] {
    return (this.#tabs = this.#tabs.filter(({ state }) => state !== "closed"));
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
      this.lines.get(key),
    );
    this.#tabs.push(tab);
    this.trace?.(`${key} opens a tab`);
    return tab;
  }

  /** The world as it is before anyone writes to it, from the server's welcome to a visitor who leaves at once. */
  async #visit() {
    const visitor = new EventEmitter();
    const welcome = await new Promise((send) =>
      this.admit(Object.assign(visitor, { send, close: () => undefined }), LOGINS[0]),
    );
    visitor.emit("close");
    return JSON.parse(welcome).world;
  }

  static async build(chance: Chance, arrangements: Arrangements): Promise<Room> {
    const room = new Room(chance, arrangements);
    room.newWorld = await room.#visit();
    return room;
  }

  admit(socket, login) {
    this.server.connect(socket, login);
    return [...this.server.links.values()].at(-1);
  }

  /** A message has reached the server's door. */
  receive(tab: Tab, text: string, handOver: () => void): void {
    const { chance, weather, server, faults } = this;
    const { kind, write } = JSON.parse(text);
    const isWrite = kind === "write";
    if (isWrite && chance.odds(weather.failure)) server.failures.push({ times: 1 });
    const fails =
      isWrite &&
      server.failures.some(
        ({ times, documentName = write.documentName }) => times > 0 && documentName === write.documentName,
      );
    // A write that is reported to have failed has failed: it is not repeated behind its sender's back.
    const repeats = !fails && chance.odds(weather.repeat);
    this.trace?.(`${tab.login.key}#${tab.link.id} ${fails ? "fails " : ""}${repeats ? "twice " : ""}${text}`);
    if (repeats) faults.add(isWrite ? "repeated write" : "repeated socket message");
    server.repeatSocketMessages = repeats;
    handOver();
    if (repeats && isWrite) handOver();
  }

  noteWarning(tab: Tab, text: string, error?: Error): void {
    if (!EXPECTED_FAILURE.test(error?.message)) this.problems.push(`${tab.login.name} warned: ${text} ${error?.stack}`);
  }

  noteError(text: string): void {
    if (!HOSTS_OWN_WRITE.test(text)) this.problems.push(text);
  }

  #latency(): number {
    if (!this.chance.odds(this.weather.delay)) return this.chance.between(5, 40);
    this.faults.add("delayed message");
    return this.chance.between(100, 400);
  }
}
