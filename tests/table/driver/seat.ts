import type { Locator } from "@playwright/test";
import type { MessageCounts } from "../../../tools/preview/shared/protocol";
import { BaseSeat, type Dropped, type Notification, type Point, type RollMode } from "./base-seat";

const MODE_LABELS = { public: "Public Roll", gm: "Private GM Roll", blind: "Blind GM Roll", self: "Self Roll" };

/** A seat in the preview. */
export class Seat extends BaseSeat {
  /** The sidebar starts collapsed. Unless this is set, the seat opens it after each load. */
  leavesSidebarShut = false;

  async enter(url: string): Promise<void> {
    await this.page.exposeFunction("recordNotification", (entry: Notification) => this.shownNotifications.push(entry));
    await this.page.addInitScript(() => {
      addEventListener("preview-notification", (event) => recordNotification(event.detail));
    });
    await this.page.goto(`${url}?user=${this.user}`);
    await this.waitUntilReady();
  }

  protected async waitUntilReady(): Promise<void> {
    const body = this.page.locator("body[data-state]");
    await body.waitFor({ state: "attached", timeout: 45_000 });
    if ((await body.getAttribute("data-state")) !== "ready")
      throw new Error(`The world did not load: ${await body.innerText()}`);
    if (!this.leavesSidebarShut) await this.page.evaluate(() => ui.sidebar.expand());
  }

  /** Waits for this tab's own work, then says what it has sent and received. */
  async idleStatus(): Promise<MessageCounts & { id: number }> {
    return this.page.evaluate(async () => {
      await previewTab.whenIdle();
      return previewTab.status();
    });
  }

  async openTab(name: string): Promise<Locator> {
    await this.page.locator("#sidebar").getByRole("tab", { name, exact: true }).dispatchEvent("click");
    return this.page.getByRole("tabpanel", { name, exact: true });
  }

  /** Presses a menu's button in the settings. */
  async openMenu(label: string): Promise<void> {
    await (await this.openTab("Settings")).getByRole("button", { name: label, exact: true }).dispatchEvent("click");
    await this.openTab("Chat");
  }

  /** The tracker in a window of its own, to use beside the chat. `closeWindows` closes it. */
  async popOutTracker(): Promise<Locator> {
    await this.page.locator("#sidebar").getByRole("tab", { name: "Combat" }).dispatchEvent("contextmenu");
    await this.settled();
    return this.page.locator("#combat-popout");
  }

  /** Turns an open journal to a page, and gives that page. */
  async turnTo(journal: Locator, page: string): Promise<Locator> {
    await journal.getByRole("navigation").getByRole("button", { name: page, exact: true }).dispatchEvent("click");
    await this.settled();
    return journal.locator(".journal-entry-page");
  }

  /** Imports the first entry of the pack from its own window. With `again`, confirms overwriting an earlier import. */
  /** The system then opens its first page, which is closed again unless the test `reads` it. */
  async importAdventure({
    pack = "adventure",
    name = "The Midnight Answer",
    again = false,
    reads = false,
  } = {}): Promise<void> {
    const entries = (await this.openTab("Compendiums")).locator(`[data-pack="${pack}"] .entry-name`);
    await (pack === "adventure" ? entries.filter({ hasText: name }) : entries.first()).click();
    const importer = this.page.locator(".library-sheet");
    await importer.getByRole("button", { name: "Import Adventure" }).click();
    if (again) await this.page.getByRole("button", { name: "Yes", exact: true }).click();
    await importer.getByRole("button", { name: "Import Adventure" }).waitFor({ state: "detached" });
    if (pack === "adventure") await this.page.locator(".fm-journal").first().waitFor();
    if (!reads) await this.closeWindows();
    await this.openTab("Chat");
    await this.notifications();
  }

  /** Viewing changes only this seat's board. Activating takes everyone there. */
  async openScene(name: string, how: "view" | "activate" = "activate"): Promise<void> {
    const row = (await this.openTab("Scenes"))
      .getByRole("listitem")
      .filter({ has: this.page.getByText(name, { exact: true }) });
    await row.getByRole("button", { name: how === "view" ? name : "Activate", exact: true }).dispatchEvent("click");
    await this.openTab("Chat");
    await this.settled();
  }

  /** The scene's background, as drawn on the board. */
  get map(): Locator {
    return this.page.locator("#board img.map");
  }

