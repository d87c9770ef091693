import type { BrowserContext } from "@playwright/test";
import { BaseTable, type TableSetup, type UserName } from "../base-table";
import type { TableOptions } from "../index";
import { requireTestWorld } from "./guard";
import { FoundrySeat } from "./seat";
import { Traffic } from "./traffic";
import { resetWorld } from "./world";

/** What Foundry says of a headless browser. */
const ABOUT_THE_BROWSER = /hardware acceleration|screen resolution/i;
const PREVIEW_OPTIONS = [
  "seed",
  "migratesAdventures",
  "systemFolder",
  "modules",
  "disabledModules",
  "world",
  "scriptDelay",
] as const;

/** A table in licensed Foundry. It cannot delay or fail writes, and hears of them through hooks. */
class FoundryTable extends BaseTable<FoundrySeat> {
  readonly #traffic = new Traffic();
  readonly #writes = [];

  get writes() {
    return this.#writes;
  }

  protected async seatIn(context: BrowserContext, user: UserName): Promise<FoundrySeat> {
    const { dice } = this.setup;
    const page = await context.newPage();
    this.#traffic.watch(page);
    await page.exposeFunction("recordWrite", (write) => this.#writes.push({ ...write, user }));
    await page.exposeFunction("scriptedFaces", (length) => Array.from({ length }, () => dice.nextFace()));
    return new FoundrySeat(user, page, () => this.settled());
  }

  async settled(): Promise<void> {
    // A page that is busy drawing is quiet too, so wait for a frame before and after the quiet period.
    const drawn = () =>
      Promise.all(this.seats.map(({ page }) => page.evaluate(() => new Promise(requestAnimationFrame))));
    await drawn();
    await this.#traffic.quiet();
    await drawn();
  }
}

export async function openFoundryTable(setup: TableSetup, options: TableOptions): Promise<FoundryTable> {
  const generation = await requireTestWorld(setup.url);
  if ((options.generation ?? generation) !== generation) {
    throw new Error(`This test is for V${options.generation}, and the server is V${generation}.`);
  }
  const lacking = PREVIEW_OPTIONS.find((option) => options[option]);
  if (lacking) throw new Error(`The option "${lacking}" needs the preview. Tag this test @preview.`);
  await resetWorld(setup, options);
  setup.problems.expect(ABOUT_THE_BROWSER);
  return new FoundryTable(setup);
}
