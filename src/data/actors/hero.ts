import { heroPool, heroPoolMax } from "../../rules/characters/pools";
import { skillListOf } from "../../rules/characters/skills";
import { NUMBER_LIMIT } from "../../rules/engine/input";
import { type Character, CHIPS_PER_SESSION, type Kind, type Milestone } from "../../rules/model/character";
import { type Pool, POOLS } from "../../rules/model/pool";
import { boolean, integer, json, list, text } from "../fields";
import type { JsonObject } from "../json";
import type { SchemaFor } from "../model";
import { currentOptions } from "../settings/table-options";
import { CharacterData, type CharacterFields, characterSchema, pool } from "./character";

/** What the highest ratings give. */
const LARGEST_POOL = heroPoolMax({ physique: NUMBER_LIMIT, athletics: NUMBER_LIMIT }, "grit");

interface HeroFields extends CharacterFields {
  resolve: Pool;
  chips: number;
  calling: string;
  pronouns: string;
  benched: boolean;
  autoDefend: boolean;
  milestones: Milestone[];
}

/**
 * A pool's stored `max` is the maximum at the time its `value` was written. The difference is the damage taken,
 * so damage survives a change of skills.
 */
export class HeroData extends CharacterData implements HeroFields {
  declare chips: number;
  declare calling: string;
  declare pronouns: string;
  declare benched: boolean;
  declare autoDefend: boolean;
  declare milestones: Milestone[];

  static defineSchema(): SchemaFor<HeroFields> {
    return {
      ...characterSchema(pool(0, 0, LARGEST_POOL)),
      resolve: pool(0, 0, LARGEST_POOL),
      chips: integer(CHIPS_PER_SESSION, { min: 0 }),
      calling: text(),
      pronouns: text(),
      benched: boolean(),
      autoDefend: boolean(),
      milestones: list(json()),
    };
  }

  get kind(): Kind {
    return "hero";
  }

  protected override preparePools(): void {
    for (const name of POOLS) {
      this[name] = heroPool(this[name], heroPoolMax(this.skills, name, skillListOf(currentOptions())));
    }
    super.preparePools();
  }

  protected kindFields(): Partial<Character> {
    return {
      chips: this.chips,
      benched: this.benched,
      defendsAutomatically: this.autoDefend,
      milestones: this.milestones,
    };
  }

  protected tokenDefaults(): JsonObject {
    return {
      actorLink: true,
      disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY,
      displayBars: CONST.TOKEN_DISPLAY_MODES.ALWAYS,
      displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
      lockRotation: true,
      // Without sight a player gets a black map on any scene that uses token vision, as new scenes do.
      sight: { enabled: true, range: 100 },
    };
  }

  override changesToBecome(character: Character): JsonObject {
    return { ...super.changesToBecome(character), chips: character.chips, milestones: character.milestones };
  }

  protected override completePoolChange(current: Pool, change: Partial<Pool>): void {
    if (change.value === undefined && change.max === undefined) return;
    change.value ??= current.value;
    change.max ??= current.max;
  }
}
