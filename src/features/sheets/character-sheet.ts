import { HorrorData } from "../../data/actors/opposition";
import { modelOf } from "../../data/model";
import { systemPath } from "../../data/system";
import { update } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import { characterData } from "../../platform/world/models";
import { skillList, underHouseRules } from "../../platform/world/table";
import { skillLike } from "../../rules/characters/skills";
import { NUMBER_LIMIT } from "../../rules/engine/input";
import { type Character, HORROR_FORMS } from "../../rules/model/character";
import { RUNGS } from "../../rules/rolls/ladder";
import { ActorWindow, type Parts, type RenderOptions } from "../../ui/apps/applications";
import { bindControls, closest, oneAtATime } from "../../ui/apps/controls";
import { confirm } from "../../ui/apps/dialogs";
import { sheetToolViews } from "../../ui/apps/sheet-tools";
import { enrich, template } from "../../ui/apps/templates";
import { blocksFor, buttonsFor } from "../../ui/blocks/drawing";
import type { Places } from "../../ui/blocks/view";
import { chipsView } from "../../ui/format/chips";
import { ladderOptions, onLadder, optionsOf, skillName, skillOptions } from "../../ui/format/labels";
import { startRoll } from "../../ui/roll-panel";
import { SKILL_DRAG, type SkillDrag } from "../hotbar/skill-drag";
import { sheetControls } from "./controls";
import { EditMode } from "./edit-mode";
import { editKnack } from "./knack-sheet";
import {
  buildWarningTexts,
  knackViews,
  mookFacts,
  playerOptions,
  poolView,
  skillFields,
  skillRungs,
  standingView,
} from "./views";

function partsNamed(...names: string[]): Parts {
  return Object.fromEntries(names.map((name) => [name, { template: template(`sheets/${name}`), scrollable: [""] }]));
}

function horrorFields({ form, rating, resistedWith }: HorrorData): object {
  const resisted = skillLike(skillList(), resistedWith);
  return {
    immune: form === "immune",
    pressure: form === "pressure",
    forms: optionsOf(HORROR_FORMS, form, (value) => localize(`Horror.form.${value}`)),
    rating: localize("Horror.rating", { rating: onLadder(rating) }),
    ratings: ladderOptions(rating, onLadder, RUNGS),
    resisted: resisted ? skillName(resisted) : localize("Horror.eitherSkill"),
    resistances: skillOptions(skillList().defenses.weird, resistedWith, localize("Horror.eitherSkill")),
  };
}

const openSheets = new Set<CharacterSheet>();

export function refreshSheets(): void {
  for (const sheet of openSheets) sheet.refresh();
}

