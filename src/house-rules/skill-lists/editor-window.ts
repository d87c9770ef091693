// The window in which the GM makes the table's own list. It saves nothing itself: the "House rules" window does.
import { localize } from "../../platform/foundry/localize";
import { inform } from "../../platform/foundry/notifications";
import { oneOf } from "../../rules/engine/input";
import type { RuleSettings } from "../../rules/model/options";
import { singleClick } from "../../ui/apps/actions";
import type { CloseOptions, Parts, RenderContext, RenderOptions, WindowOptions } from "../../ui/apps/application-types";
import { SystemWindow } from "../../ui/apps/applications";
import type { Handlers } from "../../ui/apps/control-types";
import { bindChanges } from "../../ui/apps/controls";
import { fieldOf } from "../../ui/apps/events";
import { openWindow } from "../../ui/apps/opening";
import { template } from "../../ui/apps/templates";
import { localizeText } from "../../ui/format/labels";
import { wellFormedList } from "./checking";
import { ListDraft } from "./editor-draft";
import { editorView, usualName, verdictOn } from "./editor-view";
import { fileText, listInFile } from "./file";
import { type ListedSkill, USE_NAMES } from "./listed";
import { SHIPPED, SHIPPED_LISTS } from "./shipped";
import styles from "../../../styles/lazy/skill-list.scss?inline";

type Revise = (changes: RuleSettings) => void;

const FILE_NAME = "skill-list.json";
/** Some browsers are still reading the file for a while after the click. */
const DOWNLOAD_MS = 60_000;

// The draft outlives the window, because Escape closes every window and should not lose the work.
let unfinished: ListDraft | undefined;
let current: ListEditor | undefined;

