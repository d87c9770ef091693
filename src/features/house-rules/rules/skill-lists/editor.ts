// The window in which the GM makes the table's own list. It saves nothing itself: the "House rules" window does.
import { inform, say } from "../../../../platform/words";
import type { HouseSettings } from "../../../../rules/house/points";
import { wellFormedList } from "../../../../rules/house/rules/skill-lists/checking";
import { type ListedSkill, USE_NAMES } from "../../../../rules/house/rules/skill-lists/listed";
import { SHIPPED, SHIPPED_LISTS } from "../../../../rules/house/rules/skill-lists/shipped";
import { oneOf } from "../../../../rules/refusal";
import { Panel, type Parts, type RenderOptions } from "../../../../ui/applications";
import { bindControls, fieldOf, type Handlers } from "../../../../ui/controls";
import { sayIt } from "../../../../ui/labels";
import { template } from "../../../../ui/templates";
import { ListDraft } from "./draft";
import { fileText, listInFile } from "./file";
import { editorView, usualName, verdictOn } from "./view";

import styles from "../../../../../styles/lazy/skill-list.scss?inline";

type Revise = (changes: HouseSettings) => void;

const FILE_NAME = "skill-list.json";
/** Some browsers are still reading the file for a while after the click. */
const DOWNLOAD_MS = 60_000;

// The draft outlives the window: Escape closes every window.
let unfinished: ListDraft | undefined;
let current: ListEditor | undefined;

class ListEditor extends Panel {
  static override DEFAULT_OPTIONS = {
    // In a form, Foundry leaves Tab and Space to a focused button. There is no submit button, so Enter saves nothing.
    tag: "form",
    classes: ["fm-skill-list"],
    window: { title: "FM.House.skillLists.title", resizable: true },
    position: { width: 860, height: 680, top: 40 },
  };

  static override PARTS: Parts = Object.fromEntries(
    ["tools", "skills", "footer"].map((part) => [
      part,
      { template: template(`house-rules/skill-list/${part}`), scrollable: [""] },
    ]),
  );

  protected override styles = styles;

  constructor(
    private readonly draft: ListDraft,
    private readonly revise: Revise,
  ) {
    super();
  }

