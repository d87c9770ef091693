import styles from "../../../styles/lazy/outline.scss?inline";
import { OUTLINE_LIMITS } from "../../analysis/outline/model";
import { localize, localizeCount } from "../../platform/foundry/localize";
import { inform, warn } from "../../platform/foundry/notifications";
import { oneClickAtATime, singleClick } from "../../ui/apps/actions";
import type { CloseOptions, Parts, RenderContext, RenderOptions, WindowOptions } from "../../ui/apps/application-types";
import { SystemWindow } from "../../ui/apps/applications";
import { confirm } from "../../ui/apps/dialogs";
import { fieldOf } from "../../ui/apps/events";
import { useTool } from "../../ui/apps/gm-tools";
import { openWindow } from "../../ui/apps/opening";
import { template } from "../../ui/apps/templates";
import { selectLine } from "../../ui/apps/text-lines";
import { EXAMPLE_OUTLINE } from "./example";
import { importOutline, removeOutline } from "./importing";
import { importedOutlines } from "./made";
import { readAtThisTable } from "./parse";
import { outlineView, type OutlineView } from "./view";

const PAUSE_MS = 250;

/** No character takes more than this in UTF-8, so a larger file is over the limit without being read. */
const MOST_BYTES = 4 * OUTLINE_LIMITS.characters;

// These outlive the window, so that closing it loses nothing.
let text = "";
let opened: OutlineWindow | undefined;

class OutlineWindow extends SystemWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["fm-outline"],
    window: { title: "FM.Tool.outline", resizable: true },
    position: { width: 980, height: 660 },
    actions: {
      line: singleClick(OutlineWindow.prototype.onGoToLine),
      example: singleClick(OutlineWindow.prototype.onExample),
      edit: singleClick(OutlineWindow.prototype.onEdit),
      remove: oneClickAtATime(OutlineWindow.prototype.onRemove),
      import: oneClickAtATime(OutlineWindow.prototype.onImport),
    },
  };

  static override PARTS: Parts = {
    text: { template: template("outlines/text") },
    preview: { template: template("outlines/preview"), scrollable: [""] },
    footer: { template: template("outlines/footer") },
  };

  protected override styles = styles;

  #view = outlineView(undefined);
  #refreshTimer: ReturnType<typeof setTimeout> | undefined;

  get #field(): HTMLTextAreaElement | null {
    return this.element.querySelector("textarea");
  }

  refresh(): void {
    if (opened !== this) return;
    // A window may not count as rendered while its last redraw is under way.
    if (!this.rendered) return this.#refreshSoon();
    const read = text.trim() ? readAtThisTable(text) : undefined;
    const counts = {
      scenes: read?.outline?.scenes.length ?? 0,
      problems: read?.problems.filter(({ level }) => level === "warning").length ?? 0,
    };
    this.element.querySelector("[role=status]")?.replaceChildren(read ? localize("Outline.status", counts) : "");
    this.#view = outlineView(read);
    this.renderIfChanged(["preview"], this.#view);
  }

  #refreshSoon(): void {
    clearTimeout(this.#refreshTimer);
    this.#refreshTimer = setTimeout(() => this.refresh(), PAUSE_MS);
  }

  #replaceText(replacement: string): void {
    text = replacement;
    if (this.#field) this.#field.value = text;
    this.refresh();
  }

  async #openFile(field: HTMLInputElement): Promise<void> {
    const [file] = field.files ?? [];
    const title = localize("Outline.open");
    field.value = "";
    if (!file) return;
    if (file.size > MOST_BYTES)
      return warn(
        localize("Outline.fileTooLarge", {
          name: file.name,
          limit: OUTLINE_LIMITS.characters.toLocaleString(game.i18n.lang),
        }),
      );
    if (!text.trim() || (await confirm({ title, lines: [localize("Outline.askReplace")], yes: title })))
      this.#replaceText(await file.text());
  }

  onGoToLine(_event: Event, { dataset }: HTMLElement): void {
    selectLine(this.#field, Number(dataset.line), /[\n\x85\u2028\u2029]/);
  }

  onExample(): void {
    this.#replaceText(EXAMPLE_OUTLINE);
  }

  onEdit(_event: Event, { dataset }: HTMLElement): void {
    this.#replaceText(importedOutlines().find(({ id }) => id === dataset.outline)?.text ?? "");
  }

  async onRemove(_event: Event, { dataset }: HTMLElement): Promise<void> {
    const imported = importedOutlines().find(({ id }) => id === dataset.outline);
    if (imported) await removeOutline(imported);
    this.refresh();
  }

  async onImport(): Promise<void> {
    const field = this.#field;
    // Anything typed from here on would be lost when the window closes.
    if (field) field.readOnly = true;
    const scenes = await importOutline(text);
    if (field) field.readOnly = false;
    if (!scenes) return;
    text = "";
    inform(localizeCount("Outline.done", scenes.length));
    await opened?.close({ animate: false });
    await useTool("desk");
  }

  protected override async _prepareContext(options: RenderOptions): Promise<RenderContext & OutlineView> {
    return { ...(await super._prepareContext(options)), ...this.#view };
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", (event) => {
      const field = fieldOf(event);
      if (field.type === "file") return void this.#openFile(field);
      text = field.value;
      this.#refreshSoon();
    });
  }

  protected override async _onRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.#field || !options.parts?.includes("text")) return;
    this.#field.value = text;
    this.#field.focus();
  }

  protected override _onClose(options: CloseOptions): void {
    super._onClose(options);
    opened = undefined;
  }
}

export async function openOutlineWindow(): Promise<void> {
  if (opened) return opened.rendered ? opened.bringToFront() : undefined;
  const window = new OutlineWindow();
  opened = window;
  await openWindow(window);
  window.refresh();
}
