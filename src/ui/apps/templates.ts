import { systemPath } from "../../data/system";

/** One of the system's by its name, or a module's by its path. */
export function template(name: string): string {
  return name.endsWith(".hbs") ? name : systemPath(`templates/${name}.hbs`);
}

/** Everything in templates/partials, which any template may include as `{{> fm-<name>}}`. */
const PARTIALS = [
  "added",
  "block-button",
  "blocks",
  "brief",
  "card-head",
  "check",
  "checklist",
  "chips",
  "clue",
  "prize",
  "problems",
  "assignments",
  "stakes",
  "summary-table",
  "compose",
  "cost",
  "defend",
  "dice",
  "editor",
  "extras",
  "field",
  "gm-buttons",
  "icon",
  "knack",
  "meters",
  "mode",
  "motives",
  "offers",
  "dock-offers",
  "gift",
  "options",
  "portraits",
  "result",
  "roll",
  "roster",
  "rules",
  "setup-choice",
  "skill-button",
  "step",
  "turn-row",
];

let partialsLoaded: Promise<unknown> | undefined;

/** Foundry does not wait for `init` to finish, so whatever renders waits for this. */
export function loadPartials(): Promise<unknown> {
  const paths = Object.fromEntries(PARTIALS.map((name) => [`fm-${name}`, template(`partials/${name}`)]));
  partialsLoaded ??= foundry.applications.handlebars.loadTemplates(paths);
  return partialsLoaded;
}

/**
 * For markup outside our windows. A partial that is used both there and in windows writes its buttons as
 * `{{@root.clickAttribute}}="name"`.
 */
export async function loadTemplate(name: string): Promise<<Context extends object>(context: Context) => string> {
  await loadPartials();
  const draw = await foundry.applications.handlebars.getTemplate(template(name));
  return (context) => draw({ ...context, clickAttribute: "data-click" });
}

export async function renderTemplate<Context extends object>(name: string, context: Context): Promise<string> {
  return (await loadTemplate(name))(context);
}

/** Turns stored rich text into what this user may read. */
export function enrich(html: string, owner: Actor | Item | JournalEntryPage): Promise<string> {
  const { TextEditor } = foundry.applications.ux;
  return TextEditor.implementation.enrichHTML(html, { secrets: owner.isOwner, relativeTo: owner });
}
