import { flawIn, type WrittenKnack } from "../../analysis/builder/pyramid";
import { actorAt } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { inform, warn } from "../../platform/foundry/notifications";
import { onTableChange } from "../../platform/world/changes";
import { NAME_LIMIT } from "../../rules/engine/input";
import { KNACK_SHAPES } from "../../rules/model/character";
import { openSheet, type Parts, type RenderOptions, SystemWindow } from "../../ui/apps/applications";
import type { Handlers } from "../../ui/apps/control-types";
import { bindControls, fieldOf, oneAtATime } from "../../ui/apps/controls";
import { confirm } from "../../ui/apps/dialogs";
import { textIn } from "../../ui/apps/form-window";
import { template } from "../../ui/apps/templates";
import { Board } from "./board";
import { HeroDraft } from "./draft";
import { type Library, loadLibrary, tidied, writtenChoice } from "./knacks";
import { chosenView, footerView, obstaclesTo, offersView, skillsView, writerView } from "./views";
import styles from "../../../styles/lazy/builder.scss?inline";

const PART_NAMES = ["details", "skills", "chosen", "finder", "offers", "writer", "footer", "news"];
const BLANK_KNACK: WrittenKnack = { name: "", shape: "bonus", skill: "", situation: "", question: false, text: "" };

// Both go by the hero's UUID, or "" for a hero yet to be made. A draft outlives its window: Escape closes every window.
const windows = new Map<string, BuilderWindow>();
const drafts = new Map<string, HeroDraft>();

class BuilderWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    // In a form, Foundry leaves Tab and Space to a focused button. There is no submit button, so Enter saves nothing.
    tag: "form",
    classes: ["fm-builder"],
    window: { resizable: true },
    position: { width: 1120, height: 700 },
  };

  static override PARTS: Parts = Object.fromEntries(
    PART_NAMES.map((name) => [
      name,
      { template: template(`builder/${name}`), scrollable: name === "skills" ? ["", ".fm-builder-list"] : [""] },
    ]),
  );

  protected override styles = styles;
  readonly #board: Board;
  #library: Library | undefined;
  #search = "";
  #saving = false;

  constructor(
    private readonly key: string,
    private readonly draft: HeroDraft,
  ) {
    super();
    this.#board = new Board(draft, (news) => void this.#report(news));
  }

  override get title(): string {
    return this.draft.hero ? localize("Builder.title", { name: this.draft.hero.name }) : localize("Tool.newHero");
  }

  /** The parts that follow the draft. The others hold typing, and are left alone. */
  #views(): Record<string, object> {
    const { draft } = this;
    return {
      skills: skillsView(draft, this.#board.held),
      chosen: chosenView(draft),
      offers: offersView(draft, this.#library, this.#search),
      footer: footerView(draft),
    };
  }

  async #redraw(...also: string[]): Promise<void> {
    if (!this.rendered) return;
    const changed = Object.entries(this.#views()).flatMap(([part, view]) => (this.noteDrawn([part], view) ? part : []));
    if (changed.length + also.length > 0) await this.render({ parts: [...changed, ...also], whileTyping: true });
  }

  #find(selector: string): HTMLElement | null {
    return this.rendered ? this.element.querySelector(selector) : null;
  }

  /** Says what has happened, on screen and to a screen reader. `focus` is for when the focused control has gone. */
  async #report(news: string, focus?: string, ...parts: string[]): Promise<void> {
    this.#find("[role=status]")?.replaceChildren(news);
    await this.#redraw(...parts);
    if (focus) this.#find(focus)?.focus();
  }

  async follow(): Promise<void> {
    if (this.#saving) return;
    const before = this.draft.list;
    await this.draft.follow();
    if (JSON.stringify(before) === JSON.stringify(this.draft.list)) return this.#redraw();
    this.#board.held = undefined;
    await this.#report(localize("Builder.News.newList"), undefined, "writer");
  }

  #note({ name, value, form, dataset }: HTMLInputElement): void {
    const { draft } = this;
    if (dataset.trait) draft.rated[dataset.trait] = Number(value);
    else if (name === "search") this.#search = value;
    else if (name === "name" || name === "calling" || name === "pronouns") draft.typed[name] = value;
    else if (draft.writing && form) draft.writing.knack = knackIn(new FormData(form));
    void this.#redraw();
  }

  #write(replaces?: string): Promise<void> {
    const knack = this.draft.knacks.find(({ id }) => id === replaces)?.written ?? BLANK_KNACK;
    if (this.draft.writing) return this.#report(localize("Builder.Missing.writing"), "[name=knackName]");
    this.draft.writing = { knack, replaces };
    return this.#report("", "[name=knackName]", "writer");
  }

  #stopWriting(news: string): Promise<void> {
    this.draft.writing = undefined;
    return this.#report(news, "[data-click=write]", "writer");
  }

  #keepWritten(): Promise<void> | undefined {
    const { writing } = this.draft;
    if (!writing) return;
    const knack = tidied(writing.knack);
    const flaw = flawIn(knack);
    if (flaw) {
      const text = flaw.limit
        ? localize("Builder.Flaw.tooLong", { limit: flaw.limit })
        : localize(`Builder.Flaw.${flaw.field}`);
      this.#find("[role=alert]")?.replaceChildren(text);
      return this.#report("", `[data-field=${flaw.field}]`);
    }
    this.draft.add(writtenChoice(knack), writing.replaces);
    return this.#stopWriting(this.#knackNews("added", knack.name));
  }

  #knackNews(what: "added" | "removed", name = ""): string {
    return localize(`Builder.News.${what}`, { name, count: this.draft.knacks.length });
  }

  #handlers(): Handlers {
    const { draft } = this;
    return {
      clear: ({ data: { clears = "" } }) => {
        this.#find(`[data-drop=list] [data-skill="${CSS.escape(clears)}"]`)?.focus();
        this.#board.clear(clears);
      },
      take: ({ data }) => {
        const knack = this.#library?.knacks.find(({ id }) => id === data.knack);
        if (!knack || draft.knacks.some(({ name }) => name === knack.name)) return;
        draft.add(knack);
        return this.#report(this.#knackNews("added", knack.name));
      },
      remove: ({ data }) => {
        draft.remove(data.knack ?? "");
        return this.#report(this.#knackNews("removed", data.name), ".fm-builder-chosen h3");
      },
      putBack: ({ data }) => {
        draft.putBack(data.knack ?? "");
        return this.#report(this.#knackNews("added", data.name), ".fm-builder-chosen h3");
      },
      write: ({ data }) => this.#write(data.knack),
      keepWritten: () => this.#keepWritten(),
      dropWritten: () => this.#stopWriting(""),
      discard: () => this.#discard(),
      save: () => this.#save(),
    };
  }

  async #finish(): Promise<void> {
    drafts.delete(this.key);
    await this.close({ animate: false });
  }

  async #discard(): Promise<void> {
    const question = {
      title: localize("Builder.discard"),
      lines: [localize("Builder.askDiscard")],
      yes: localize("Builder.discard"),
    };
    if (!this.draft.hasChanges || (await confirm(question))) await this.#finish();
  }

  #refuse(reason: string): void {
    warn(reason);
    void this.#report(reason);
  }

  async #save(): Promise<void> {
    if (this.#saving) return;
    const { draft } = this;
    const { hero } = draft;
    if (hero && !actorAt(hero.uuid)) return this.#refuse(localize("Refusal.characterGone"));
    if (hero && !hero.isOwner) return this.#refuse(localize("Refusal.notYours", { name: hero.name }));
    this.#saving = true;
    // A change made now would be neither saved nor kept.
    const { element } = this;
    element.inert = true;
    try {
      await draft.follow();
      const [obstacle] = obstaclesTo(draft);
      if (obstacle) return this.#refuse(localize("Builder.notYet", { obstacle }));
      const saved = await draft.save();
      await this.#finish();
      inform(localize("Builder.saved", { name: saved.name }));
      await openSheet(saved);
    } catch (error) {
      console.error(error);
      await draft.follow();
      this.#refuse(localize("Builder.failed"));
    } finally {
      this.#saving = element.inert = false;
      this.#find("[data-click=save]")?.focus();
    }
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const context = await super._prepareContext(options);
    const { details } = this.draft;
    return Object.assign(context, ...Object.values(this.#views()), writerView(this.draft), {
      details,
      limit: NAME_LIMIT,
    });
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.#board.bind(this.element);
    const handlers = oneAtATime(this.#handlers());
    bindControls(this.element, () => handlers);
    this.element.addEventListener("input", (event) => this.#note(fieldOf(event)));
  }

  async open(): Promise<void> {
    await this.draft.follow();
    await this.render({ force: true });
    const first = this.draft.hero ? "[data-drop=list] [data-tile]" : "[name=name]";
    await this.#report(this.draft.hasChanges ? localize("Builder.resumed") : "", first);
    this.#library = await loadLibrary();
    await this.#redraw();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    windows.delete(this.key);
    if (!this.draft.hasChanges) drafts.delete(this.key);
  }
}

function knackIn(values: FormData): WrittenKnack {
  return {
    name: textIn(values, "knackName"),
    shape: KNACK_SHAPES.find((shape) => shape === values.get("shape")) ?? BLANK_KNACK.shape,
    skill: textIn(values, "skill"),
    situation: textIn(values, "situation"),
    question: values.has("question"),
    text: textIn(values, "text"),
  };
}

onTableChange(() => windows.forEach((window) => void window.follow()));

/** Without a hero, it builds a new one. */
export async function openBuilder(hero?: Actor): Promise<void> {
  const key = hero?.uuid ?? "";
  const earlier = windows.get(key);
  if (earlier) return earlier.rendered ? earlier.bringToFront() : undefined;
  const kept = drafts.get(key);
  const draft = kept && kept.hero === hero ? kept : new HeroDraft(hero);
  const window = new BuilderWindow(key, draft);
  drafts.set(key, draft);
  windows.set(key, window);
  try {
    await window.open();
  } finally {
    if (!window.rendered && windows.get(key) === window) windows.delete(key);
  }
}