  /** Hides the windows and panels during a drag, because they may cover the board. */
  async #withClearBoard(act: () => Promise<void>): Promise<void> {
    const style = await this.page.addStyleTag({
      content: ".application, #fm-dock, #ui-left, #hotbar, #notifications { display: none !important }",
    });
    await act();
    await style.evaluate((added) => added.remove());
    await this.settled();
  }

  /** Where a point of the scene is drawn, measured from the corner of the stage. */
  #onStage(point: Point): Promise<Point> {
    return this.page.locator("#board .stage").evaluate((stage, { x, y }) => {
      const { sceneX, sceneY, sceneWidth } = canvas.scene.dimensions;
      const scale = stage.getBoundingClientRect().width / sceneWidth;
      return { x: (x - sceneX) * scale, y: (y - sceneY) * scale };
    }, point);
  }

  /** Drags a token until its centre is on this point of the scene, to within a pixel or two. */
  async moveToken(uuidOrName: string, point: Point): Promise<void> {
    const view = await this.#tokenView(uuidOrName);
    const targetPosition = await this.#onStage(point);
    await this.#withClearBoard(() => view.dragTo(this.page.locator("#board .stage"), { targetPosition, force: true }));
  }

  /** Selects those of the tokens that are not in the combat yet, and presses the token HUD's toggle. */
  async addToCombat(...uuidsOrNames: string[]): Promise<void> {
    await this.settled();
    const ids = await Promise.all(uuidsOrNames.map((each) => this.tokenId(each)));
    const first = await this.page.evaluate((wanted) => {
      canvas.tokens.releaseAll();
      const tokens = wanted.map((id) => canvas.tokens.get(id)).filter(({ document }) => !document.inCombat);
      const refused = tokens.find((token) => !token.control({ releaseOthers: false }));
      if (refused) throw new Error(`${game.user.name} may not select ${refused.name}.`);
      return tokens[0]?.document.uuid;
    }, ids);
    if (!first) return;
    await this.token(first).dispatchEvent("contextmenu");
    await this.page.getByRole("button", { name: "Toggle Combat State" }).dispatchEvent("click");
    await this.page.evaluate(() => canvas.tokens.releaseAll());
    await this.settled();
  }

  async #tokenView(uuidOrName: string): Promise<Locator> {
    await this.settled();
    return this.page.locator(`#board [data-uuid$=".Token.${await this.tokenId(uuidOrName)}"]`);
  }

  /** Drags a compendium entry to a point of the scene, or to the next free place. */
  async dropActor(pack: string, name: string, point?: Point): Promise<Dropped> {
    const free = await this.freePlace();
    const known = await this.page.evaluate(() => canvas.scene.tokens.map((token) => token.uuid));
    // Opening the sidebar can refit the map, so it comes before the measuring.
    const panel = await this.openTab("Compendiums");
    const positions = { sourcePosition: { x: 12, y: 12 }, targetPosition: await this.#onStage(point ?? free) };
    const row = panel
      .locator(`[data-pack="${pack.split(".").at(-1)}"] li`)
      .filter({ has: this.page.getByText(name, { exact: true }) });
    await this.#withClearBoard(() => row.dragTo(this.page.locator("#board .stage"), positions));
    await this.openTab("Chat");
    const dropped = await this.page.evaluate((before) => {
      const token = canvas.scene.tokens.find(({ uuid }) => !before.includes(uuid));
      return token && { tokenUuid: token.uuid, actorUuid: token.actor.uuid };
    }, known);
    if (!dropped) throw new Error(`Dropping ${name} made no token.`);
    return dropped;
  }

  /** The token as drawn on the board. */
  token(uuidOrName: string): Locator {
    const board = this.page.locator("#board");
    return board
      .locator(`[data-uuid=${JSON.stringify(uuidOrName)}]`)
      .or(board.getByRole("group", { name: uuidOrName, exact: true }));
  }

  async setRollMode(mode: RollMode): Promise<void> {
    const panel = await this.openTab("Chat");
    await panel.getByLabel("Roll mode").selectOption({ label: MODE_LABELS[mode] });
  }

  async setTheme(theme: "light" | "dark"): Promise<void> {
    await this.page.evaluate((chosen) => game.settings.set("core", "theme", chosen), theme);
  }
}
