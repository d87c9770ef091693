import type { Data } from "../../shared/objects";
import { cleanHTML, element } from "../core/dom";
import { localizeLabel } from "../core/i18n";
import { refuse } from "../core/guards";
import { ApplicationV2 } from "./application";
import { FormDataExtended } from "./forms";
import { mergeOptions } from "./options";

interface DialogButton {
  action: string;
  label: string;
  default?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogOptions extends Data {
  content?: string | HTMLElement;
  buttons?: DialogButton[];
  ok?: Partial<DialogButton>;
  yes?: Partial<DialogButton>;
  no?: Partial<DialogButton>;
  rejectClose?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { id: "dialog-{id}", tag: "dialog", classes: ["dialog"] };
  readonly #config: DialogOptions;

  constructor(options: DialogOptions = {}) {
    super(options);
    this.#config = options;
    if (!options.buttons?.length) refuse("A dialog needs at least one button.");
  }

  /** Resolves to the pressed button's result, or to null when the dialog is dismissed. */
  static wait(options: DialogOptions): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, dialog: DialogV2): Promise<void> => {
        await options.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...options, submit });
      dialog.addEventListener("render", (event) => options.render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = options.close?.(event, dialog) ?? null;
        if (options.rejectClose) reject(new Error("The dialog was dismissed."));
        else resolve(result);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...options }: DialogOptions = {}): Promise<unknown> {
    const yesAndNo = [
      { action: "yes", label: "Yes", callback: () => true, ...yes },
      { action: "no", label: "No", callback: () => false, default: true, ...no },
    ];
    return this.wait({ ...mergeOptions({ position: { width: 400 } }, options), buttons: [...yesAndNo, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...options }: DialogOptions = {}): Promise<unknown> {
    const okButton = { action: "ok", label: "Confirm", default: true, ...ok };
    return this.wait({ ...mergeOptions({ position: { width: 400 } }, options), buttons: [okButton, ...buttons] });
  }

  static input(options: DialogOptions = {}): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement): unknown => form && new FormDataExtended(form).object;
    return this.prompt({ ...options, ok: { callback, ...options.ok } });
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const { content = "", buttons = [] } = this.#config;
    const body = element("div", { class: "dialog-content standard-form" });
    body.innerHTML = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    if (body.querySelector("form")) refuse("A dialog's content nests a form inside the dialog's own form.");
    const preferred = buttons.find((each) => each.default) ?? buttons[0];
    const footer = buttons.map((each) =>
      element("button", { "data-action": each.action, autofocus: each === preferred }, localizeLabel(each.label)),
    );
    const form = element(
      "form",
      { class: "dialog-form" },
      body,
      element("footer", { class: "form-footer" }, ...footer),
    );
    form.addEventListener("submit", (event) => this.#onSubmit(event));
    return form;
  }

  override _replaceHTML(form: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(form);
    this.element?.toggleAttribute("open", true);
  }

  async #onSubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { submitter } = event;
    const pressed = this.#config.buttons?.find(({ action }) => action === submitter?.dataset.action);
    if (!pressed || !(submitter instanceof HTMLButtonElement)) return;
    const result = await pressed.callback?.(event, submitter, this);
    await this.#config.submit?.(result ?? pressed.action, this);
    await this.close({ submitted: true });
  }
}
