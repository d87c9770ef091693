import { setTimeout as pause } from "node:timers/promises";
import type { BrowserContext } from "@playwright/test";
import { dequal } from "dequal";
import type { LoggedWrite, WriteFailure } from "../../../tools/preview/server/game-server";
import type { Host } from "../../../tools/preview/server/host";
import type { MessageCounts, World } from "../../../tools/preview/shared/protocol";
import { BaseTable, type TableSetup, SETTLE_LIMIT_MS, type UserName } from "./base-table";
import { Seat } from "./seat";
import { slowDownIfAsked } from "./slowness";

/** Ignores the error from a tab that is reloading, as one does after a migration. */
function ignoreReload(error: Error): undefined {
  if (!/context was destroyed|previewTab is not defined/.test(error.message)) throw error;
}

/** A table in the preview, whose server can be watched and made to fail. */
export class Table extends BaseTable<Seat> {
  leavesSidebarShut = false;
  readonly #host: Host;
  readonly #tabIds = new Map<Seat, number>();

  constructor({ host, ...setup }: Omit<TableSetup, "url"> & { host: Host }) {
    super({ ...setup, url: host.url });
    this.#host = host;
  }

  get writes(): LoggedWrite[] {
    return this.#host.game.writes;
  }

  /** Everything that the server has stored, as `openTable` takes it. */
  savedWorld(): World {
    return this.#host.game.savedWorld();
  }

  /** For `writesBeforeCut`, see `disconnectAfterWrites`. */
  override join(user: UserName, { writesBeforeCut = Infinity, settle = true } = {}): Promise<Seat> {
    this.#host.game.writesBeforeCut = writesBeforeCut;
    return super.join(user, { settle });
  }

  protected async seatIn(context: BrowserContext, user: UserName): Promise<Seat> {
    await this.setup.dice.install(context);
    const page = await context.newPage();
    await slowDownIfAsked(page, user);
    return Object.assign(new Seat(user, page, () => this.settled()), { leavesSidebarShut: this.leavesSidebarShut });
  }

  /** As `scriptDice`, for ten-sided dice. */
  async scriptTens(...throws: number[][]): Promise<void> {
    await this.settled();
    this.setup.dice.script(throws.flat(), 10);
  }

  /** The same, for dice of several sizes. */
  async scriptSized(dice: { face: number; sides: number }[]): Promise<void> {
    await this.settled();
    this.setup.dice.scriptSized(dice);
  }

  async settled(): Promise<void> {
    const deadline = Date.now() + SETTLE_LIMIT_MS;
    let previous: MessageCounts[] | undefined;
    while (Date.now() < deadline) {
      const current = await this.#agreedCounts().catch(ignoreReload);
      if (current !== undefined && dequal(current, previous)) return;
      if (current === undefined) await pause(5);
      previous = current;
    }
    throw new Error("The table never settled: messages or renders keep coming.");
  }

  /** The message counts, if both ends of every link agree on them. */
  async #agreedCounts(): Promise<MessageCounts[] | undefined> {
    const { links } = this.#host.game;
    const tabs = await Promise.all(
      this.seats.map(async (seat) => {
        const status = await seat.idleStatus();
        this.#tabIds.set(seat, status.id);
        return status;
      }),
    );
    const agreed = [...links.values()].every(({ id, traffic }) =>
      tabs.some((tab) => tab.id === id && tab.sent === traffic.sent && tab.received === traffic.received),
    );
    return agreed ? tabs : undefined;
  }

  /** Delays every message by this much in each direction. */
  setDelay(milliseconds: number): void {
    this.#host.game.delay = milliseconds;
  }

  failNextWrite(failure: Partial<WriteFailure> = {}): void {
    this.#host.game.failures.push({ ...failure, times: failure.times ?? 1 });
    this.expectError(/Injected fault/);
  }

  repeatSocketMessages(repeat: boolean): void {
    this.#host.game.repeatSocketMessages = repeat;
  }

  /** Accepts the seat's next `count` writes, then disconnects it without confirming the last. `reload()` reconnects it. */
  disconnectAfterWrites(seat: Seat, count: number): void {
    const link = this.#host.game.links.get(this.#tabIds.get(seat) ?? 0);
    if (!link) throw new Error(`${seat.user} is not connected.`);
    link.writesBeforeCut = count;
  }

  override async close(): Promise<void> {
    await super.close();
    await this.#host.close();
    this.setup.dice.stop();
  }
}
