import type { Data } from "../../shared/objects";
import { button, cleanHTML, element } from "../core/dom";
import { refuse } from "../core/guards";
import { users } from "../documents/collections";
import type { JournalEntry, JournalEntryPage } from "../documents/journal";
import { DocumentSheetV2 } from "./sheets";
import { enrichHTML } from "./text-editor";

async function pageView(page: JournalEntryPage): Promise<HTMLElement> {
  const content = element("section", { class: "journal-page-content" });
  content.innerHTML = await enrichHTML(cleanHTML(page.text.content ?? ""), { secrets: page.isOwner, relativeTo: page });
  const heading = page.title.show && element("header", { class: "journal-page-header" }, element("h1", {}, page.name));
  return element("article", { class: "journal-entry-page text", "data-page-id": page.id }, heading, content);
}

/** Lists the pages that the user may observe, and shows one of them. It has no editor. */
export class JournalEntrySheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet", "journal-entry"],
    window: { resizable: true },
    position: { width: 900, height: 700 },
  };

  #pageId: unknown;

  override get title(): string {
    return this.document.name;
  }

  override async _renderHTML(_context: Data, { pageId }: Data): Promise<HTMLElement[]> {
    // The cast holds because this class is registered for journal entries only.
    const { pages } = this.document as JournalEntry;
    if (pageId && !pages.has(String(pageId))) refuse(`${this.document.name} has no page ${String(pageId)}.`);
    this.#pageId = pageId ?? this.#pageId;
    const readable = pages.filter((page) => page.testUserPermission(users.current, "OBSERVER"));
    readable.sort((left, right) => left.sort - right.sort);
    const shown = readable.find(({ id }) => id === this.#pageId) ?? readable[0];
    const pageButton = ({ id, name }: JournalEntryPage): HTMLElement =>
      button({ "aria-current": String(id === shown?.id) }, () => this.render({ pageId: id }), name);
    return [
      element("nav", { class: "toc", "aria-label": `Pages of ${this.document.name}` }, ...readable.map(pageButton)),
      element("div", { class: "journal-entry-pages", tabindex: 0 }, shown !== undefined && (await pageView(shown))),
    ];
  }

  override _replaceHTML(parts: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...parts);
  }

  /** Keeps the page list usable in a read-only journal. Buttons in the text are disabled, as on any sheet. */
  override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    this.window.content
      ?.querySelectorAll(".toc button")
      .forEach((pageButton) => pageButton.removeAttribute("disabled"));
  }
}