abstract class CharacterSheet extends ActorWindow {
  static override DEFAULT_OPTIONS: object = {
    classes: ["fm-sheet"],
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      toggleMode: CharacterSheet.prototype.toggleMode,
      rollSkill: CharacterSheet.prototype.rollSkill,
      setPool: CharacterSheet.prototype.setPool,
      giveChips: CharacterSheet.prototype.giveChips,
      addKnack: CharacterSheet.prototype.addKnack,
      editKnack: CharacterSheet.prototype.editKnack,
      deleteKnack: CharacterSheet.prototype.deleteKnack,
    },
  };

  readonly mode = new EditMode(this);

  toggleMode(): Promise<void> {
    return this.mode.toggle();
  }

  async rollSkill(event: MouseEvent, target: HTMLElement): Promise<void> {
    const isDoubleClick = event.detail > 1;
    if (!isDoubleClick) await startRoll(this.document, target.dataset.skill ?? "", event.shiftKey);
  }

  /** For what can change with no write to this actor: a Setup's lapse, the party, the table's options. */
  refresh(): void {
    const stored = characterData(this.document)?.toCharacter();
    if (stored && !this.document.limited)
      this.redrawIfChanged(["vitals", "skills"], this.#standing(underHouseRules(stored)));
  }

  #onSheet(character: Character): Places["vitals"] {
    return { character, editing: this.mode.on, playable: this.isEditable && !this.document.pack };
  }

  #standing(character: Character): object {
    const onSheet = this.#onSheet(character);
    const pools = (characterData(this.document)?.storedPools ?? [])
      .filter((pool) => character.pressure === null && (onSheet.editing || character[pool].max > 0))
      .map((pool) => ({ ...poolView(character, pool), house: blocksFor("pool", { ...onSheet, pool }) }));
    return {
      ...standingView(this.document, character),
      pools,
      houseButtons: buttonsFor("sheetButtons", onSheet),
      houseVitals: blocksFor("vitals", onSheet),
      houseSkills: blocksFor("skills", onSheet),
    };
  }

  async setPool(_event: Event, { dataset }: HTMLElement): Promise<void> {
    if (this.isEditable)
      await update(this.document, { system: { [dataset.pool ?? ""]: { value: Number(dataset.value) } } });
  }

  async giveChips(_event: Event, { dataset }: HTMLElement): Promise<void> {
    await send({ type: "giveChips", actor: this.document.uuid, amount: Number(dataset.amount) });
  }

  async addKnack(): Promise<void> {
    if (!this.isEditable) return;
    const [knack] = await this.document.createEmbeddedDocuments("Item", [newKnack()]);
    await editKnack(knack);
  }

  editKnack(_event: Event, { dataset }: HTMLElement): Promise<void> {
    return editKnack(this.document.items.get(dataset.knack ?? ""));
  }

  async deleteKnack(_event: Event, { dataset }: HTMLElement): Promise<void> {
    const knack = this.document.items.get(dataset.knack ?? "");
    if (!knack || !this.isEditable) return;
    const title = localize("Knack.delete");
    if (await confirm({ title, lines: [localize("Knack.askDelete", { name: knack.name })], yes: title }))
      await knack.delete();
  }

  protected override _configureRenderParts(options: RenderOptions): Parts {
    return this.document.limited ? partsNamed("limited") : super._configureRenderParts(options);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const actor = this.document;
    // Foundry keeps a compendium entry as it was prepared, perhaps under other house rules.
    if (actor.pack) actor.reset();
    const system = characterData(actor);
    const context = { ...(await super._prepareContext(options)), name: actor.name, img: actor.img };
    if (!system || actor.limited) return context;

    const character = underHouseRules(system.toCharacter());
    const editing = this.mode.on;
    const horror = modelOf(actor, HorrorData);
    const knacks = await knackViews(actor);
    const isGM = game.user.isGM;
    const standing = this.#standing(character);
    this.noteDrawn(["vitals", "skills"], standing);
    return {
      ...context,
      ...standing,
      system,
      editing,
      isGM,
      uuid: actor.uuid,
      editable: this.isEditable,
      inWorld: !actor.pack,
      limit: NUMBER_LIMIT,
      kind: game.i18n.localize(`TYPES.Actor.${character.kind}`),
      skills: editing ? skillFields(character) : skillRungs(character),
      houseNotes: blocksFor("notes", this.#onSheet(character)),
      hero: character.kind === "hero" && { chips: chipsView(character.chips), players: isGM && playerOptions(actor) },
      mook: character.kind === "mook" && mookFacts(character),
      horror: horror && horrorFields(horror),
      knacks,
      tools: sheetToolViews(actor),
      departures: this.isEditable ? buildWarningTexts(character, knacks.length, horror?.form === "immune") : [],
      biography: await enrich(system.biography, actor),
    };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const controls = oneAtATime(sheetControls(this.document));
    bindControls(this.element, () => controls);
    openSheets.add(this);
    this.element.addEventListener("dragstart", (event) => {
      const skill = closest(event, "[data-skill]")?.dataset.skill;
      const drag: SkillDrag = { type: SKILL_DRAG, actorUuid: this.document.uuid, skill: skill ?? "" };
      if (skill) event.dataTransfer?.setData("text/plain", JSON.stringify(drag));
    });
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    // Foundry leaves old parts in place when the set of parts changes, as it does with a change of permission.
    const wanted = this._configureRenderParts(options);
    for (const part of this.element.querySelectorAll<HTMLElement>("[data-application-part]")) {
      if (!wanted[part.dataset.applicationPart ?? ""]) part.remove();
    }
  }

  override async close(options?: object): Promise<this> {
    await this.mode.leave();
    openSheets.delete(this);
    return super.close(options);
  }
}

function newKnack(): Item.CreateData {
  // Foundry's types do not know this system's item types.
  return {
    name: localize("Knack.new"),
    type: "knack",
    img: systemPath("assets/icons/knack.svg"),
  } as unknown as Item.CreateData;
}

export class HeroSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS = { classes: ["fm-hero"], position: { width: 760, height: 680 } };
  static override PARTS = partsNamed("header", "vitals", "skills", "knacks", "notes");
}

export class MookSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS = { classes: ["fm-opposition"], position: { width: 720, height: 560 } };
  static override PARTS = HeroSheet.PARTS;
}

export class VillainSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS = { classes: ["fm-opposition"], position: { width: 760, height: 680 } };
  static override PARTS = partsNamed("header", "motives", "vitals", "skills", "knacks", "notes");
}
