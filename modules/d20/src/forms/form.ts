// A small window that gathers a command's details, shows what it would do, and sends it.
import type { Block, CharacterRef } from "field-manual-1931";
import { type Being, beingOf } from "../rules/being";
import { PRIVACIES } from "../rules/cards";
import { EDGES, type Situation, type TheirEdge } from "../rules/d20";
import { MODULE_ID } from "../rules/engine";
import { type ModuleCommand, table, template, toolkit } from "../system";
import { checkField, type FieldView, numberField, selectField } from "../views/fields";
import { optionsOf, say } from "../views/words";

export interface Roster {
  heading: string;
  /** Only one can be picked. */
  single?: boolean;
  members: (CharacterRef & { ticked: boolean })[];
}

interface CommandForm {
  title: string;
  submitLabel: string;
  note?: string;
  roster?: Roster;
  fields: FieldView[];
  command(values: FormData): ModuleCommand;
  /** Asked only while the command would be accepted. Otherwise the reason is shown. */
  preview?(values: FormData): Block[];
}

let partials: Promise<unknown> | undefined;

export function loadPartials(): Promise<unknown> {
  partials ??= foundry.applications.handlebars.loadTemplates({ "d20-fields": template("fields") });
  return partials;
}

export async function openCommandForm({
  title,
  submitLabel,
  note,
  roster,
  fields,
  ...form
}: CommandForm): Promise<void> {
  await loadPartials();
  const preview = (values: FormData): { problem: string; blocks: unknown[] } => {
    // The window's first drawing comes before it has any fields to read.
    if (values.keys().next().done) return { problem: "", blocks: [] };
    const problem = toolkit().whyRefused(form.command(values));
    return { problem, blocks: problem ? [] : toolkit().blockViews(MODULE_ID, form.preview?.(values) ?? []) };
  };
  await toolkit().openForm({
    title,
    submitLabel,
    width: 440,
    fields: { template: template("form"), view: { note, roster, fields } },
    preview: { template: template("preview"), view: preview },
    async submit(values) {
      const isDone = await toolkit().send(form.command(values));
      if (isDone && !game.user.isGM && privacyIn(values) === "secret") ui.notifications.info(say("Privacy.sent"));
      return isDone;
    },
  });
}

export function textIn(values: FormData, name: string): string {
  return String(values.get(name) ?? "").trim();
}

/** Undefined for an empty box. */
export function numberIn(values: FormData, name: string): number | undefined {
  return textIn(values, name) === "" ? undefined : Number(textIn(values, name));
}

export function pickedIn(values: FormData): string[] {
  return values.getAll("picked").map(String);
}

export function beingsInView(): Being[] {
  return toolkit()
    .charactersInView()
    .flatMap((character) => beingOf(character) ?? []);
}

export function rosterOf(heading: string, beings: readonly Being[], ticked: readonly string[]): Roster {
  return {
    heading,
    members: beings.map(({ uuid, name, img, kind }) => ({ uuid, name, img, kind, ticked: ticked.includes(uuid) })),
  };
}

export function situationFields(): FieldView[] {
  return [
    checkField("advantage", say("Edge.advantage")),
    checkField("disadvantage", say("Edge.disadvantage")),
    numberField("modifier", say("Term.situation"), 0, { min: -99, max: 99 }),
  ];
}

export function situationIn(values: FormData): Situation {
  return {
    advantage: values.has("advantage"),
    disadvantage: values.has("disadvantage"),
    modifier: numberIn(values, "modifier"),
  };
}

export function theirEdgeField(): FieldView {
  return selectField("theirEdge", say("Edge.theirs"), optionsOf("Edge", EDGES, "none"));
}

export function theirEdgeIn(values: FormData): TheirEdge {
  return { theirEdge: EDGES.find((edge) => edge === values.get("theirEdge")) };
}

/** What a hidden token does starts as a secret. */
export function privacyField(roller?: CharacterRef): FieldView {
  const usual = roller && table().isHidden(roller.uuid) ? "secret" : toolkit().usualPrivacy();
  return selectField("privacy", say("Privacy.label"), optionsOf("Privacy", PRIVACIES, usual));
}

export function privacyIn(values: FormData): (typeof PRIVACIES)[number] | undefined {
  return PRIVACIES.find((privacy) => privacy === values.get("privacy"));
}
