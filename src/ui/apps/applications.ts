// The base classes of this system's windows and sheets.
import { dequal } from "dequal";
import type { JsonObject } from "../../data/json";
import { onTableChange } from "../../platform/world/changes";
import { singleClick } from "./actions";
import type {
  Application,
  CloseOptions,
  DocumentSheet,
  RenderContext,
  RenderOptions,
  WindowOptions,
} from "./application-types";
import { fieldOf } from "./events";
import { markInvalidFields } from "./invalid-fields";
import { bindKeyboard } from "./keyboard";
import { openWindow, watchMainPage, watchUseOf } from "./opening";
import { keepClear } from "./placement";
import { keepClicks } from "./redraw";
import { openRules } from "./rulebook";
import { loadPartials } from "./templates";

export const OPEN_EDITOR = "prose-mirror [contenteditable=true]";

const openWindows = new Set<Application>();

export function registerWindows(): void {
  Hooks.once("ready", watchMainPage);
  onTableChange(() => {
    for (const window of openWindows) window.onTableChange?.();
  });
}

/** The parts where a render would lose typing: those with unsaved text in the focused field, or with an open editor. */
function partsBeingTypedIn(window: HTMLElement): (string | undefined)[] {
  const focused = window.querySelector<HTMLInputElement>(":is(input[type=text], input[type=number], textarea):focus");
  const unsaved = focused && focused.value !== focused.defaultValue ? [focused] : [];
  const fields = [...unsaved, ...window.querySelectorAll(OPEN_EDITOR)];
  return fields.map((field) => field.closest<HTMLElement>("[data-application-part]")?.dataset.applicationPart);
}

/** A field can keep the focus after its change is saved, and must then no longer hold up renders. */
function markSaved(field: HTMLInputElement): void {
  if (field.type === "text" || field.type === "number") field.defaultValue = field.value;
}

/** Inside the window, so that the styles follow it when V14 detaches it; and in the main style sheet's layer. */
function addStyles(window: HTMLElement, styles: string): void {
  const element = window.ownerDocument.createElement("style");
  element.textContent = `@layer system {${styles}}`;
  window.append(element);
}

/** Copies arrays and plain objects. `structuredClone` would throw on a function in a module's house-rule view. */
function copyOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copyOf);
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, copyOf(member)]));
}

function SystemWindowMixin(base: unknown): unknown {
  const { HandlebarsApplicationMixin } = foundry.applications.api;
  // The casts swap Foundry's types for the smaller ones in application-types.ts.
  const HandlebarsWindow = (HandlebarsApplicationMixin as (base: unknown) => unknown)(base) as typeof Application;

  return class FieldManualWindow extends HandlebarsWindow {
    static override DEFAULT_OPTIONS: WindowOptions = {
      classes: ["fm", "fm-window"],
      actions: { rules: singleClick((_event, { dataset }) => openRules(dataset.page ?? "")) },
    };

    readonly #lastViews = new Map<string, unknown>();

    protected override recordView(parts: string[], view: unknown): boolean {
      const key = parts.join();
      if (dequal(this.#lastViews.get(key), view)) return false;
      // A copy, because a view may share arrays and objects with state that is later changed in place.
      this.#lastViews.set(key, copyOf(view));
      return true;
    }

    protected override renderIfChanged(parts: string[], view: unknown, whileTyping = false): void {
      if (this.rendered && this.recordView(parts, view)) void this.render({ parts, whileTyping });
    }

    // Foundry may still be placing the window during `_onFirstRender`.
    override async render(...options: Parameters<Application["render"]>): Promise<this> {
      const wasOpen = this.rendered;
      await super.render(...options);
      if (!wasOpen && this.rendered) keepClear(this);
      return this;
    }

    protected override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      const skipped = this.rendered && !options.whileTyping ? partsBeingTypedIn(this.element) : [];
      options.parts = options.parts?.filter((part) => !skipped.includes(part));
    }

    protected override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
      await loadPartials();
      return { ...(await super._prepareContext(options)), id: this.id, clickAttribute: "data-action" };
    }

    protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
      await super._onFirstRender(context, options);
      openWindows.add(this);
      watchUseOf(this);
      if (this.styles) addStyles(this.element, this.styles);
      bindKeyboard(this.element, "data-action");
      keepClicks(this.element, "data-action");
      this.element.addEventListener("change", (event) => markSaved(fieldOf(event)));
    }

    protected override _onClose(options: CloseOptions): void {
      super._onClose(options);
      openWindows.delete(this);
    }
  };
}

function SystemSheetMixin(base: unknown): unknown {
  // The cast gives it the type in application-types.ts.
  return class FieldManualSheet extends (SystemWindowMixin(base) as typeof DocumentSheet<unknown>) {
    /** Foundry refuses the whole form for one bad value, so that one is left out. */
    protected override _processFormData(
      event: Event | null,
      form: HTMLFormElement,
      formData: { object: JsonObject },
    ): JsonObject {
      for (const name of markInvalidFields(form)) Reflect.deleteProperty(formData.object, name);
      return super._processFormData(event, form, formData);
    }
  };
}

// As above, the casts give these the types in application-types.ts.
export const SystemWindow = SystemWindowMixin(foundry.applications.api.ApplicationV2) as typeof Application;
export const ActorWindow = SystemSheetMixin(foundry.applications.sheets.ActorSheetV2) as typeof DocumentSheet<Actor>;
export const ItemWindow = SystemSheetMixin(foundry.applications.sheets.ItemSheetV2) as typeof DocumentSheet<Item>;

export async function openSheet(document: { sheet: unknown } | undefined, options?: RenderOptions): Promise<void> {
  // Whichever sheet Foundry or a module has chosen for the document, it has `render`.
  const sheet = document?.sheet as Application | null | undefined;
  if (sheet) await openWindow(sheet, options);
}
