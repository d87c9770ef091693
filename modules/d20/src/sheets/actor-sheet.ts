// The sheet of a character or a creature. It opens in play, so that a stray click changes no number.
import type { RenderContext, RenderOptions, SelectOption, WindowOptions } from "field-manual-1931";
import { fieldsOf, storedBeing } from "../data/actors";
import type { ItemType } from "../data/items";
import { loadPartials } from "../forms/form";
import { type Being, findBeing, isCharacter } from "../rules/being";
import { subType, table, template, toolkit } from "../system";
import { say, withBlank } from "../views/words";
import { numberGroups, storyFacts, storyFields, trainingGroup } from "./actor-fields";
import { headerView, LISTS, skillGroups } from "./actor-view";
import { saveOpenEditor } from "./editor";

type Tab = keyof typeof LISTS | "numbers" | "story";

const NEW_ITEMS: Partial<Record<Tab, ItemType[]>> = {
  gear: ["gear"],
  spells: ["spell"],
  features: ["ability", "class", "feat", "ancestry"],
};

function typeLabel(type: string): string {
  return game.i18n.localize(`TYPES.Item.${subType(type)}`);
}

function playerOptions(actor: Actor): SelectOption[] {
  const players = game.users.filter(({ isGM }) => !isGM);
  const owns = ({ id }: User): boolean => actor.ownership[id ?? ""] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
  return withBlank(
    say("Sheet.noPlayer"),
    players.map((user) => ({ value: user.id ?? "", label: user.name, selected: owns(user) })),
  );
}

export function actorSheetClass(): unknown {
  return class D20ActorSheet extends toolkit().ActorWindow<Actor> {
    static override DEFAULT_OPTIONS: WindowOptions = {
      classes: ["d20-sheet", "d20-actor"],
      window: { resizable: true },
      position: { width: 740, height: 640 },
      form: { submitOnChange: true },
      actions: {
        house: D20ActorSheet.prototype.onPress,
        toggleMode: D20ActorSheet.prototype.onToggleMode,
        showTab: D20ActorSheet.prototype.onShowTab,
        openItem: D20ActorSheet.prototype.onOpenItem,
        addItem: D20ActorSheet.prototype.onAddItem,
        deleteItem: D20ActorSheet.prototype.onDeleteItem,
      },
    };

    static override PARTS = {
      header: { template: template("actor-header") },
      skills: { template: template("actor-skills"), scrollable: [""] },
      tabs: { template: template("actor-tabs") },
      body: { template: template("actor-body"), scrollable: [""] },
    };

    #isEditing = false;
    #tab: Tab = "actions";

    get #editing(): boolean {
      return this.#isEditing && this.isEditable;
    }

    /** Someone with only Limited permission gets the name and the picture. */
    get #isLimited(): boolean {
      return !this.document.testUserPermission(game.user, "OBSERVER");
    }

    #being(): Being {
      return findBeing(table(), this.document.uuid) ?? storedBeing(this.document);
    }

    async #saveThenShow(tab: Tab, isEditing: boolean): Promise<void> {
      await saveOpenEditor(this);
      this.#tab = tab;
      this.#isEditing = isEditing;
      await this.render({ whileTyping: true });
    }

    onPress(event: MouseEvent, button: HTMLElement): unknown {
      // The second click of a double click would spend a second point.
      return event.detail > 1 ? undefined : toolkit().pressButton(button);
    }

    onToggleMode(): Promise<void> {
      const swaps: Partial<Record<Tab, Tab>> = this.#editing ? { numbers: "actions" } : { actions: "numbers" };
      return this.#saveThenShow(swaps[this.#tab] ?? this.#tab, !this.#editing);
    }

    onShowTab(_event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
      return this.#saveThenShow(this.#tabs().find((tab) => tab === dataset.show) ?? this.#tab, this.#isEditing);
    }

    #itemOf(button: HTMLElement): Item | undefined {
      return this.document.items.get(button.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
    }

    onOpenItem(_event: MouseEvent, button: HTMLElement): Promise<void> {
      return toolkit().openSheet(this.#itemOf(button));
    }

    async onAddItem(event: MouseEvent, { dataset: { type = "" } }: HTMLElement): Promise<void> {
      if (event.detail > 1) return;
      // Foundry's types know none of this module's sub-types.
      const data = { name: typeLabel(type), type: subType(type) } as never;
      const [item] = (await this.document.createEmbeddedDocuments("Item", [data])) ?? [];
      await toolkit().openSheet(item);
    }

    async onDeleteItem(_event: MouseEvent, button: HTMLElement): Promise<void> {
      const item = this.#itemOf(button);
      const title = say("Sheet.delete", { name: item?.name ?? "" });
      if (
        item &&
        (await toolkit().confirm({ title, lines: [say("Sheet.askDelete", { name: item.name })], yes: title }))
      )
        await item.delete();
    }

    #tabs(): Tab[] {
      const { items } = this.#being().sheet;
      const has = (type: string): boolean => this.#editing || items.some((item) => item.type === type);
      return [
        this.#editing ? "numbers" : "actions",
        ...(has("gear") ? (["gear"] as const) : []),
        ...(has("spell") ? (["spells"] as const) : []),
        "features",
        "story",
      ];
    }

    #view(): Record<string, unknown> {
      const { document: actor } = this;
      const common = { name: actor.name, img: actor.img, editable: this.isEditable, editing: this.#editing };
      if (this.#isLimited) return { ...common, limited: true };
      const being = this.#being();
      const fields = fieldsOf(actor);
      const playable = this.isEditable && !actor.pack;
      const isAssignable = playable && isCharacter(being) && !actor.token;
      const tab = this.#tabs().includes(this.#tab) ? this.#tab : (this.#tabs()[0] ?? "story");
      return {
        ...common,
        header: headerView(being, playable),
        players: game.user.isGM && isAssignable && playerOptions(actor),
        skills: this.#editing ? null : skillGroups(being, playable),
        training: this.#editing && trainingGroup(fields),
        tabs: this.#tabs().map((key) => ({ key, label: say(`Sheet.${key}`), shown: key === tab })),
        list: tab !== "numbers" && tab !== "story" && LISTS[tab](being, playable && !this.#editing),
        newItems: this.#editing && NEW_ITEMS[tab]?.map((type) => ({ type, label: typeLabel(type) })),
        groups: tab === "numbers" && numberGroups(fields),
        story: tab === "story" && { fields: storyFields(fields), facts: storyFacts(fields), notes: fields.biography },
      };
    }

    override onTableChange(): void {
      this.renderIfChanged(Object.keys(D20ActorSheet.PARTS), this.#view());
    }

    protected override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
      await loadPartials();
      const view = this.#view();
      this.recordView(Object.keys(D20ActorSheet.PARTS), view);
      const enriched = view.story ? await toolkit().enrich(fieldsOf(this.document).biography, this.document) : "";
      return Object.assign(await super._prepareContext(options), view, { enriched, uuid: this.document.uuid });
    }

    protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
      await super._onFirstRender(context, options);
      this.element.addEventListener("change", ({ target }) => {
        // Not `instanceof`, which fails in a window that V14 has detached.
        const field = target as HTMLSelectElement;
        if (field.matches("[data-player]")) void toolkit().assignHero(this.document, field.value);
      });
    }

    override async close(options?: { animate?: boolean }): Promise<this> {
      await saveOpenEditor(this);
      this.#isEditing = false;
      return super.close(options);
    }
  };
}
