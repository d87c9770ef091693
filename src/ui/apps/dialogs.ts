import { localize } from "../../platform/foundry/localize";
import { openWindow } from "./opening";

export interface Question {
  title: string;
  /** Plain text, a paragraph each. */
  lines: string[];
  /** Markup from one of this system's templates, to go below the text. */
  html?: string;
  /** The label of the button that confirms. */
  yes: string;
}

interface DialogButton {
  action: string;
  label: string;
  default?: boolean;
}

/** Resolves to the fields of the dialog if "yes" was pressed, and otherwise to null. */
function openDialog(title: string, lines: string[], html: string, buttons: DialogButton[]): Promise<FormData | null> {
  const content = lines.map((line) => `<p>${Handlebars.escapeExpression(line)}</p>`).join("") + html;
  return new Promise((resolve, reject) => {
    const answerWith =
      ({ action }: DialogButton) =>
      (_event: Event, { form }: HTMLButtonElement): void =>
        resolve(action === "yes" ? new FormData(form ?? undefined) : null);
    // Constructed here, because `DialogV2.confirm` could not open beside a detached sheet.
    const dialog = new foundry.applications.api.DialogV2({
      window: { title },
      classes: ["fm", "fm-window", "fm-dialog"],
      position: { width: 400 },
      content,
      buttons: buttons.map((button) => ({ ...button, callback: answerWith(button) })),
    });
    dialog.addEventListener("close", () => resolve(null));
    openWindow(dialog).catch(reject);
  });
}

/** For what is too long or too important for a notification. */
export async function tell(title: string, lines: string[]): Promise<void> {
  await openDialog(title, lines, "", [{ action: "ok", label: localize("Dialog.close"), default: true }]);
}

/** Resolves to the values of any fields in `html`, or to null if the user backs out. Cancel has the focus. */
export function confirm({ title, lines, html = "", yes }: Question): Promise<FormData | null> {
  const cancel = { action: "no", label: localize("Dialog.cancel"), default: true };
  return openDialog(title, lines, html, [{ action: "yes", label: yes }, cancel]);
}

export interface AskOption {
  /** Ask for confirmation first, as the button for the same command does. */
  ask?: boolean;
}
