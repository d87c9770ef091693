import { localize } from "../../platform/foundry/localize";

export interface Question {
  title: string;
  /** Plain text, a paragraph each. */
  lines: string[];
  /** Markup from one of this system's templates, to go below the text. */
  html?: string;
  /** The label of the button that confirms. */
  yes: string;
}

interface DialogOptions {
  window: { title: string };
  classes: string[];
  position: { width: number };
  content: string;
}

function dialogOptions(title: string, lines: string[], html = ""): DialogOptions {
  const content = lines.map((line) => `<p>${Handlebars.escapeExpression(line)}</p>`).join("") + html;
  return { window: { title }, classes: ["fm", "fm-window", "fm-dialog"], position: { width: 400 }, content };
}

/** For what is too long or too important for a notification. */
export async function tell(title: string, lines: string[]): Promise<void> {
  await foundry.applications.api.DialogV2.prompt({
    ...dialogOptions(title, lines),
    ok: { label: localize("Dialog.close") },
  });
}

export async function confirm({ title, lines, html, yes }: Question): Promise<boolean> {
  const answer = await foundry.applications.api.DialogV2.confirm({
    ...dialogOptions(title, lines, html),
    yes: { label: yes },
    no: { label: localize("Dialog.cancel") },
  });
  return answer === true;
}

export interface AskOption {
  /** Ask for confirmation first, as the button for the same command does. */
  ask?: boolean;
}
