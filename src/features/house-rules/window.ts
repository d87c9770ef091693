// The "House rules" window. Nothing changes until it is saved.
import { optionSettings, ruleSwitches } from "../../data/settings/table-options";
import { localize } from "../../platform/foundry/localize";
import { warn } from "../../platform/foundry/notifications";
import { waitingCards } from "../../platform/world/card-index";
import { table } from "../../platform/world/table";
import { isOpen } from "../../rules/engine/cards";
import { missingRules, ruleDefinitions } from "../../rules/engine/registry";
import { conflictsAmong, type Preset, settingsFor } from "../../rules/engine/switches";
import type { RuleSettings } from "../../rules/model/options";
import { singleClick } from "../../ui/apps/actions";
import type { CloseOptions, Parts, RenderContext, RenderOptions, WindowOptions } from "../../ui/apps/application-types";
import { SystemWindow } from "../../ui/apps/applications";
import { bindChanges } from "../../ui/apps/controls";
import { template } from "../../ui/apps/templates";
import { ruleName, viewOfRule } from "../../ui/blocks/registry";
import { type SwitchDraft, type ThemeView, themeViews } from "./switch-views";

interface HouseRulesContext extends RenderContext {
  presets: { name: string; label: string }[];
  themes: ThemeView[];
  conflicts: string[];
  attackWaits: boolean;
}

function storedDraft(): SwitchDraft {
  const { rules } = ruleSwitches.get();
  const on = new Set(rules.filter((rule) => rule.on).map(({ id }) => id));
  for (const [key, setting] of optionSettings) {
    if (setting.get()) on.add(key);
    else on.delete(key);
  }
  return { on, settings: new Map(rules.map(({ id, settings }) => [id, settings])) };
}

async function storeDraft({ on, settings }: SwitchDraft): Promise<void> {
  const used = ruleDefinitions().filter(({ id, ownSetting }) => !ownSetting && (on.has(id) || settings.has(id)));
  const known = used.map((definition) => ({
    id: definition.id,
    settings: settingsFor(definition, settings.get(definition.id)),
  }));
  const stored = ruleSwitches.get().rules;
  const missing = stored.filter(({ id }) => missingRules(stored).includes(id));
  await ruleSwitches.set({ rules: [...known, ...missing].map((rule) => ({ ...rule, on: on.has(rule.id) })) });
  for (const [key, setting] of optionSettings) {
    if (setting.get() !== on.has(key)) await setting.set(on.has(key));
  }
}

function isDefenseAwaited(): boolean {
  return waitingCards()
    .map(table.card)
    .some((card) => card?.type === "roll" && isOpen(card, table));
}

let current: HouseRulesWindow | undefined;

class HouseRulesWindow extends SystemWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    tag: "form",
    classes: ["fm-house-rules"],
    window: { title: "FM.Menu.houseRules.name", resizable: true },
    position: { width: 900, height: 700, top: 30 },
    form: { handler: HouseRulesWindow.prototype.save },
    actions: {
      preset: singleClick(HouseRulesWindow.prototype.onUsePreset),
      edit: singleClick(HouseRulesWindow.prototype.onEditRule),
    },
  };

  static override PARTS: Parts = {
    presets: { template: template("house-rules/presets") },
    switches: { template: template("house-rules/switches"), scrollable: [""] },
    footer: { template: template("house-rules/footer") },
  };

  readonly #draft = storedDraft();

  constructor(private readonly presets: Record<string, Preset>) {
    super();
  }

  #updateSettings(id: string, changes: RuleSettings): void {
    this.#draft.settings.set(id, { ...this.#draft.settings.get(id), ...changes });
  }

  #chooseSetting(id: string, key: string, value: string): void {
    this.#updateSettings(id, { [key]: value });
    void this.render();
  }

  onUsePreset(_event: Event, { dataset }: HTMLElement): void {
    const preset = this.presets[dataset.preset ?? ""] ?? {};
    this.#draft.on = new Set(Object.keys(preset));
    for (const [id, settings] of Object.entries(preset)) this.#updateSettings(id, settings);
    void this.render();
  }

  #toggleRule(id: string): void {
    const { on } = this.#draft;
    if (on.has(id)) on.delete(id);
    else on.add(id);
    void this.render();
  }

  async onEditRule(_event: Event, { dataset }: HTMLElement): Promise<void> {
    const id = dataset.rule ?? "";
    const definition = ruleDefinitions().find((each) => each.id === id);
    // The rule's editor may outlive this window, so its changes go to whichever one is open, or to a new one.
    const applyChanges = (changes: RuleSettings): void => {
      current ??= new HouseRulesWindow(this.presets);
      current.#draft.on.add(id);
      current.#updateSettings(id, changes);
      void current.render({ force: !current.rendered });
    };
    if (definition)
      await viewOfRule(id).editSettings?.(settingsFor(definition, this.#draft.settings.get(id)), applyChanges);
  }

  #conflicts(): string[] {
    return conflictsAmong(this.#draft.on).map(({ reason, one, other }) =>
      localize(`House.${reason}`, { one: ruleName(one), other: ruleName(other) }),
    );
  }

  async save(): Promise<void> {
    const [conflict] = this.#conflicts();
    if (conflict) return warn(conflict);
    if (!game.user.isGM) return warn(localize("Refusal.gmOnly"));
    await storeDraft(this.#draft);
    await this.close({ animate: false });
  }

  protected override async _prepareContext(options: RenderOptions): Promise<HouseRulesContext> {
    return {
      ...(await super._prepareContext(options)),
      presets: Object.keys(this.presets).map((name) => ({ name, label: localize(`House.Preset.${name}`) })),
      themes: themeViews(this.#draft),
      conflicts: this.#conflicts(),
      attackWaits: isDefenseAwaited(),
    };
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    bindChanges(this.element, () => ({
      flip: ({ value }) => this.#toggleRule(value),
      choose: ({ data: { rule = "", key = "" }, value }) => this.#chooseSetting(rule, key, value),
    }));
  }

  protected override _onClose(options: CloseOptions): void {
    super._onClose(options);
    current = undefined;
  }
}

export async function openHouseRules(presets: Record<string, Preset>): Promise<void> {
  current ??= new HouseRulesWindow(presets);
  await current.render({ force: true });
}
