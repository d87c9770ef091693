// Foundry's window classes, as far as this system uses them. Extending their full types exhausts the compiler.
import { fieldOf, keepKeys } from "./controls";
import { loadPartials } from "./templates";

export interface RenderOptions {
  force?: boolean;
  parts?: string[];
  isFirstRender?: boolean;
  /** The window keeps what is being typed itself, so the part that holds it may be redrawn. */
  whileTyping?: boolean;
}

export type Parts = Record<string, { template: string; scrollable?: string[] }>;

export declare class Application {
  static DEFAULT_OPTIONS: object;
  static PARTS: Parts;
  /** Styles that load with the window's code: `import styles from "….scss?inline"`. */
  protected styles?: string;
  constructor(options?: object);
  get id(): string;
  get title(): string;
  get element(): HTMLElement;
  get rendered(): boolean;
  render(options?: RenderOptions): Promise<this>;
  bringToFront(): void;
  close(options?: { animate?: boolean }): Promise<this>;
  protected noteDrawn(parts: string[], view: object): boolean;
  protected redrawIfChanged(parts: string[], view: object, whileTyping?: boolean): void;
  protected _configureRenderOptions(options: RenderOptions): void;
  protected _configureRenderParts(options: RenderOptions): Parts;
  protected _prepareContext(options: RenderOptions): Promise<object>;
  protected _onFirstRender(context: object, options: RenderOptions): Promise<void>;
  protected _onRender(context: object, options: RenderOptions): Promise<void>;
  protected _onClose(options: object): void;
}

export declare class DocumentSheet<Document> extends Application {
  get document(): Document;
  get isEditable(): boolean;
  submit(): Promise<unknown>;
}

export const OPEN_EDITOR = "prose-mirror [contenteditable=true]";

/** Where typing would be lost by a redraw: a field that has unsaved text in it, or an open editor. */
function partsBeingTypedIn(window: HTMLElement): (string | undefined)[] {
  const focused = window.querySelector<HTMLInputElement>(":is(input[type=text], input[type=number], textarea):focus");
  const unsaved = focused && focused.value !== focused.defaultValue ? [focused] : [];
  const busy = [...unsaved, ...window.querySelectorAll(OPEN_EDITOR)];
  return busy.map((field) => field.closest<HTMLElement>("[data-application-part]")?.dataset.applicationPart);
}

/** Inside the element, so that they follow a window that V14 detaches, and in the layer that the main sheet is in. */
export function adoptStyles(element: HTMLElement, styles: string): void {
  element.append(
    Object.assign(element.ownerDocument.createElement("style"), { textContent: `@layer system {${styles}}` }),
  );
}

function withHandlebars(base: unknown): unknown {
  const { HandlebarsApplicationMixin } = foundry.applications.api;
  // See the note at the top of this file.
  const Mixed = (HandlebarsApplicationMixin as (base: unknown) => unknown)(base) as typeof Application;
  return class FieldManualWindow extends Mixed {
    static override DEFAULT_OPTIONS: object = { classes: ["fm", "fm-window"] };

    readonly #drawn = new Map<string, string>();

    /** True if these parts were last drawn from something else. */
    protected override noteDrawn(parts: string[], view: object): boolean {
      const key = parts.join();
      const json = JSON.stringify(view);
      const changed = this.#drawn.get(key) !== json;
      this.#drawn.set(key, json);
      return changed;
    }

    /** A needless redraw would close an open list, or swallow a click in progress. */
    protected override redrawIfChanged(parts: string[], view: object, whileTyping = false): void {
      if (this.rendered && this.noteDrawn(parts, view)) void this.render({ parts, whileTyping });
    }

    protected override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      const busy = this.rendered && !options.whileTyping ? partsBeingTypedIn(this.element) : [];
      options.parts = options.parts?.filter((part) => !busy.includes(part));
    }

    protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
      await super._onFirstRender(context, options);
      if (this.styles) adoptStyles(this.element, this.styles);
      keepKeys(this.element);
      this.element.addEventListener("change", (event) => {
        const field = fieldOf(event);
        // Saved now, though it may keep the focus.
        if (field.type === "text" || field.type === "number") field.defaultValue = field.value;
      });
    }

    protected override async _prepareContext(options: RenderOptions): Promise<object> {
      await loadPartials();
      return { ...(await super._prepareContext(options)), id: this.id };
    }
  };
}

// See the note at the top of this file.
export const SystemWindow = withHandlebars(foundry.applications.api.ApplicationV2) as typeof Application;
export const ActorWindow = withHandlebars(foundry.applications.sheets.ActorSheetV2) as typeof DocumentSheet<Actor>;
export const ItemWindow = withHandlebars(foundry.applications.sheets.ItemSheetV2) as typeof DocumentSheet<Item>;

export async function openSheet(document: { sheet: unknown } | undefined): Promise<void> {
  // Every sheet that this system registers is one of the above.
  await (document?.sheet as Application | null | undefined)?.render({ force: true });
}
