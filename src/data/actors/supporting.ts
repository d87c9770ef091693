import type { Character, Kind } from "../../rules/model/character";
import { type PoolName, POOLS } from "../../rules/model/pool";
import { choice, text } from "../fields";
import type { JsonObject } from "../json";
import type { SchemaFor } from "../model";
import { pool } from "./character";
import { NamedData, type NamedFields, namedSchema } from "./opposition";

/** Whether they fight: not at all, beside the heroes, or against them. */
export const ALLEGIANCES = ["no", "ally", "enemy"] as const;
export type Allegiance = (typeof ALLEGIANCES)[number];

interface SupportingFields extends NamedFields {
  /** Who they are, as the heroes would put it. */
  calling: string;
  knows: string;
  fights: Allegiance;
}

const POOL_SIZE = 4;

/** A witness or an ally. Their pools are stored all along, and count only while they fight. */
export class SupportingData extends NamedData implements SupportingFields {
  declare calling: string;
  declare knows: string;
  declare fights: Allegiance;

  static defineSchema(): SchemaFor<SupportingFields> {
    return {
      ...namedSchema(pool(POOL_SIZE, 1), pool(POOL_SIZE, 1)),
      calling: text(),
      knows: text(),
      fights: choice(ALLEGIANCES),
    };
  }

  get kind(): Kind {
    return this.fights === "enemy" ? "antagonist" : "supporting";
  }

  override get storedPools(): readonly PoolName[] {
    return this.fights === "no" ? [] : POOLS;
  }

  protected kindFields(): Partial<Character> {
    const none = { value: 0, max: 0 };
    return this.fights === "no" ? { bystander: true, grit: none, resolve: none } : {};
  }

  protected override tokenDefaults(): JsonObject {
    const { ALWAYS, NONE } = CONST.TOKEN_DISPLAY_MODES;
    return {
      ...super.tokenDefaults(),
      disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL,
      displayName: ALWAYS,
      displayBars: NONE,
    };
  }
}