  #find(selector: string): HTMLInputElement | null {
    return this.rendered ? this.element.querySelector(selector) : null;
  }

  /** The footer is changed in place, so that a screen reader hears it. */
  tell(news = "", isRefusal = false): void {
    const [told, verdict, back] = ["[role=alert]", "[role=status]", "[data-click=back]"].map((selector) =>
      this.#find(selector),
    );
    told?.replaceChildren(news);
    told?.classList.toggle("fm-warning", isRefusal);
    verdict?.replaceChildren(verdictOn(this.draft));
    verdict?.classList.toggle("fm-warning", this.draft.flaws.length > 0);
    back?.setAttribute("aria-disabled", String(!this.draft.canGoBack));
  }

  async #redraw(news = ""): Promise<void> {
    if (this.rendered) await this.render({ parts: ["skills"], whileTyping: true });
    this.tell(news);
  }

  #replace(skills: readonly ListedSkill[], source: string): Promise<void> {
    this.draft.replace(skills);
    return this.#redraw(say("House.skillLists.replaced", { source }));
  }

  async #add(): Promise<void> {
    const field = this.#find("[name=newSkill]");
    if (!field) return;
    const name = field.value.trim();
    const refusal = this.draft.add(field.value);
    field.focus();
    if (refusal) return this.tell(sayIt(refusal), true);
    field.value = "";
    await this.#redraw(say("House.skillLists.added", { name }));
    this.#find("tbody tr:last-child")?.scrollIntoView({ block: "nearest" });
  }

  async #remove(key: string): Promise<void> {
    const index = this.draft.skills.findIndex((skill) => skill.key === key);
    const skill = this.draft.skills[index];
    if (!skill) return;
    this.draft.remove(key);
    await this.#redraw(say("House.skillLists.removed", { name: this.draft.nameOf(skill) }));
    (this.#find(`tbody tr:nth-child(${index + 1}) button`) ?? this.#find("[name=newSkill]"))?.focus();
  }

  async #import(): Promise<void> {
    const picker = this.#find("[type=file]");
    const file = picker?.files?.[0];
    if (!file) return;
    const { skills, flaw } = await listInFile(file, usualName);
    // Or choosing the same file again, once it is mended, would be no change.
    picker.value = "";
    if (skills) await this.#replace(skills, file.name);
    else this.tell(say("House.skillLists.notImported", { file: file.name, cause: sayIt(flaw) }), true);
  }

  #finished(): ListedSkill[] | undefined {
    const { skills, flaw } = this.draft.finished();
    if (flaw) this.tell(say("House.skillLists.unfinished", { cause: sayIt(flaw) }), true);
    return skills;
  }

  #export(): void {
    const skills = this.#finished();
    if (!skills) return;
    const href = URL.createObjectURL(new Blob([fileText(skills, usualName)], { type: "application/json" }));
    // The link stays out of the page, where Foundry's own handling of links would see the click.
    Object.assign(document.createElement("a"), { href, download: FILE_NAME }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
    this.tell(say("House.skillLists.exported", { file: FILE_NAME }));
  }

  async #leave(): Promise<void> {
    unfinished = undefined;
    await this.close({ animate: false });
  }

  async #use(): Promise<void> {
    const skills = this.#finished();
    if (!skills) return;
    this.revise({ list: "own", own: { skills } });
    inform(say("House.skillLists.nowSave"));
    await this.#leave();
  }

  #handlers(): Handlers {
    const { draft } = this;
    return {
      start: ({ data }) =>
        this.#replace(SHIPPED[oneOf(data.list, SHIPPED_LISTS)], say(`House.skillLists.list.${data.list}`)),
      pick: () => this.#find("[type=file]")?.click(),
      import: () => this.#import(),
      export: () => this.#export(),
      add: () => this.#add(),
      remove: ({ data }) => this.#remove(data.key ?? ""),
      borrow: ({ data: { key = "" }, value }) => (draft.change(key, { from: value }), this.tell()),
      toggle: ({ data: { key = "", use }, value }) => (draft.toggle(key, oneOf(use, USE_NAMES), value), this.tell()),
      back: () => (draft.goBack(), this.#redraw()),
      cancel: () => this.#leave(),
      use: () => this.#use(),
    };
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    return { ...(await super._prepareContext(options)), ...editorView(this.draft) };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    bindControls(this.element, () => this.#handlers());
    this.element.addEventListener("input", (event) => {
      const { dataset, value } = fieldOf(event);
      if (!dataset.renames) return;
      this.draft.change(dataset.renames, { name: value });
      this.#find(`[id$="-said-${dataset.renames}"]`)?.replaceChildren(value);
      this.tell();
    });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    current = undefined;
  }
}

/** It opens on the table's own list if there is one, so that a new list never replaces it unseen. */
export async function openEditor({ list, own }: HouseSettings, revise: Revise): Promise<void> {
  if (current) return current.rendered ? current.bringToFront() : undefined;
  const stored = own ? wellFormedList(own, usualName) : undefined;
  const resumed = unfinished?.hasChanges ? unfinished : undefined;
  unfinished =
    resumed ??
    new ListDraft(stored?.skills ?? SHIPPED[SHIPPED_LISTS.find((name) => name === list) ?? "fieldManual"], usualName);
  const editor = (current = new ListEditor(unfinished, revise));
  await editor.render({ force: true });
  if (resumed) editor.tell(say("Builder.resumed"));
  else editor.tell(stored?.flaw ? say("House.skillLists.broken", { cause: sayIt(stored.flaw) }) : "", true);
}
