import type { WebSocket } from "ws";
import { messageOf } from "../shared/objects";
import type { Action, ClientMessage, Module, ServerMessage, World, Write } from "../shared/protocol";
import { GAMEMASTER, type Login, LOGINS } from "../shared/users";
import { applyWrite } from "../shared/world";
import { Link } from "./link";
import type { InstalledModule } from "./modules";
import { checkWrite, Forbidden } from "./permissions";
import type { BuiltSystem } from "./system";

export interface WorldOptions {
  noScene?: boolean;
  /** The first scene's margin, as a fraction of its size. With none, the scene's corner is at (0, 0). */
  padding?: number;
  /** Have the first tab import sample actors and place their tokens. */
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

function newWorld({ noScene, padding = 0 }: WorldOptions): World {
  const scene = { _id: "previewScene0000", name: "The Table", active: true, width: 1060, height: 760, tokens: [] };
  return {
    User: LOGINS.map(({ id, name, role, color }) => ({ _id: id, name, role, color })),
    Scene: noScene ? [] : [{ ...scene, padding, grid: { size: 80 } }],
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
  readonly #world: World;
  readonly #modules: Module[];
  #needsSeeding: boolean;
  #lastTabId = 0;

  constructor(
    private readonly system: BuiltSystem,
    options: WorldOptions,
  ) {
    this.#world = options.world ? structuredClone(options.world) : newWorld(options);
    this.#modules = (options.modules ?? []).map(({ manifest, active }) => ({ ...manifest, active }));
    this.#needsSeeding = options.seed ?? false;
  }

  savedWorld(): World {
    return structuredClone(this.#world);
  }

  connect(socket: WebSocket, login: Login): void {
    // Only a GM may import, so the first tab joins as the GM until it has seeded the world and reloaded.
    const seed = this.#needsSeeding;
    this.#needsSeeding = false;
    const user = seed ? GAMEMASTER : login;
    if (!this.#isActive(user)) this.#broadcast({ kind: "presence", userId: user.id, active: true });
    const link = new Link(++this.#lastTabId, user, socket, () => this.delay);
    link.writesBeforeCut = this.writesBeforeCut;
    this.writesBeforeCut = Infinity;
    this.links.set(link.id, link);
    link.listen(
      (text) => this.#receive(link, text),
      () => this.#drop(link),
    );
    const { manifest, packs } = this.system;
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
  }

  #receive(link: Link, text: string): void {
    if (!this.links.has(link.id)) return;
    try {
      const message: ClientMessage = JSON.parse(text);
      if (message.kind === "write") return this.#write(link, message.requestId, message.write);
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
      checkWrite(this.#world, this.system.manifest, link.user, write);
      this.#throwInjectedFailure(write);
    } catch (error) {
      return link.send({ kind: "refused", requestId, reason: messageOf(error), forbidden: error instanceof Forbidden });
    }
    applyWrite(this.#world, write);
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
