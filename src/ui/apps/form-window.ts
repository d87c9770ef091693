import { localizeRefusal } from "../../platform/foundry/localize";
import { warn } from "../../platform/foundry/notifications";
import { send } from "../../platform/referee";
import { onTableChange } from "../../platform/world/changes";
import { whyRefused } from "../../platform/world/trial";
import type { Command } from "../../rules/model/command";
import { type Parts, type RenderOptions, SystemWindow } from "./applications";
import { template } from "./templates";

export interface FormSpec {
  title: string;
  width?: number;
  /** Drawn once, so that typing is never disturbed. */
  fields: { template: string; view: object };
  /** Drawn again whenever a field or the table changes. */
  preview?: { template: string; view(values: FormData): object };
  submitLabel: string;
  /** The window stays open, with everything in it, unless this gives something back. */
  submit(values: FormData): Promise<unknown>;
}

export function textIn(values: FormData, name: string): string {
  return String(values.get(name) ?? "");
}

const open = new Map<string, FormWindow>();

class FormWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["fm-form"],
    form: { handler: FormWindow.prototype.finish },
  };

  #submitting = false;

  constructor(private readonly spec: FormSpec) {
    super({ position: { width: spec.width ?? 420 } });
  }

  override get title(): string {
    return this.spec.title;
  }

  #values(): FormData {
    // This window's tag is "form".
    return new FormData(this.rendered ? (this.element as HTMLFormElement) : undefined);
  }

  async finish(): Promise<void> {
    if (this.#submitting) return;
    this.#submitting = true;
    try {
      if (await this.spec.submit(this.#values())) await this.close({ animate: false });
    } finally {
      this.#submitting = false;
    }
  }

  updatePreview(): void {
    const { preview } = this.spec;
    if (preview && !this.#submitting) this.redrawIfChanged(["preview"], preview.view(this.#values()));
  }

  protected override _configureRenderParts(): Parts {
    const { fields, preview } = this.spec;
    return {
      fields: { template: template(fields.template) },
      ...(preview && { preview: { template: template(preview.template) } }),
      footer: { template: template("forms/footer") },
    };
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const { fields, preview, submitLabel } = this.spec;
    return { ...(await super._prepareContext(options)), ...fields.view, ...preview?.view(this.#values()), submitLabel };
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!options.isFirstRender) return;
    this.element.addEventListener("input", () => this.updatePreview());
    this.element.querySelector<HTMLElement>(".window-content :is(input, textarea, select)")?.focus();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    open.delete(this.spec.title);
  }
}

/** Asking twice brings the first window forward, with whatever has been typed in it. */
export async function openForm(spec: FormSpec): Promise<void> {
  const earlier = open.get(spec.title);
  if (earlier) return earlier.rendered ? earlier.bringToFront() : undefined;
  const form = new FormWindow(spec);
  open.set(spec.title, form);
  await form.render({ force: true });
  form.updatePreview();
}

export interface TextRequest {
  title: string;
  label: string;
  note: string;
  submitLabel: string;
  submit(text: string): Promise<unknown>;
}

export function askForText({ label, note, submit, ...form }: TextRequest): Promise<void> {
  const fields = { template: "forms/text", view: { label, note } };
  return openForm({ ...form, fields, submit: (values) => submit(textIn(values, "text")) });
}

onTableChange(() => open.forEach((form) => form.updatePreview()));

/** Says at once if the command would be refused, rather than after the words have been typed. */
export async function askForTextThenSend(
  request: Omit<TextRequest, "submit">,
  command: (text: string) => Command,
): Promise<void> {
  const refusal = whyRefused(command("?"));
  if (refusal) warn(localizeRefusal(refusal));
  else await askForText({ ...request, submit: (text) => send(command(text)) });
}
