// One browser tab: the preview's client and the system, with the little of a browser that they need.
import { EventEmitter } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Login } from "../../tools/preview/shared/users";
import { runHost, runSystem } from "./bundles";
import type { Connection } from "./connection";
import type { Network } from "./network";

const LANGUAGE = JSON.parse(readFileSync(join(import.meta.dirname, "../../lang/en.json"), "utf8"));
const START_TIME = Date.UTC(2031, 0, 1);
const DICE_ANIMATION_MS = 1200;

const nothing = () => undefined;

/** The preview makes a few elements as it loads. Nothing looks at them here. */
function blankPage(generation: number) {
  const element = () => ({ setAttribute: nothing, append: nothing, addEventListener: nothing });
  return {
    document: { documentElement: { dataset: { generation } }, createElement: element },
    HTMLElement: Object,
    customElements: { define: nothing },
    location: { host: "table" },
  };
}

export class Tab {
  state: "loading" | "ready" | "frozen" | "closed" = "loading";
  /** Foundry's globals, such as `game`. */
  readonly globals = {};
  /** The exports of headless/system.ts. */
  system;
  /** The server's end of the connection. */
  link;
  readonly loaded: Promise<void>;
  readonly #socket = new EventEmitter();
  #unsentIsLost = false;
  /** The timers and messages that have come due while the tab was frozen. */
  readonly #backlog = { timers: [], messages: [] };
  wakesAt = 0;
  /** How many of its deletions of chat messages are under way. */
  deleting = 0;

  constructor(
    private readonly network: Network,
    readonly login: Login,
    private readonly connection: Connection,
  ) {
    const browser = this.#browser();
    const loadSystem = () => {
      this.globals.CONFIG.Dice.randomUniform = network.chance.fraction;
      if (network.config.diceShow) this.game.dice3d = { showForRoll: () => this.#wait(DICE_ANIMATION_MS) };
      this.system = runSystem({ ...browser, ...this.globals });
      network.config.module?.run({ ...browser, ...this.globals });
    };
    this.loaded = runHost(browser)
      .boot(login.key, loadSystem)
      .then(() => {
        this.state = "ready";
      });
  }

  get game() {
    return this.globals.game;
  }

  close({ loseUnsent = false } = {}): void {
    if (this.state === "closed") return;
    this.state = "closed";
    this.#unsentIsLost = loseUnsent;
    this.connection.send("up", () => this.#socket.emit("close"));
  }

  /** As when a browser suspends a tab, or a dialog blocks it: between two tasks, and with its socket open. */
  freeze(duration: number): void {
    this.state = "frozen";
    this.wakesAt = this.network.clock.now + duration;
    this.network.clock.at(this.wakesAt, () => {
      if (this.state === "closed") return;
      this.network.trace?.(`${this.login.key}#${this.link.id} wakes`);
      this.state = "ready";
      this.#workOffBacklog();
    });
  }

  /** One task at a time. Each queue keeps its order, but a browser may serve either of them first. */
  #workOffBacklog(): void {
    const queues = Object.values(this.#backlog).filter(({ length }) => length > 0);
    if (this.state !== "ready" || queues.length === 0) return;
    this.network.chance.pick(queues).shift()();
    this.network.clock.after(1, () => this.#workOffBacklog());
  }

  #whileOpen(run: () => void, queue = this.#backlog.timers): () => void {
    return () => {
      if (this.state === "frozen" || queue.length > 0) queue.push(run);
      else if (this.state !== "closed") run();
    };
  }

  #setTimeout(run: () => void, delay = 0) {
    const timer = { run };
    this.network.clock.after(
      delay,
      this.#whileOpen(() => timer.run?.()),
    );
    return timer;
  }

  #wait(delay: number): Promise<void> {
    return new Promise((resolve) => this.network.clock.after(delay, this.#whileOpen(resolve)));
  }

  #browser() {
    const { clock, chance, config } = this.network;
    const stored = new Map();
    const logError = (...parts) =>
      this.network.reportError(`${this.login.name} logged an error: ${parts.map((part) => part?.stack ?? part)}`);
    const connect = () => this.#connect();
    return {
      matchMedia: () => ({ matches: false }),
      ...blankPage(config.generation),
      globalThis: this.globals,
      console: { ...console, warn: (text, error) => this.network.reportWarning(this, text, error), error: logError },
      reportError: logError,
      setTimeout: (run, delay) => this.#setTimeout(run, delay),
      clearTimeout: (timer) => timer && (timer.run = null),
      Date: class extends Date {
        static now = () => START_TIME + clock.now;
      },
      crypto: { getRandomValues: (bytes) => bytes.map(() => chance.between(0, 255)) },
      localStorage: { getItem: (key) => stored.get(key) ?? null, setItem: (key, value) => stored.set(key, value) },
      fetch: (url) =>
        this.#wait(chance.between(50, 600)).then(() => ({
          json: () => (url.includes("modules/") ? config.module.language : LANGUAGE),
        })),
      WebSocket: Object.assign(
        function () {
          return connect();
        },
        { OPEN: 1 },
      ),
    };
  }

  /** Joins the two ends of a WebSocket through the simulated connection, and returns the browser's end. */
  #connect() {
    const { network, connection } = this;
    const events = new EventEmitter();
    const serverEnd = Object.assign(this.#socket, {
      send: (data) => {
        if (data.includes('"reason":"Injected fault')) network.faults.add("failed write");
        connection.send(
          "down",
          this.#whileOpen(() => events.emit("message", { data }), this.#backlog.messages),
        );
      },
      close: () => {
        if (this.state !== "closed") network.faults.add("referee dropped after a write");
        this.close({ loseUnsent: true });
      },
    });
    connection.send("up", () => (this.link = network.accept(serverEnd, this.login)));
    const send = (text) =>
      connection.send(
        "up",
        () => this.#unsentIsLost || network.receive(this, text, () => serverEnd.emit("message", text)),
      );
    return { readyState: 1, send, addEventListener: (type, listener) => events.on(type, listener) };
  }
}
