import type { Data } from "../../shared/objects";
import { Queue, track } from "../core/activity";
import { closest } from "../core/dom";
import { Hooks } from "../core/hooks";
import { localizeLabel } from "../core/i18n";
import { generation } from "../core/session";
import { refuse } from "../core/guards";
import { FormDataExtended } from "./forms";
import {
  type ApplicationOptions,
  type FormOptions,
  inheritanceChain,
  mergeOptions,
  type Position,
  type RenderOptions,
} from "./options";
import { applyPosition, buildWindow, moveToFront, openDetachedPage, type WindowParts } from "./window";

export const instances = new Map<string, ApplicationV2>();

/** V13 hears only the right button. V14 hears the middle button too. */
const SECONDARY_CLICK = generation >= 14 ? "auxclick" : "contextmenu";

/** Foundry handles these itself, so an application cannot use the names for actions of its own. */
const UNSUPPORTED_CORE_ACTIONS = ["tab", "toggleControls"];

let lastUniqueId = 0;

/** The full signatures of the methods that a subclass may override. The defaults below omit unused parameters. */
interface Overridable {
  _canRender(options: RenderOptions): unknown;
  _prepareContext(options: RenderOptions): Promise<Data>;
  _preFirstRender(context: Data, options: RenderOptions): Promise<void>;
  _preRender(context: Data, options: RenderOptions): Promise<void>;
  _onFirstRender(context: Data, options: RenderOptions): Promise<void>;
  _onRender(context: Data, options: RenderOptions): Promise<void>;
  _preClose(options: Data): Promise<void>;
  _onClose(options: Data): void;
  _onClickAction(event: MouseEvent, target: HTMLElement): void;
}

