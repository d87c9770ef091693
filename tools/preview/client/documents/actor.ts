import { applyChanges, asData, type Data, getProperty, setProperty } from "../../shared/objects";
import { CONFIG, getDocumentClass } from "../core/config";
import { DEFAULT_ACTOR_IMAGE } from "../core/constants";
import { Hooks } from "../core/hooks";
import { localizeLabel } from "../core/i18n";
import { refuse } from "../core/guards";
import { SchemaField } from "../data/fields";
import type { ActiveEffect } from "./active-effect";
import { type Collection, scenes } from "./collections";
import { boolean, directoryFields, objectArray, optionalText, type Schema, subTypeFields } from "./common-fields";
import { Document } from "./document";
import type { Item } from "./item";
import { sharedTokenFields, type TokenDocument } from "./token";

interface Artwork {
  img: string;
  texture: { src: string };
}

const calledPrepareBaseData = new WeakSet<Actor>();

export class Actor extends Document {
  static override documentName = "Actor";
  declare readonly parent: TokenDocument | null;
  declare readonly items: Collection<Item>;
  declare readonly effects: Collection<ActiveEffect>;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      ...subTypeFields(),
      img: optionalText(),
      prototypeToken: new SchemaField({
        ...sharedTokenFields(),
        randomImg: boolean(),
        appendNumber: boolean(),
        prependAdjective: boolean(),
      }),
      items: objectArray(),
      effects: objectArray(),
    };
  }

  static getDefaultArtwork: (data: Data) => Artwork = () => ({
    img: DEFAULT_ACTOR_IMAGE,
    texture: { src: DEFAULT_ACTOR_IMAGE },
  });

  static override cleanSource(data: Data, strict: boolean): Data {
    const source = super.cleanSource(data, strict);
    const token = asData(source.prototypeToken);
    token.name ||= source.name;
    asData(token.texture).src ||= source.img || this.getDefaultArtwork(source).texture.src;
    source.img ||= this.getDefaultArtwork(source).img;
    return source;
  }

  override prepareData(): void {
    calledPrepareBaseData.delete(this);
    super.prepareData();
    if (!calledPrepareBaseData.has(this)) refuse("An Actor's prepareBaseData must call super.prepareBaseData().");
  }

  override prepareBaseData(): void {
    calledPrepareBaseData.add(this);
    this.statuses = new Set();
  }

  override prepareEmbeddedDocuments(): void {
    this.statuses = new Set(this.effects.filter(({ active }) => active).flatMap(({ statuses }) => [...statuses]));
  }

  get token(): TokenDocument | null {
    return this.parent;
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get itemTypes(): Record<string, Item[]> {
    const { TYPES } = getDocumentClass("Item");
    return Object.fromEntries(TYPES.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  getRollData(): unknown {
    return this.system;
  }

  /** This actor's tokens on the scene in view. */
  getActiveTokens(linked = false, asDocuments = false): unknown[] {
    const tokens = scenes.viewed?.tokens.filter((token) =>
      this.isToken ? token === this.token : token.actorId === this.id && (token.actorLink || !linked),
    );
    return (tokens ?? []).map((token) => (asDocuments ? token : token.object));
  }

  async getTokenDocument(data: Data = {}, { parent = null }: { parent?: Document | null } = {}): Promise<Document> {
    const { randomImg, prependAdjective, appendNumber, ...appearance } = asData(this.toObject().prototypeToken);
    if (appendNumber && !appearance.actorLink) {
      const others = scenes.current?.tokens.filter(({ actorId }) => actorId === this.id) ?? [];
      setProperty(appearance, "name", `${String(appearance.name)} (${others.length + 1})`);
    }
    return new (getDocumentClass("Token"))(applyChanges({ ...appearance, actorId: this.id }, data), { parent });
  }

  /** Switching on a status that is already on changes nothing, not even its overlay. */
  async toggleStatusEffect(id: string, options: { active?: boolean; overlay?: boolean } = {}): Promise<unknown> {
    const status = CONFIG.statusEffects.find((each) => each.id === id) ?? refuse(`"${id}" is not a status effect.`);
    const present = this.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(id));
    if (present.length > 0) {
      if (options.active) return true;
      const ids = present.map((effect) => effect.id ?? "");
      await this.deleteEmbeddedDocuments("ActiveEffect", ids);
      return false;
    }
    if (options.active === false) return undefined;
    const flags = options.overlay ? { core: { overlay: true } } : {};
    const effect = { _id: status._id, name: localizeLabel(status.name), img: status.img, statuses: [id], flags };
    return getDocumentClass("ActiveEffect").create(effect, { parent: this, keepId: true });
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const path = isBar ? `${attribute}.value` : attribute;
    const wanted = isDelta ? Number(getProperty(this.system, path)) + value : value;
    const max = Number(getProperty(this.system, `${attribute}.max`));
    const changes = { [`system.${path}`]: isBar ? Math.min(max, Math.max(0, wanted)) : wanted };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, changes, this);
    return allowed ? this.update(changes) : this;
  }
}
