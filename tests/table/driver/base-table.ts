import type { Browser, BrowserContext } from "@playwright/test";
import type { LoggedWrite } from "../../../tools/preview/server/game-server";
import { LOGINS } from "../../../tools/preview/shared/users";
import type { BaseSeat } from "./base-seat";
import type { ScriptedDice } from "./dice";
import type { Problems } from "./problems";

export type UserName = "gm" | "gm2" | `player${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`;

export interface TableSetup {
  browser: Browser;
  url: string;
  dice: ScriptedDice;
  problems: Problems;
  noCanvas: boolean;
}

export const SETTLE_LIMIT_MS = 30_000;

export async function openBrowser({
  browser,
  noCanvas,
}: Pick<TableSetup, "browser" | "noCanvas">): Promise<BrowserContext> {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({
    viewport: { width: 1366, height: 768 },
    colorScheme: "dark",
    permissions,
  });
  if (noCanvas) await context.addInitScript(() => localStorage.setItem("core.noCanvas", "true"));
  return context;
}

/** One world and the seats around it. `table.gm`, `table.player1` and so on are each user's first open tab. */
export abstract class BaseTable<Seat extends BaseSeat> {
  readonly #seats: Seat[] = [];

  constructor(protected readonly setup: TableSetup) {
    for (const { key } of LOGINS) Object.defineProperty(this, key, { get: () => this.#seatOf(key) });
  }

  /** Every accepted write, oldest first. */
  abstract get writes(): Pick<LoggedWrite, "action" | "documentName" | "entries" | "user">[];
  /** Resolves when no message is in flight and nothing is rendering or being imported. It cannot see the system's own timers. */
  abstract settled(): Promise<void>;
  protected abstract seatIn(context: BrowserContext, user: UserName): Promise<Seat>;

  /** In the preview, joining as someone who is already here gives them a second tab. */
  async join(user: UserName, { settle = true } = {}): Promise<Seat> {
    const context = await openBrowser(this.setup);
    const seat = await this.seatIn(context, user);
    this.setup.problems.watch(seat.page, user);
    try {
      await seat.enter(this.setup.url);
    } catch (error) {
      await context.close();
      throw error;
    }
    this.#seats.push(seat);
    if (settle) await this.settled();
    return seat;
  }

  /** How many writes there have been, once those on their way have landed. */
  async writeCount(): Promise<number> {
    await this.settled();
    return this.writes.length;
  }

  get seats(): Seat[] {
    return this.#seats.filter(({ page }) => !page.isClosed());
  }

  #seatOf(user: string): Seat {
    const seat = this.seats.find((each) => each.user === user);
    if (!seat) throw new Error(`${user} is not at the table.`);
    return seat;
  }

  /** Replaces the table's queue of Fate faces, after pending commands have rolled. Rolling past its end fails the test. */
  async scriptDice(...throws: number[][]): Promise<void> {
    await this.settled();
    this.setup.dice.script(throws.flat());
  }

  get diceLeft(): number {
    return this.setup.dice.remaining;
  }

  expectError(pattern: RegExp): void {
    this.setup.problems.expect(pattern);
  }

  /** The errors that will fail the test when it ends. */
  undeclaredErrors(): string[] {
    return this.setup.problems.unexpected();
  }

  async close(): Promise<void> {
    await Promise.all(this.seats.map(({ page }) => page.context().close()));
  }
}
