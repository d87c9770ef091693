import { asFlags } from "../../data/system";
import { update } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import type { Command } from "../../rules/model/command";
import { oneClickAtATime, singleClick } from "../../ui/apps/actions";
import type { CloseOptions, Parts, RenderContext, RenderOptions, WindowOptions } from "../../ui/apps/application-types";
import { SystemWindow } from "../../ui/apps/applications";
import { bindTickBoxes } from "../../ui/apps/controls";
import { confirm } from "../../ui/apps/dialogs";
import { closest } from "../../ui/apps/events";
import { openWindow } from "../../ui/apps/opening";
import { enrich, template } from "../../ui/apps/templates";
import { openObjectiveForm } from "../story/forms";
import { answerPages, checklistView, filedView, notesOf, sharedNotesView } from "./views";

const SAVE_AFTER_MS = 800;

/** By part. The notes are left out, so that typing is never disturbed. */
const VIEWS = { checklist: () => ({ checklist: checklistView() }), filed: filedView, shared: sharedNotesView };

export function tickOff({ text = "" }: DOMStringMap, done: boolean): Command {
  return { type: "tickOff", text, done };
}

async function onStrike(_event: Event, { dataset: { entries = "", name = "" } }: HTMLElement): Promise<void> {
  const title = localize("CaseFile.strike", { name });
  if (await confirm({ title, lines: [localize("CaseFile.askStrike", { name })], yes: localize("Clock.removeIt") }))
    await send({ type: "strikeOut", entries: entries.split(" ") });
}

class CaseFile extends SystemWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["fm-case-file"],
    window: { title: "FM.Tool.caseFile", resizable: true },
    position: { width: 780, height: 600 },
    actions: { strike: oneClickAtATime(onStrike), add: singleClick(openObjectiveForm) },
  };

  static override PARTS: Parts = Object.fromEntries(
    ["checklist", "notes", "shared", "filed"].map((part) => [
      part,
      { template: template(`case-file/${part}`), scrollable: [""] },
    ]),
  );

  #unsaved: { text: string; shared: boolean } | undefined;
  #saveTimer: ReturnType<typeof setTimeout> | undefined;

  override onTableChange(): void {
    for (const [part, view] of Object.entries(VIEWS)) this.renderIfChanged([part], view());
  }

  #noteTyping(): void {
    const text = this.element.querySelector("textarea")?.value ?? "";
    this.#unsaved = { text, shared: this.element.querySelector("[name=shared]:checked") !== null };
    clearTimeout(this.#saveTimer);
    this.#saveTimer = setTimeout(() => this.#saveNotes(), SAVE_AFTER_MS);
  }

  /** They are the user's own, so saving them needs no GM. */
  #saveNotes(): void {
    if (this.#unsaved) void update(game.user, asFlags({ caseNotes: this.#unsaved }));
    this.#unsaved = undefined;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const context = { ...(await super._prepareContext(options)), mayStrike: game.user.isGM, notes: notesOf(game.user) };
    for (const [part, viewOf] of Object.entries(VIEWS)) {
      if (options.parts?.includes(part)) this.recordView([part], viewOf());
      Object.assign(context, viewOf());
    }
    const answers = answerPages().map(async (page) => ({
      name: page.name,
      html: await enrich(page.text.content ?? "", page),
    }));
    return Object.assign(context, { answers: await Promise.all(answers) });
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    bindTickBoxes(this.element, { tickOff });
    this.element.addEventListener("input", (event) => {
      if (closest(event, "[data-application-part=notes]")) this.#noteTyping();
    });
  }

  protected override _onClose(options: CloseOptions): void {
    super._onClose(options);
    this.#saveNotes();
  }
}

let caseFile: CaseFile | undefined;

export async function openCaseFile(): Promise<void> {
  caseFile ??= new CaseFile();
  if (caseFile.rendered) caseFile.bringToFront();
  else await openWindow(caseFile);
}

export function refreshCaseFile(): void {
  caseFile?.onTableChange();
}
