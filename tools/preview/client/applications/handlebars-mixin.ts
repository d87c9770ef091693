import type { Data } from "../../shared/objects";
import { element } from "../core/dom";
import { refuse } from "../core/guards";
import type { ApplicationV2 } from "./application";
import type { RenderOptions } from "./options";
import { loadTemplates, renderTemplate } from "./templates";

interface Part {
  template: string;
  templates?: string[];
  classes?: string[];
  scrollable?: string[];
}

interface PartState {
  focus?: string;
  scrollPositions?: [selector: string, top: number, left: number][];
}

/** The full signatures of the methods that a subclass may override. The defaults below omit unused parameters. */
interface Overridable {
  _configureRenderParts(options: RenderOptions): Record<string, Part>;
  _preparePartContext(id: string, context: Data, options: RenderOptions): Promise<Data>;
  _attachPartListeners(id: string, root: HTMLElement, options: RenderOptions): void;
}

function parsePart(path: string, html: string, insideForm: boolean): HTMLElement {
  const template = element("template");
  template.innerHTML = html;
  const [root, ...others] = template.content.children;
  if (!root || others.length > 0) refuse(`The part ${path} must render exactly one root element.`);
  if (template.content.querySelector("form") && insideForm) refuse(`The part ${path} nests a form inside a form.`);
  const adopted = document.importNode(root, true);
  return adopted instanceof HTMLElement ? adopted : refuse(`The root of ${path} must be an HTML element.`);
}

function within(root: HTMLElement, selector: string): HTMLElement | null {
  return selector === "" ? root : root.querySelector(selector);
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    declare ["constructor"]: typeof HandlebarsApplication;
    parts: Record<string, HTMLElement> = {};
    #descriptors: Record<string, Part> = {};
    readonly #overridable: Overridable = this;

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this.#overridable._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Map<string, HTMLElement>> {
      const rendered = new Map<string, HTMLElement>();
      for (const id of options.parts ?? []) {
        const { template, templates = [], classes = [] } = this.#descriptors[id] ?? refuse(`There is no part "${id}".`);
        await loadTemplates(templates);
        const html = await renderTemplate(template, await this.#overridable._preparePartContext(id, context, options));
        const root = parsePart(template, html, this.options.tag === "form");
        root.dataset.applicationPart = id;
        root.classList.add(...classes);
        rendered.set(id, root);
      }
      return rendered;
    }

    override _replaceHTML(rendered: Map<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [id, root] of rendered) {
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        if (prior) {
          const state: PartState = {};
          this._preSyncPartState(id, root, prior, state);
          prior.replaceWith(root);
          this._syncPartState(id, root, prior, state);
        } else content.append(root);
        this.#overridable._attachPartListeners(id, root, options);
        this.parts[id] = root;
      }
    }

    /** Focus is kept only for an element with an id or a name; its caret and unsaved text are not. */
    _preSyncPartState(id: string, _root: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (name) state.focus = `${focused?.tagName}[name="${CSS.escape(name)}"]`;
      state.scrollPositions = (this.#descriptors[id]?.scrollable ?? []).map((selector) => {
        const { scrollTop = 0, scrollLeft = 0 } = within(prior, selector) ?? {};
        return [selector, scrollTop, scrollLeft];
      });
    }

    _syncPartState(_id: string, root: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) within(root, state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions ?? []) within(root, selector)?.scrollTo(left, top);
    }

    _configureRenderParts(): Record<string, Part> {
      return structuredClone(this.constructor.PARTS);
    }

    async _preparePartContext(id: string, context: Data): Promise<Data> {
      return Object.assign(context, { partId: `${this.id}-${id}` });
    }

    _attachPartListeners(): void {}
  };
}
