import styles from "../../../styles/lazy/stat-lines.scss?inline";
import { type Problem, STAT_KINDS } from "../../analysis/stat-lines/block";
import { KindChoices } from "../../analysis/stat-lines/choices";
import { readNotes } from "../../analysis/stat-lines/read";
import { type Entry, settle } from "../../analysis/stat-lines/settle";
import { onOptionsChange } from "../../data/settings/table-options";
import { localize, localizeCount } from "../../platform/foundry/localize";
import { inform, warn } from "../../platform/foundry/notifications";
import { oneOf } from "../../rules/engine/input";
import { type Parts, type RenderOptions, SystemWindow } from "../../ui/apps/applications";
import type { Control } from "../../ui/apps/control-types";
import { bindControls } from "../../ui/apps/controls";
import { template } from "../../ui/apps/templates";
import { listOf } from "../../ui/format/labels";
import { placeTokens, roomOn } from "../tokens/placing";
import { createActors } from "./create";
import { actorDataOf, localizeProblem, vocabulary } from "./parse";
import { exampleSkills, isWarning, previewOf } from "./view";

/** Longer notes are read when typing pauses, not at every key. */
const SHORT_NOTES = 4000;
const PAUSE_MS = 200;
const NAMES_ANNOUNCED = 6;

interface Pad {
  text: string;
  choices: KindChoices;
  ids: Map<string, string>;
}

function blankPad(): Pad {
  return { text: "", choices: new KindChoices(), ids: new Map() };
}

// These outlive the window, so that closing it loses nothing and reopening it repeats nothing.
let pad = blankPad();
let creating = false;
let opened: NotesWindow | undefined;

function readPad(): { entries: Entry[]; general: Problem[] } {
  const { drafts, problems } = readNotes(pad.text, vocabulary());
  pad.choices.follow(drafts.map(({ name }) => name));
  return { entries: drafts.map((draft, index) => settle(draft, pad.choices.at(index))), general: problems };
}

/** Why these entries cannot be created, if they cannot. */
function obstacle(count: number, general: Problem[], scene: Scene | undefined, onScene: boolean): string | undefined {
  const refusal = general.find(isWarning);
  if (count === 0) return refusal ? localizeProblem(refusal).message : localize("StatLines.nothing", exampleSkills());
  if (!onScene) return undefined;
  if (!scene) return localize("StatLines.noScene");
  const room = roomOn(scene, count).length;
  return room < count ? localize("StatLines.noRoom", { room, count }) : undefined;
}

class NotesWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["fm-stat-lines"],
    window: { title: "FM.Tool.notes", resizable: true },
    position: { width: 860, height: 600 },
  };

  static override PARTS: Parts = {
    text: { template: template("stat-lines/text") },
    preview: { template: template("stat-lines/preview"), scrollable: [""] },
    footer: { template: template("stat-lines/footer") },
  };

  protected override styles = styles;
  #preview = previewOf([], []);
  #pause: ReturnType<typeof setTimeout> | undefined;

  get #field(): HTMLTextAreaElement | null {
    return this.element.querySelector("textarea");
  }

  refresh(): void {
    if (opened !== this) return;
    // A window may not count as rendered while its last redraw is under way.
    if (!this.rendered) return this.#refreshSoon();
    const { entries, general } = readPad();
    const problems = [...general, ...entries.flatMap((entry) => entry.problems)].filter(isWarning).length;
    const status = pad.text ? localize("StatLines.status", { entries: entries.length, problems }) : "";
    const region = this.element.querySelector("[role=status]");
    if (region && region.textContent !== status) region.textContent = status;
    this.#field?.setAttribute("placeholder", localize("StatLines.example", exampleSkills()));
    this.#preview = previewOf(entries, general);
    this.redrawIfChanged(["preview"], this.#preview);
  }

  #typed(): void {
    pad.text = this.#field?.value ?? "";
    if (pad.text.length <= SHORT_NOTES) this.refresh();
    else this.#refreshSoon();
  }

  #refreshSoon(): void {
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.refresh(), PAUSE_MS);
  }

  #chooseKind({ data, value }: Control): void {
    pad.choices.choose(Number(data.entry), oneOf(value, STAT_KINDS));
    this.refresh();
  }

  #goToLine({ data }: Control): void {
    const lines = pad.text.split(/[\n\v\f\x85\u2028\u2029]/, Number(data.line));
    const end = lines.join("\n").length;
    this.#field?.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
    this.#field?.focus();
  }

  async #create(onScene: boolean): Promise<void> {
    if (creating) return;
    const { entries, general } = readPad();
    const scene = game.scenes.current ?? undefined;
    const refusal = obstacle(entries.length, general, scene, onScene);
    if (refusal) return warn(refusal);
    const field = this.#field;
    creating = true;
    // Anything typed from here on would go when the window closes.
    if (field) field.readOnly = true;
    try {
      const actors = await createActors(
        entries.map(({ block }) => actorDataOf(block)),
        pad.ids,
      );
      if (onScene && scene) await placeTokens(scene, actors);
      const count = actors.length;
      const names = listOf(actors.map(({ name }) => name));
      inform(
        count > NAMES_ANNOUNCED
          ? localize("StatLines.createdMany", { count })
          : localizeCount("StatLines.created", count, { names }),
      );
      pad = blankPad();
      await opened?.close({ animate: false });
    } catch (error) {
      console.warn(error);
      warn(localize("StatLines.failed"));
    } finally {
      creating = false;
      if (field) field.readOnly = false;
    }
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    return { ...(await super._prepareContext(options)), ...this.#preview };
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const field = this.#field;
    if (!field || !options.parts?.includes("text")) return;
    field.value = pad.text;
    field.focus();
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => target === this.#field && this.#typed());
    bindControls(this.element, () => ({
      kind: (control) => this.#chooseKind(control),
      line: (control) => this.#goToLine(control),
      create: () => this.#create(false),
      place: () => this.#create(true),
    }));
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    opened = undefined;
  }
}

onOptionsChange(() => opened?.refresh());

export async function open(): Promise<void> {
  if (opened) return opened.rendered ? opened.bringToFront() : undefined;
  opened = new NotesWindow();
  (await opened.render({ force: true })).refresh();
}
