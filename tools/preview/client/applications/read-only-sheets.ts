// Plain stand-ins for Foundry's roll table sheet and adventure importer. Neither edits anything.
import { type Data, getProperty } from "../../shared/objects";
import { track } from "../core/activity";
import { button, cleanHTML, element } from "../core/dom";
import { notifications } from "../core/notifications";
import { refuse } from "../core/guards";
import type { Adventure } from "../documents/adventure";
import type { RollTable } from "../documents/roll-table";
import { DialogV2 } from "./dialog";
import { DocumentSheetV2 } from "./sheets";
import { enrichHTML } from "./text-editor";

async function enrichedElement(tag: "div" | "li", html: string): Promise<HTMLElement> {
  return Object.assign(element(tag), { innerHTML: await enrichHTML(cleanHTML(html)) });
}

abstract class ReadOnlySheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { classes: ["library-sheet"], position: { width: 560 } };

  override get title(): string {
    return this.document.name;
  }

  override _replaceHTML(parts: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...parts);
  }

  /** Disables nothing, because a user can draw or import from a locked compendium. */
  override _toggleDisabled(): void {}
}

export class RollTableSheet extends ReadOnlySheet {
  override async _renderHTML(): Promise<HTMLElement[]> {
    // The cast holds because this class is registered for roll tables only.
    const table = this.document as RollTable;
    const inOrder = table.results.contents.sort((left, right) => left.range[0] - right.range[0]);
    const results = await Promise.all(inOrder.map(({ description }) => enrichedElement("li", description)));
    return [
      await enrichedElement("div", table.description),
      element("ol", {}, ...results),
      button({}, () => track(table.draw()), "Draw Result"),
    ];
  }
}

export class AdventureImporter extends ReadOnlySheet {
  async #import(adventure: Adventure): Promise<void> {
    const { toUpdate } = await adventure.prepareImport();
    const dialog = {
      window: { title: "Import Adventure" },
      content: "<p>This overwrites the copy in your world.</p>",
    };
    if (Object.keys(toUpdate).length > 0 && !(await DialogV2.confirm(dialog))) return;
    await track(adventure.import());
    notifications.info("The adventure has been imported.");
    await this.close();
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    // The cast holds because this class is registered for adventures only.
    const adventure = this.document as Adventure;
    if (getProperty(adventure._source, "flags.core.sheetClass") !== "core.AdventureImporterV2")
      refuse("Foundry would open this adventure in its deprecated importer.");
    return [
      element("img", { src: adventure.img, alt: "" }),
      await enrichedElement("div", adventure.caption + adventure.description),
      button({}, () => this.#import(adventure), "Import Adventure"),
    ];
  }
}
