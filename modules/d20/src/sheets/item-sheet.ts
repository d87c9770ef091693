// The one sheet of every kind of item, on which a table writes its own catalogue.
import type { RenderContext, RenderOptions, WindowOptions } from "field-manual-1931";
import { fixedLevelsOf, sheetItemOf } from "../data/items";
import { loadPartials } from "../forms/form";
import { BLANK_ABILITY, type Grants } from "../rules/sheet";
import { template, toolkit } from "../system";
import { say } from "../views/words";
import { saveOpenEditor } from "./editor";
import { abilityViews, modifierRows, ownFields } from "./item-fields";

type Data = Record<string, unknown>;

/** By the last part of an array's path. */
const NEW_ROWS: Data = {
  abilities: BLANK_ABILITY,
  modifiers: { level: 1, target: "armor", value: 1 },
  packets: { formula: "1d6", type: "slashing", rider: false },
};
const MOST_ROWS = 40;

function isData(value: unknown): value is Data {
  return typeof value === "object" && value !== null;
}

/** A form holds an array as an object with numbered keys, and only the fields that are on show. */
function overlaid(stored: unknown, typed: unknown): unknown {
  if (!isData(typed) || !isData(stored)) return typed ?? stored;
  if (Array.isArray(stored)) return stored.map((each, index) => overlaid(each, typed[index]));
  return Object.fromEntries(Object.entries(stored).map(([key, each]) => [key, overlaid(each, typed[key])]));
}

export function itemSheetClass(): unknown {
  return class D20ItemSheet extends toolkit().ItemWindow<Item> {
    static override DEFAULT_OPTIONS: WindowOptions = {
      classes: ["d20-sheet", "d20-item"],
      window: { resizable: true },
      position: { width: 600, height: 620 },
      form: { submitOnChange: true },
      actions: { addRow: D20ItemSheet.prototype.onAddRow, removeRow: D20ItemSheet.prototype.onRemoveRow },
    };

    // The description is a part of its own, so that its open editor does not hold up the fields.
    static override PARTS = {
      fields: { template: template("item") },
      description: { template: template("item-description") },
    };

    #grants(): Grants {
      const { abilities = [], modifiers = [] } = sheetItemOf(this.document) ?? {};
      return structuredClone({ abilities, modifiers });
    }

    async #changeRows(event: MouseEvent, path: string, change: (rows: unknown[]) => unknown): Promise<void> {
      if (event.detail > 1) return;
      // The click may have taken the focus from a field, whose change is still being saved.
      await this.submit();
      const system = this.#grants();
      const rows: unknown = foundry.utils.getProperty(system, path);
      if (Array.isArray(rows)) change(rows);
      // Foundry's types do not know this module's models.
      await this.document.update({ system } as never);
    }

    onAddRow(event: MouseEvent, { dataset: { path = "" } }: HTMLElement): Promise<void> {
      return this.#changeRows(event, path, (rows) =>
        rows.length < MOST_ROWS
          ? rows.push(NEW_ROWS[path.split(".").at(-1) ?? ""])
          : ui.notifications.warn(say("Field.tooManyRows", { most: MOST_ROWS })),
      );
    }

    onRemoveRow(event: MouseEvent, { dataset: { path = "", index } }: HTMLElement): Promise<void> {
      return this.#changeRows(event, path, (rows) => rows.splice(Number(index), 1));
    }

    protected override _processFormData(event: Event | null, form: HTMLFormElement, formData: { object: Data }): Data {
      const typed = super._processFormData(event, form, formData);
      if (!isData(typed.system)) return typed;
      return { ...typed, system: Object.assign({}, typed.system, overlaid(this.#grants(), typed.system)) };
    }

    protected override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
      await loadPartials();
      const { document: stored } = this;
      const item = sheetItemOf(stored);
      const description = String(foundry.utils.getProperty(stored, "system.description"));
      const isKnown = item !== undefined && (item.type !== "gear" || item.identified || game.user.isGM);
      const details = isKnown && {
        fields: ownFields(item),
        modifiers: item.type !== "spell" && modifierRows("modifiers", item.modifiers),
        abilities: abilityViews(item),
        addsAbilities: !fixedLevelsOf(item.type),
        description,
        enriched: await toolkit().enrich(description, stored),
      };
      const view = { name: stored.name, img: stored.img, uuid: stored.uuid, editable: this.isEditable, details };
      return Object.assign(await super._prepareContext(options), view);
    }

    override async close(options?: { animate?: boolean }): Promise<this> {
      await saveOpenEditor(this);
      return super.close(options);
    }
  };
}
