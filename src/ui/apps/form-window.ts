import { localizeRefusal } from "../../platform/foundry/localize";
import { warn } from "../../platform/foundry/notifications";
import { send } from "../../platform/referee";
import { whyRefused } from "../../platform/world/why-refused";
import type { Command } from "../../rules/model/command";
import type {
  Application,
  CloseOptions,
  Parts,
  RenderContext,
  RenderOptions,
  WindowOptions,
} from "./application-types";
import { SystemWindow } from "./applications";
import { openWindow } from "./opening";
import { syncEveryone } from "./roster";
import { template } from "./templates";

export interface FormSpec<FieldsView extends object, PreviewView extends object> {
  title: string;
  width?: number;
  /** Rendered once, so that typing is never disturbed. */
  fields: { template: string; view: FieldsView };
  /** Rendered again whenever a field or the table changes. */
  preview?: { template: string; view(values: FormData): PreviewView };
  submitLabel: string;
  /** The window closes if the result is truthy. Otherwise it stays open, with its fields as they were. */
  submit(values: FormData): Promise<unknown>;
}

export function textIn(values: FormData, name: string): string {
  return String(values.get(name) ?? "");
}

/** The lines of a text area that are not blank. */
export function linesIn(values: FormData, name: string): string[] {
  return textIn(values, name)
    .split(/\r\n|[\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean);
}

/** By title. */
const openForms = new Map<string, Application>();

class FormWindow<FieldsView extends object, PreviewView extends object> extends SystemWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    tag: "form",
    classes: ["fm-form"],
    form: { handler: FormWindow.prototype.onSubmit },
  };

  #submitting = false;

  constructor(private readonly spec: FormSpec<FieldsView, PreviewView>) {
    super({ position: { width: spec.width ?? 420 } });
  }

  override get title(): string {
    return this.spec.title;
  }

  #values(): FormData {
    // The element is a form, because that is this window's `tag`.
    return new FormData(this.rendered ? (this.element as HTMLFormElement) : undefined);
  }

  async onSubmit(): Promise<void> {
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
    if (preview && !this.#submitting) this.renderIfChanged(["preview"], preview.view(this.#values()));
  }

  override onTableChange(): void {
    this.updatePreview();
  }

  protected override _configureRenderParts(): Parts {
    const { fields, preview } = this.spec;
    return {
      fields: { template: template(fields.template) },
      ...(preview && { preview: { template: template(preview.template) } }),
      footer: { template: template("forms/footer") },
    };
  }

  protected override async _prepareContext(
    options: RenderOptions,
  ): Promise<RenderContext & FieldsView & { submitLabel: string }> {
    const { fields, preview, submitLabel } = this.spec;
    return { ...(await super._prepareContext(options)), ...fields.view, ...preview?.view(this.#values()), submitLabel };
  }

  protected override async _onRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    syncEveryone(this.element);
    if (!options.isFirstRender) return;
    this.element.addEventListener("input", (event) => {
      syncEveryone(this.element, event.target);
      this.updatePreview();
    });
    this.element.querySelector<HTMLElement>(".window-content :is(input, textarea, select)")?.focus();
  }

  protected override _onClose(options: CloseOptions): void {
    super._onClose(options);
    openForms.delete(this.spec.title);
  }
}

/** If a form with this title is already open, it comes to the front and keeps what has been typed in it. */
export async function openForm<FieldsView extends object, PreviewView extends object>(
  spec: FormSpec<FieldsView, PreviewView>,
): Promise<void> {
  const earlier = openForms.get(spec.title);
  if (earlier) return earlier.rendered ? earlier.bringToFront() : undefined;
  const form = new FormWindow(spec);
  openForms.set(spec.title, form);
  await openWindow(form);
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

/** Tries the command with placeholder text first, so that a refusal comes before the user has typed anything. */
export async function askForTextThenSend(
  request: Omit<TextRequest, "submit">,
  command: (text: string) => Command,
): Promise<void> {
  const refusal = whyRefused(command("?"));
  if (refusal) warn(localizeRefusal(refusal));
  else await askForText({ ...request, submit: (text) => send(command(text)) });
}