class ListEditor extends SystemWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    // In a form, Foundry leaves Tab and Space to a focused button. There is no submit button, so Enter saves nothing.
    tag: "form",
    classes: ["fm-skill-list"],
    window: { title: "FM.House.skillLists.title", resizable: true },
    position: { width: 860, height: 680, top: 40 },
    actions: {
      start: singleClick(ListEditor.prototype.onStartFromList),
      pick: singleClick(ListEditor.prototype.onPickFile),
      export: singleClick(ListEditor.prototype.onExport),
      add: singleClick(ListEditor.prototype.onAddSkill),
      remove: singleClick(ListEditor.prototype.onRemoveSkill),
      back: singleClick(ListEditor.prototype.onUndo),
      cancel: singleClick(ListEditor.prototype.onDiscard),
      use: singleClick(ListEditor.prototype.onUseList),
    },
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

  /** Changes the footer in place, because a screen reader does not announce a live region that has been replaced. */
  announce(message = "", isRefusal = false): void {
    const alert = this.#find("[role=alert]");
    const verdict = this.#find("[role=status]");
    const back = this.#find("[data-action=back]");
    alert?.replaceChildren(message);
    alert?.classList.toggle("fm-warning", isRefusal);
    verdict?.replaceChildren(verdictOn(this.draft));
    verdict?.classList.toggle("fm-warning", this.draft.flaws.length > 0);
    back?.setAttribute("aria-disabled", String(!this.draft.canGoBack));
  }

  async #redraw(message = ""): Promise<void> {
    if (this.rendered) await this.render({ parts: ["skills"], whileTyping: true });
    this.announce(message);
  }

  #replace(skills: readonly ListedSkill[], source: string): Promise<void> {
    this.draft.replace(skills);
    return this.#redraw(localize("House.skillLists.replaced", { source }));
  }

  async onAddSkill(): Promise<void> {
    const field = this.#find("[name=newSkill]");
    if (!field) return;
    const name = field.value.trim();
    const refusal = this.draft.add(field.value);
    field.focus();
    if (refusal) return this.announce(localizeText(refusal), true);
    field.value = "";
    await this.#redraw(localize("House.skillLists.added", { name }));
    this.#find("tbody tr:last-child")?.scrollIntoView({ block: "nearest" });
  }

  async onRemoveSkill(_event: Event, { dataset }: HTMLElement): Promise<void> {
    const key = dataset.key ?? "";
    const index = this.draft.skills.findIndex((skill) => skill.key === key);
    const skill = this.draft.skills[index];
    if (!skill) return;
    this.draft.remove(key);
    await this.#redraw(localize("House.skillLists.removed", { name: this.draft.nameOf(skill) }));
    (this.#find(`tbody tr:nth-child(${index + 1}) button`) ?? this.#find("[name=newSkill]"))?.focus();
  }

  async #import(): Promise<void> {
    const picker = this.#find("[type=file]");
    const file = picker?.files?.[0];
    if (!file) return;
    const { skills, flaw } = await listInFile(file, usualName);
    // Otherwise choosing the same file again, after correcting it, would fire no change event.
    picker.value = "";
    if (skills) await this.#replace(skills, file.name);
    else this.announce(localize("House.skillLists.notImported", { file: file.name, cause: localizeText(flaw) }), true);
  }

  #finished(): ListedSkill[] | undefined {
    const { skills, flaw } = this.draft.finished();
    if (flaw) this.announce(localize("House.skillLists.unfinished", { cause: localizeText(flaw) }), true);
    return skills;
  }

  onExport(): void {
    const skills = this.#finished();
    if (!skills) return;
    const href = URL.createObjectURL(new Blob([fileText(skills, usualName)], { type: "application/json" }));
    // The link stays out of the page, where Foundry's own handling of links would see the click.
    Object.assign(document.createElement("a"), { href, download: FILE_NAME }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
    this.announce(localize("House.skillLists.exported", { file: FILE_NAME }));
  }

  async onDiscard(): Promise<void> {
    unfinished = undefined;
    await this.close({ animate: false });
  }

  async onUseList(): Promise<void> {
    const skills = this.#finished();
    if (!skills) return;
    this.revise({ list: "own", own: { skills } });
    inform(localize("House.skillLists.nowSave"));
    await this.onDiscard();
  }

  onStartFromList(_event: Event, { dataset }: HTMLElement): Promise<void> {
    const list = oneOf(dataset.list, SHIPPED_LISTS);
    return this.#replace(SHIPPED[list], localize(`House.skillLists.list.${list}`));
  }

  onPickFile(): void {
    this.#find("[type=file]")?.click();
  }

  onUndo(): Promise<void> {
    this.draft.goBack();
    return this.#redraw();
  }

  #changeHandlers(): Handlers {
    return {
      import: () => this.#import(),
      borrow: ({ data, value }) => {
        this.draft.change(data.key ?? "", { from: value });
        this.announce();
      },
      toggle: ({ data, value }) => {
        this.draft.toggle(data.key ?? "", oneOf(data.use, USE_NAMES), value);
        this.announce();
      },
    };
  }

  protected override async _prepareContext(
    options: RenderOptions,
  ): Promise<RenderContext & ReturnType<typeof editorView>> {
    return { ...(await super._prepareContext(options)), ...editorView(this.draft) };
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    bindChanges(this.element, () => this.#changeHandlers());
    this.element.addEventListener("input", (event) => {
      const { dataset, value } = fieldOf(event);
      if (!dataset.renames) return;
      this.draft.change(dataset.renames, { name: value });
      this.#find(`[id$="-said-${dataset.renames}"]`)?.replaceChildren(value);
      this.announce();
    });
  }

  protected override _onClose(options: CloseOptions): void {
    super._onClose(options);
    current = undefined;
  }
}

/** It opens on the table's own list if there is one, so that a new list never replaces it unseen. */
export async function openEditor({ list, own }: RuleSettings, revise: Revise): Promise<void> {
  if (current) return current.rendered ? current.bringToFront() : undefined;
  const stored = own ? wellFormedList(own, usualName) : undefined;
  const resumed = unfinished?.hasChanges ? unfinished : undefined;
  unfinished =
    resumed ??
    new ListDraft(stored?.skills ?? SHIPPED[SHIPPED_LISTS.find((name) => name === list) ?? "fieldManual"], usualName);
  const editor = new ListEditor(unfinished, revise);
  current = editor;
  await openWindow(editor);
  if (resumed) editor.announce(localize("Builder.resumed"));
  else
    editor.announce(
      stored?.flaw ? localize("House.skillLists.broken", { cause: localizeText(stored.flaw) }) : "",
      true,
    );
}
