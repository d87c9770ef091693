import type { Locator } from "@playwright/test";
import { DOCUMENT_TYPES } from "../../../../tools/preview/shared/document-types";
import { LOGINS } from "../../../../tools/preview/shared/users";
import { BaseSeat, type Dropped, type Notification, type Point, type RollMode } from "../base-seat";
import { closeStartupWindows, installScriptedDice, reportNotifications, reportWrites } from "./in-page";
import { logIn, waitForGame } from "./login";

/** A seat in licensed Foundry. The board is WebGL there, so tokens are handled through the public API. */
export class FoundrySeat extends BaseSeat {
  async enter(url: string): Promise<void> {
    await this.page.exposeFunction("recordNotification", (entry: Notification) => this.shownNotifications.push(entry));
    await logIn(this.page, url, LOGINS.find(({ key }) => key === this.user).name);
    await this.waitUntilReady();
  }

  protected async waitUntilReady(): Promise<void> {
    await waitForGame(this.page);
    await this.page.evaluate(reportWrites, Object.keys(DOCUMENT_TYPES));
    await this.page.evaluate(installScriptedDice);
    await this.settled();
    await this.page.evaluate(closeStartupWindows);
    await this.page.evaluate(reportNotifications);
  }

  async openTab(name: string): Promise<Locator> {
    const id = name === "Compendiums" ? "compendium" : name.toLowerCase();
    await this.page.evaluate((tab) => void ui.sidebar.changeTab(tab, "primary"), id);
    return this.page.locator(`#${id}`);
  }

  async dropActor(pack: string, name: string, point?: Point): Promise<Dropped> {
    const center = point ?? (await this.freePlace());
    const dropped = await this.page.evaluate(
      async ([pack, name, { x, y }]) => {
        const compendium = game.packs.get(`${game.system.id}.${pack}`);
        const actor = await game.actors.importFromCompendium(
          compendium,
          (await compendium.getIndex()).getName(name)._id,
        );
        const half = canvas.scene.grid.size / 2;
        const level = "level" in canvas && canvas.level ? { level: canvas.level.id } : {};
        const draft = await actor.getTokenDocument({ x: x - half, y: y - half, ...level }, { parent: canvas.scene });
        const [token] = await canvas.scene.createEmbeddedDocuments("Token", [draft.toObject()]);
        return { tokenUuid: token.uuid, actorUuid: token.actor.uuid };
      },
      [pack.split(".").at(-1), name, center],
    );
    await this.settled();
    return dropped;
  }

  async addToCombat(...uuidsOrNames: string[]): Promise<void> {
    await this.settled();
    for (const each of uuidsOrNames) {
      const id = await this.tokenId(each);
      await this.page.evaluate(
        async (id) => void (await canvas.tokens.get(id).document.toggleCombatant({ active: true })),
        id,
      );
    }
    await this.settled();
  }

  async setRollMode(mode: RollMode): Promise<void> {
    await this.page.evaluate(async (mode) => {
      const [key, value] = game.release.generation < 14 ? ["rollMode", `${mode}roll`] : ["messageMode", mode];
      await game.settings.set("core", key, value);
    }, mode);
  }
}
