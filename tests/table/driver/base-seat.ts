import type { Locator, Page } from "@playwright/test";

export interface Notification {
  level: "info" | "success" | "warning" | "error";
  text: string;
}

export interface Dropped {
  tokenUuid: string;
  actorUuid: string;
}

export interface Point {
  x: number;
  y: number;
}

export type RollMode = "public" | "gm" | "blind" | "self";

/** One user in one browser tab: what they do in the same way in the preview and in Foundry. */
export abstract class BaseSeat {
  readonly chat: Locator;
  protected readonly shownNotifications: Notification[] = [];

  constructor(
    readonly user: string,
    readonly page: Page,
    readonly settled: () => Promise<void>,
  ) {
    this.chat = page.locator("#chat .chat-log");
  }

  /** Logs in at this address, and waits for the world. */
  abstract enter(url: string): Promise<void>;
  protected abstract waitUntilReady(): Promise<void>;
  abstract openTab(name: string): Promise<Locator>;
  /** Puts a compendium entry on a point of the scene, or on the next free place. */
  abstract dropActor(pack: string, name: string, point?: Point): Promise<Dropped>;
  abstract addToCombat(...uuidsOrNames: string[]): Promise<void>;
  abstract setRollMode(mode: RollMode): Promise<void>;

  protected async freePlace(): Promise<Point> {
    const { taken, sceneX, sceneY } = await this.page.evaluate(() => {
      if (!canvas.scene) throw new Error("There is no scene to drop an actor on.");
      const { sceneX, sceneY } = canvas.scene.dimensions;
      return { taken: canvas.scene.tokens.size, sceneX, sceneY };
    });
    return { x: sceneX + 300 + 140 * (taken % 5), y: sceneY + 140 + 140 * Math.floor(taken / 5) };
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.waitUntilReady();
    await this.settled();
  }

  async leave(): Promise<void> {
    await this.page.context().close();
    await this.settled();
  }

  lastCard(): Locator {
    return this.chat.locator("> .chat-message").last();
  }

  /** The notifications raised in this tab since the last call. */
  async notifications(): Promise<Notification[]> {
    await this.settled();
    return this.shownNotifications.splice(0);
  }

  /** Opens the Combat tab, which hides the chat. */
  async tracker(): Promise<Locator> {
    await this.settled();
    return this.openTab("Combat");
  }

  async openJournal(name: string): Promise<Locator> {
    await this.settled();
    const uuid = await this.page.evaluate((wanted) => game.journal.getName(wanted)?.uuid, name);
    if (!uuid) throw new Error(`There is no journal entry "${name}".`);
    return this.openSheet(uuid);
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  protected tokenId(uuidOrName: string): Promise<string> {
    return this.page.evaluate((wanted) => {
      const matches = (canvas.tokens?.placeables ?? []).filter(
        ({ document, actor, visible }) =>
          visible && [document.uuid, document.name, actor?.uuid, actor?.name].includes(wanted),
      );
      if (matches.length !== 1) throw new Error(`${matches.length} tokens in view match "${wanted}".`);
      return matches[0].id;
    }, uuidOrName);
  }

  /** Makes these tokens this user's only targets. */
  async target(...uuidsOrNames: string[]): Promise<void> {
    await this.settled();
    const ids = await Promise.all(uuidsOrNames.map((each) => this.tokenId(each)));
    await this.page.evaluate((wanted) => {
      for (const token of [...game.user.targets]) token.setTarget(false, { releaseOthers: false });
      for (const id of wanted) canvas.tokens.get(id).setTarget(true, { releaseOthers: false });
    }, ids);
  }

  clearTargets(): Promise<void> {
    return this.target();
  }

  async select(uuidOrName: string): Promise<void> {
    await this.settled();
    const selected = await this.page.evaluate((id) => canvas.tokens.get(id).control(), await this.tokenId(uuidOrName));
    if (!selected) throw new Error(`${this.user} may not select ${uuidOrName}.`);
  }

  /** Takes the UUID of an actor, token, item or compendium entry; or a name, looking at tokens in view first. */
  async openSheet(uuidOrName: string): Promise<Locator> {
    await this.settled();
    const id = await this.page.evaluate(async (wanted) => {
      const isUuid = /^(Actor|Item|Scene|JournalEntry|Compendium)\.\S+$/.test(wanted);
      const found = isUuid
        ? await fromUuid(wanted)
        : (canvas.scene?.tokens.getName(wanted) ?? game.actors.getName(wanted) ?? game.items.getName(wanted));
      const sheet = (found?.documentName === "Token" ? found.actor : found)?.sheet;
      if (!sheet) throw new Error(`There is no sheet for "${wanted}".`);
      await sheet.render({ force: true });
      return sheet.id;
    }, uuidOrName);
    return this.page.locator(`[id="${id}"]`);
  }

  async closeWindows(): Promise<void> {
    await this.page.evaluate(async () => {
      const windows = [...foundry.applications.instances.values()].filter((app) => app.options.window.frame);
      await Promise.all(windows.map((app) => app.close()));
    });
  }

  #slot(slot: number): Locator {
    return this.page.locator(`#hotbar [data-slot="${slot}"]`);
  }

  async dragToHotbar(source: Locator, slot: number): Promise<void> {
    const onTop = await this.page.addStyleTag({ content: "#hotbar { z-index: 9999 !important }" });
    await source.dragTo(this.#slot(slot));
    await onTop.evaluate((style) => style.remove());
    await this.settled();
  }

  async runHotbar(slot: number): Promise<void> {
    await this.#slot(slot).dispatchEvent("click");
    await this.settled();
  }
}
