import type { WebSocket } from "ws";
import { messageOf } from "../shared/objects";
import type { Action, ClientMessage, Module, ServerMessage, World, Write } from "../shared/protocol";
import { subTypesOf } from "../shared/sub-types";
import { GAMEMASTER, type Login, LOGINS } from "../shared/users";
import { applyWrite } from "../shared/world";
import { Link } from "./link";
import type { InstalledModule } from "./modules";
import { checkWrite, Forbidden } from "./permissions";
import { Seeding } from "./seeding";
import type { BuiltSystem } from "./system";

export interface WorldOptions {
  noScene?: boolean;
  /** The first scene's margin, as a fraction of its size. With none, the scene's corner is at (0, 0). */
  padding?: number;
  /** Have the first tab set up the demonstration. */
  seed?: boolean;
  /** A saved world to open, in place of a new one. */
  world?: World;
  modules?: InstalledModule[];
}

export interface LoggedWrite extends Write {
  /** The login, such as `gm` or `player1`. */
  user: string;
}

export interface WriteFailure {
  documentName?: string;
  action?: Action;
  times: number;
}

function startingWorld({ world, noScene, seed, padding = 0 }: WorldOptions): World {
  if (world) return structuredClone(world);
  const scene = { _id: "previewScene0000", name: "The Table", active: true, width: 1060, height: 760, tokens: [] };
  return {
    User: LOGINS.map(({ id, name, role, color }) => ({ _id: id, name, role, color })),
    Scene: noScene || seed ? [] : [{ ...scene, padding, grid: { size: 80 } }],
  };
}

/** One world in memory, and the tabs connected to it. */
export class GameServer {
  readonly links = new Map<number, Link>();
  readonly writes: LoggedWrite[] = [];
  readonly failures: WriteFailure[] = [];
  delay = 0;
  /** Milliseconds since the server started. The fault test replaces it with its own clock. */
  uptime = (): number => performance.now();
  repeatSocketMessages = false;
  /** How many writes the next tab to connect can make before its link drops. */
  writesBeforeCut = Infinity;
  /** Called after each write, before any tab hears of it. A demonstration that is half set up is never passed on. */
  onChange: ((world: World) => void) | undefined;
  readonly #modules: Module[];
  #world: World;
  #seeding: Seeding | undefined;
  #saveProblem = "";
  #lastTabId = 0;

  constructor(
    private readonly system: BuiltSystem,
    private readonly options: WorldOptions,
  ) {
    this.#world = startingWorld(options);
    this.#modules = (options.modules ?? []).map(({ manifest, active }) => ({ ...manifest, active }));
    this.#seeding = options.seed ? new Seeding() : undefined;
  }

  savedWorld(): World {
    return structuredClone(this.#world);
  }

  showSaveProblem(problem: string): void {
    this.#saveProblem = problem;
    this.#broadcast({ kind: "saveProblem", problem });
  }

  connect(socket: WebSocket, login: Login): void {
    if (this.#seeding?.tabId) return this.#seeding.hold({ socket, login });
    // Only a GM may import, so a player's tab joins as the GM until it has seeded the world and reloaded.
    const seed = this.#seeding !== undefined;
    const user = seed ? GAMEMASTER : login;
    if (!this.#isActive(user)) this.#broadcast({ kind: "presence", userId: user.id, active: true });
    const link = new Link(++this.#lastTabId, user, socket, () => this.delay);
    link.writesBeforeCut = this.writesBeforeCut;
    this.writesBeforeCut = Infinity;
    this.links.set(link.id, link);
    if (this.#seeding) this.#seeding.tabId = link.id;
    link.listen(
      (text) => this.#receive(link, text),
      () => this.#drop(link),
    );
    const { manifest } = this.system;
    const modulePacks = (this.options.modules ?? []).flatMap((module) =>
      Object.entries(module.packs).map(([name, entries]) => [`${module.manifest.id}.${name}`, entries]),
    );
    const packs = { ...this.system.packs, ...Object.fromEntries(modulePacks) };
    const activeUserIds = [...this.links.values()].map((each) => each.user.id);
    link.send({
      kind: "welcome",
      tabId: link.id,
      userId: user.id,
      activeUserIds,
      manifest,
      modules: this.#modules,
      world: this.#world,
      packs,
      seed,
      saveProblem: this.#saveProblem,
      serverTime: this.uptime(),
    });
  }

  #isActive(user: Login): boolean {
    return [...this.links.values()].some((link) => link.user === user);
  }

  #broadcast(message: ServerMessage, except?: Link): void {
    for (const link of this.links.values()) if (link !== except) link.send(message);
  }

  #drop(link: Link): void {
    if (!this.links.delete(link.id)) return;
    link.close();
    if (!this.#isActive(link.user)) this.#broadcast({ kind: "presence", userId: link.user.id, active: false });
    if (this.#seeding) this.#restartSeeding(this.#seeding);
  }

  /** The seeding tab has gone, so the next one starts from the beginning. */
  #restartSeeding(seeding: Seeding): void {
    this.#world = startingWorld(this.options);
    for (const { socket, login } of seeding.release()) this.connect(socket, login);
  }

  #finishSeeding(link: Link, requestId: number): void {
    const waiting = this.#seeding?.release() ?? [];
    this.#seeding = undefined;
    this.onChange?.(this.#world);
    link.send({ kind: "seeded", requestId });
    for (const { socket, login } of waiting) this.connect(socket, login);
  }

  #receive(link: Link, text: string): void {
    if (!this.links.has(link.id)) return;
    try {
      const message: ClientMessage = JSON.parse(text);
      if (message.kind === "write") return this.#write(link, message.requestId, message.write);
      if (message.kind === "seeded") return this.#finishSeeding(link, message.requestId);
      if (message.kind === "time") return link.send({ ...message, serverTime: this.uptime() });
      const relayed = { ...message, senderId: link.user.id };
      this.#broadcast(relayed, link);
      if (this.repeatSocketMessages) this.#broadcast(relayed, link);
    } catch (error) {
      console.error(`Dropped a tab that sent an unreadable message: ${messageOf(error)}`);
      this.#drop(link);
    }
  }

  #write(link: Link, requestId: number, write: Write): void {
    if (link.writesBeforeCut <= 0) return this.#drop(link);
    // The server decides what "all" is, so this also deletes what the sender has not heard of yet.
    if (write.options.deleteAll) write.entries = (this.#world[write.documentName] ?? []).map(({ _id }) => ({ _id }));
    try {
      checkWrite(this.#world, subTypesOf(write.documentName, this.system.manifest, this.#modules), link.user, write);
      this.#throwInjectedFailure(write);
    } catch (error) {
      return link.send({ kind: "refused", requestId, reason: messageOf(error), forbidden: error instanceof Forbidden });
    }
    applyWrite(this.#world, write);
    if (!this.#seeding) this.onChange?.(this.#world);
    this.writes.push({ ...write, user: link.user.key });
    const written = { kind: "written", write, userId: link.user.id } as const;
    this.#broadcast(written, link);
    link.writesBeforeCut -= 1;
    if (link.writesBeforeCut <= 0) this.#drop(link);
    else link.send({ ...written, requestId });
  }

  #throwInjectedFailure(write: Write): void {
    const failure = this.failures.find(
      ({ documentName = write.documentName, action = write.action, times }) =>
        times > 0 && documentName === write.documentName && action === write.action,
    );
    if (!failure) return;
    failure.times -= 1;
    throw new Error(`Injected fault: the server failed to ${write.action} a ${write.documentName}.`);
  }
}
