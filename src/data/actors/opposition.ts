import { type Character, HORROR_FORMS, type HorrorForm, type Kind } from "../../rules/model/character";
import type { Pool, PoolName } from "../../rules/model/pool";
import { type AnyField, choice, boolean, list, text } from "../fields";
import type { JsonObject } from "../json";
import type { SchemaFor } from "../model";
import { CharacterData, type CharacterFields, characterSchema, pool, rating } from "./character";
import { exampleSource } from "./example";

interface OppositionFields extends CharacterFields {
  /** Keeps the actor out of players' lists of targets until it has a token in view or has rolled in public. */
  secret: boolean;
}

function oppositionSchema(grit: AnyField, secret: boolean): SchemaFor<OppositionFields> {
  return { ...characterSchema(grit), secret: boolean(secret) };
}

/** What the creator of an actor has asked for, before any default is filled in. */
interface CreationData {
  system?: JsonObject;
  items?: unknown[];
  prototypeToken?: JsonObject;
}

export abstract class OppositionData extends CharacterData implements OppositionFields {
  declare secret: boolean;

  /**
   * An actor created with only a name starts as a legal example. Imports, duplicates and stat lines all bring a
   * `system`.
   */
  protected override async _preCreate(data: CreationData, options: JsonObject, user: User): Promise<false | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (Object.keys(data.system ?? {}).length > 0 || data.items?.length) return;
    this.parent.updateSource(exampleSource(this.kind));
  }

  protected tokenDefaults(): JsonObject {
    return {
      actorLink: true,
      disposition: CONST.TOKEN_DISPOSITIONS.HOSTILE,
      displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
      displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
      lockRotation: true,
    };
  }
}

interface MookFields extends OppositionFields {
  armed: boolean;
}

/** A group of any size. Its head count is its Grit, and its Resolve mirrors that. */
export class MookData extends OppositionData implements MookFields {
  declare armed: boolean;

  static defineSchema(): SchemaFor<MookFields> {
    return { ...oppositionSchema(pool(4, 1), false), armed: boolean() };
  }

  get kind(): Kind {
    return "mook";
  }

  override get storedPools(): readonly PoolName[] {
    return ["grit"];
  }

  protected override preparePools(): void {
    super.preparePools();
    this.resolve = { ...this.grit };
  }

  protected kindFields(): Partial<Character> {
    return { armed: this.armed };
  }

  protected override tokenDefaults(): JsonObject {
    const displayBars = CONST.TOKEN_DISPLAY_MODES.ALWAYS;
    return { ...super.tokenDefaults(), actorLink: false, displayBars, bar2: { attribute: null } };
  }
}

export interface NamedFields extends OppositionFields {
  resolve: Pool;
  want: string;
  line: string;
}

export function namedSchema(grit: AnyField, resolve: AnyField): SchemaFor<NamedFields> {
  return { ...oppositionSchema(grit, true), resolve, want: text(), line: text() };
}

export abstract class NamedData extends OppositionData implements NamedFields {
  declare want: string;
  declare line: string;
}

export class AntagonistData extends NamedData {
  static defineSchema(): SchemaFor<NamedFields> {
    return namedSchema(pool(5, 1), pool(5, 1));
  }

  get kind(): Kind {
    return "antagonist";
  }

  protected kindFields(): Partial<Character> {
    return {};
  }
}

interface HorrorFields extends NamedFields {
  form: HorrorForm;
  condition: string;
  conditionMet: boolean;
  rating: number;
  resistedWith: string;
  /** The heroes whom a pressure does not reach. */
  absent: string[];
}

/** A pool with a maximum of 0 is one that the horror does not have: attacks on it do nothing. */
export class HorrorData extends NamedData implements HorrorFields {
  declare form: HorrorForm;
  declare condition: string;
  declare conditionMet: boolean;
  declare rating: number;
  declare resistedWith: string;
  declare absent: string[];

  static defineSchema(): SchemaFor<HorrorFields> {
    return {
      ...namedSchema(pool(8), pool(0)),
      form: choice(HORROR_FORMS),
      condition: text(),
      conditionMet: boolean(),
      rating: rating(4),
      resistedWith: text(),
      absent: list(text()),
    };
  }

  get kind(): Kind {
    return "horror";
  }

  protected kindFields(): Partial<Character> {
    const { form, conditionMet, resistedWith } = this;
    if (form !== "pressure") return { immune: form === "immune" && !conditionMet, resistedWith };
    const none = { value: 0, max: 0 };
    return { pressure: this.rating, grit: none, resolve: none, resistedWith };
  }
}
