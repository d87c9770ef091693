// The "House rules" window. Nothing changes until it is saved.
import { waitingCards } from "../../platform/card-index";
import { optionSettings, table } from "../../platform/table";
import { say, warn } from "../../platform/words";
import { isOpen } from "../../rules/cards/base";
import { CATALOG, type Listing, misfitsAmong, PRESETS, settingsFor, THEMES } from "../../rules/house/catalog";
import type { HouseSettings } from "../../rules/house/points";
import { MANUAL_OPTIONS } from "../../rules/options";
import { Panel, type Parts, type RenderOptions } from "../../ui/applications";
import { bindControls } from "../../ui/controls";
import { listOf, optionsOf } from "../../ui/labels";
import { template } from "../../ui/templates";
import { loadRule } from "./loading";
import { switches } from "./setting";

import styles from "../../../styles/lazy/house-rules.scss?inline";

const MANUAL = "manual";

function nameOf(id: string): string {
  return say(id in MANUAL_OPTIONS ? `Setting.${id}.name` : `House.${id}.name`);
}

let current: HouseRulesWindow | undefined;

class HouseRulesWindow extends Panel {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["fm-house-rules"],
    window: { title: "FM.Menu.houseRules.name", resizable: true },
    position: { width: 900, height: 700, top: 30 },
    form: { handler: HouseRulesWindow.prototype.save },
  };

  static override PARTS: Parts = {
    presets: { template: template("house-rules/presets") },
    switches: { template: template("house-rules/switches"), scrollable: [""] },
    footer: { template: template("house-rules/footer") },
  };

  protected override styles = styles;
  #on = new Set([
    ...switches.get().rules.flatMap(({ id, on }) => (on ? id : [])),
    ...optionSettings.flatMap(([key, setting]) => (setting.get() ? key : [])),
  ]);
  readonly #settings = new Map(switches.get().rules.map(({ id, settings }) => [id, settings]));

  #settingsOf(listing: Listing): HouseSettings {
    return settingsFor(listing, this.#settings.get(listing.id));
  }

  #revise(id: string, changes: HouseSettings): void {
    this.#settings.set(id, { ...this.#settings.get(id), ...changes });
    if (this.rendered) void this.render();
  }

  #usePreset(name: string): void {
    const preset = Object.entries(PRESETS[name] ?? {});
    this.#on = new Set(preset.map(([id]) => id));
    for (const [id, settings] of preset) this.#settings.set(id, { ...this.#settings.get(id), ...settings });
    void this.render();
  }

  #flip(id: string): void {
    if (!this.#on.delete(id)) this.#on.add(id);
    void this.render();
  }

  async #edit(id: string): Promise<void> {
    const listing = CATALOG.find((each) => each.id === id);
    // The editor may outlast this window.
    const revise = (changes: HouseSettings): void => {
      const window = (current ??= new HouseRulesWindow());
      window.#on.add(id);
      window.#revise(id, changes);
      if (!window.rendered) void window.render({ force: true });
    };
    if (listing) await (await loadRule(id))?.editSettings?.(this.#settingsOf(listing), revise);
  }

  #misfits(): string[] {
    return misfitsAmong(this.#on).map(({ reason, one, other }) =>
      say(`House.${reason}`, { one: nameOf(one), other: nameOf(other) }),
    );
  }

  #listingView(listing: Listing): object {
    const { id, settings = {}, needs } = listing;
    const on = this.#on.has(id);
    const chosen = this.#settingsOf(listing);
    const clashes = misfitsAmong(new Set([...CATALOG.map((each) => each.id), ...Object.keys(MANUAL_OPTIONS)])).flatMap(
      ({ one, other }) => (one === id ? other : other === id ? one : []),
    );
    const fields = Object.entries(settings).map(([key, values]) => ({
      key,
      label: say(`House.${id}.${key}.name`),
      options: optionsOf(values, String(chosen[key]), (value) =>
        /^\d+$/.test(value) ? value : say(`House.${id}.${key}.${value}`),
      ),
    }));
    return {
      id,
      on,
      name: nameOf(id),
      summary: say(`House.${id}.summary`),
      fields: on && fields,
      edit: on && game.i18n.has(`FM.House.${id}.edit`) && say(`House.${id}.edit`),
      limits: [
        needs && say("House.onlyWith", { name: nameOf(needs) }),
        clashes.length > 0 && say("House.notWith", { names: listOf(clashes.map(nameOf)) }),
      ].filter(Boolean),
    };
  }

  async save(): Promise<void> {
    const [misfit] = this.#misfits();
    if (misfit || !game.user.isGM) return warn(misfit ?? say("Refusal.gmOnly"));
    const listed = CATALOG.filter(({ id }) => this.#on.has(id) || this.#settings.has(id));
    const rules = listed.map((listing) => ({
      id: listing.id,
      on: this.#on.has(listing.id),
      settings: this.#settingsOf(listing),
    }));
    // Switches that only a later version knows are kept for it.
    await switches.set({
      rules: [...rules, ...switches.get().rules.filter(({ id }) => !CATALOG.some((listing) => listing.id === id))],
    });
    for (const [key, setting] of optionSettings)
      if (setting.get() !== this.#on.has(key)) await setting.set(this.#on.has(key));
    await this.close({ animate: false });
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const manual = Object.keys(MANUAL_OPTIONS).map((id) => ({
      id,
      on: this.#on.has(id),
      name: nameOf(id),
      summary: say(`Setting.${id}.hint`),
    }));
    const themes = THEMES.map((theme) => ({
      theme,
      rules: CATALOG.filter((listing) => listing.theme === theme).map((each) => this.#listingView(each)),
    }));
    return {
      ...(await super._prepareContext(options)),
      presets: Object.keys(PRESETS).map((name) => ({ name, label: say(`House.Preset.${name}`) })),
      themes: [...themes, { theme: MANUAL, rules: manual }].map(({ theme, rules }) => ({
        rules,
        heading: say(`House.Theme.${theme}`),
      })),
      misfits: this.#misfits(),
      attackWaits: waitingCards()
        .map(table.card)
        .some((card) => card?.type === "roll" && isOpen(card, table)),
    };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    bindControls(this.element, () => ({
      preset: ({ data }) => this.#usePreset(data.preset ?? ""),
      flip: ({ value }) => this.#flip(value),
      choose: ({ data: { rule = "", key = "" }, value }) => this.#revise(rule, { [key]: value }),
      edit: ({ data }) => this.#edit(data.rule ?? ""),
    }));
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    current = undefined;
  }
}

export async function openHouseRules(): Promise<void> {
  await (current ??= new HouseRulesWindow()).render({ force: true });
}