export class ApplicationV2 extends EventTarget {
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    tag: "div",
    classes: [],
    window: { frame: true, positioned: true, title: "", resizable: false, contentClasses: [] },
    position: { width: "auto", height: "auto" },
    form: { submitOnChange: false, closeOnSubmit: false },
    actions: {},
  };

  readonly options: ApplicationOptions;
  position: Position;
  window: WindowParts = {};
  readonly #queue = new Queue();
  readonly #overridable: Overridable = this;
  #element: HTMLElement | undefined;
  #renderingHTML = false;
  /** The page that the window opens in. */
  #page = document;

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  _initializeApplicationOptions(options: Data): ApplicationOptions {
    const defaults = inheritanceChain(this.constructor)
      .reverse()
      .map((each) => each.DEFAULT_OPTIONS ?? {});
    // The cast holds because this class's own defaults supply every required option.
    return [...defaults, options].reduce(mergeOptions, { uniqueId: String(++lastUniqueId) }) as ApplicationOptions;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return localizeLabel(this.options.window.title);
  }

  get element(): HTMLElement | undefined {
    return this.#element;
  }

  get form(): HTMLFormElement | null {
    return this.#element instanceof HTMLFormElement ? this.#element : null;
  }

  /** False during `_renderHTML`, even on a re-render. */
  get rendered(): boolean {
    return !this.#renderingHTML && (this.#element?.isConnected ?? false);
  }

  render(options: RenderOptions | boolean = {}, more: RenderOptions = {}): Promise<this> {
    return this.#queue.add(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  /** V14: moves the window into a browser window of its own. */
  async detachWindow(): Promise<this> {
    if (generation < 14) refuse("A window cannot be detached on V13.");
    this.#page = openDetachedPage();
    if (this.#element) this.#page.body.append(this.#element);
    return this;
  }

  /** V14: the only way to open another window in the same browser window as a detached one. */
  renderChild(child: ApplicationV2, options: RenderOptions = {}): Promise<ApplicationV2> {
    if (generation < 14) refuse("There is no renderChild on V13.");
    child.#page = this.#page;
    return child.render({ ...options, force: true });
  }

  async #render(options: RenderOptions): Promise<this> {
    const first = !this.rendered;
    options.isFirstRender = first;
    if ((first && !options.force) || this.#overridable._canRender(options) === false) return this;
    this._configureRenderOptions(options);
    const context = await this.#overridable._prepareContext(options);
    if (first) await this.#overridable._preFirstRender(context, options);
    await this.#overridable._preRender(context, options);
    const frame = first || !this.#element ? await this._renderFrame() : this.#element;
    if (first) {
      this.#element = frame;
      this._attachFrameListeners();
    }
    if (!this._renderHTML || !this._replaceHTML) refuse(`${this.constructor.name} has no way to render its HTML.`);
    this.#renderingHTML = true;
    try {
      this._replaceHTML(await this._renderHTML(context, options), this.window.content ?? frame, options);
    } finally {
      this.#renderingHTML = false;
    }
    if (this.window.title) this.window.title.textContent = this.title;
    if (first) this._insertElement(frame);
    instances.set(this.id, this);
    if (first || options.position) this.setPosition(options.position);
    if (options.force) this.bringToFront();
    if (first) await this.#overridable._onFirstRender(context, options);
    await this.#overridable._onRender(context, options);
    this.#emit("render", frame, context, options);
    if (first) frame.querySelector<HTMLElement>("[autofocus]")?.focus();
    return this;
  }

  close(options: Data = {}): Promise<this> {
    return this.#queue.add(async () => {
      if (!this.#element) return this;
      await this.#overridable._preClose(options);
      this.#element.remove();
      this.#element = undefined;
      this.#page = document;
      instances.delete(this.id);
      this.#overridable._onClose(options);
      this.#emit("close");
      return this;
    });
  }

  #emit(name: string, ...values: unknown[]): void {
    this.dispatchEvent(new Event(name));
    for (const each of inheritanceChain(this.constructor)) {
      if (each.DEFAULT_OPTIONS) Hooks.callAll(`${name}${each.name}`, this, ...values);
    }
  }

  setPosition(position: Position = {}): Position {
    const { frame, positioned } = this.options.window;
    this.position = { ...this.position, ...position };
    if (this.#element && frame && positioned) this.position = applyPosition(this.#element, this.position);
    return this.position;
  }

  bringToFront(): void {
    if (this.#element && this.options.window.frame) moveToFront(this.#element);
  }

  async _renderFrame(): Promise<HTMLElement> {
    const { tag, classes, window } = this.options;
    const frame = Object.assign(document.createElement(tag), { id: this.id, className: classes.join(" ") });
    if (window.frame) this.window = buildWindow(frame, this.options, (position) => this.setPosition(position));
    return frame;
  }

  _attachFrameListeners(): void {
    const frame = this.#element;
    if (!frame) return;
    frame.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    frame.addEventListener("click", (event) => this.#onClick(event));
    frame.addEventListener(SECONDARY_CLICK, (event) => this.#onClick(event));
    const { tag, form } = this.options;
    if (tag !== "form") return;
    frame.addEventListener("submit", (event) => track(this._onSubmitForm(form, event)));
    frame.addEventListener("change", (event) => this._onChangeForm(form, event));
  }

  _insertElement(frame: HTMLElement): void {
    const existing = document.getElementById(frame.id);
    if (existing) existing.replaceWith(frame);
    else this.#page.body.append(frame);
  }

  /** Like Foundry, this ignores `disabled`: only the browser blocks clicks, and only on form controls. */
  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    const name = target?.dataset.action;
    if (!target || !name) return;
    if (name === "close") return void this.close();
    if (UNSUPPORTED_CORE_ACTIONS.includes(name))
      refuse(`Foundry handles the action "${name}" itself; the preview cannot.`);
    const action = this.options.actions[name];
    if (!action) return this.#overridable._onClickAction(event, target);
    const { handler, buttons } = typeof action === "function" ? { handler: action, buttons: [0] } : action;
    if (buttons.includes(event.button)) handler.call(this, event, target);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const { form } = this;
    if (!form) return;
    await handler?.call(this, event, form, new FormDataExtended(form));
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(formOptions: FormOptions, event: Event): void {
    if (formOptions.submitOnChange) void this._onSubmitForm(formOptions, event);
  }

  async submit(options: Data = {}): Promise<unknown> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) return refuse(`${this.constructor.name} has no open form with a handler to submit.`);
    return handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }

  _configureRenderOptions(options: RenderOptions): void {
    options.force ??= false;
  }

  _renderHTML?(context: Data, options: RenderOptions): Promise<unknown>;
  _replaceHTML?(result: unknown, content: HTMLElement, options: RenderOptions): void;

  _canRender(): unknown {
    return undefined;
  }

  async _prepareContext(): Promise<Data> {
    return {};
  }

  async _preFirstRender(): Promise<void> {}
  async _preRender(): Promise<void> {}
  async _onFirstRender(): Promise<void> {}
  async _onRender(): Promise<void> {}
  async _preClose(): Promise<void> {}
  _onClose(): void {}
  _onClickAction(): void {}
}
