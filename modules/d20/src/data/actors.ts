// The data models of characters and creatures.
import type { GameState } from "field-manual-1931";
import type { Being } from "../rules/being";
import { clamp } from "../rules/engine";
import { type Pool, poolsOf } from "../rules/pools";
import {
  ESSENCES,
  LOWEST_ESSENCE,
  NUMBERS,
  type Sheet,
  type SheetFields,
  type SheetNumber,
  SLOTS,
  SPEEDS,
  SUSCEPTIBILITIES,
  USUAL_SLOTS,
} from "../rules/sheet";
import { NO_PLAY, type Play, type State } from "../rules/state";
import { modulePath, subType, toolkit } from "../system";
import { BOUNDS, sheetItemOf } from "./items";

export const ACTOR_TYPES = ["character", "creature"] as const;
type ActorType = (typeof ACTOR_TYPES)[number];

export const STORY_FIELDS = ["concept", "want", "need", "hooks", "traits", "ideals", "bonds", "flaws"] as const;

/** An actor's `system`. */
export interface ActorFields extends SheetFields {
  /** As stored, `max` is the maximum at the time when `value` was written. Their difference is what is missing. */
  vitality: Pool;
  mana: Pool;
  temporary: number;
  play: Partial<Play>;
  biography: string;
  skillPoints?: number;
  story?: Record<(typeof STORY_FIELDS)[number], string>;
}

const USUAL_NUMBERS: Partial<Record<SheetNumber, number>> = { vitality: 10, evasion: 10, armor: 10 };
const USUAL_SPEED = 30;

export function boundsOf(name: SheetNumber): { min: number; max: number } {
  if (ESSENCES.some((essence) => essence === name)) return { min: LOWEST_ESSENCE, max: 99 };
  if (name === "spirit" || name === "fortune") return BOUNDS.signed;
  return { ...BOUNDS.count, min: name === "vitality" ? 1 : 0 };
}

function ownSchema(type: ActorType): Record<string, unknown> {
  const { choice, group, integer, json, map, richText, text } = toolkit().fields;
  const groupOf = <Key extends string>(keys: readonly Key[], field: (key: Key) => unknown): unknown =>
    group(Object.fromEntries(keys.map((key) => [key, field(key)])));
  const pool = (): unknown => group<Pool>({ value: integer(0), max: integer(0) });
  return {
    level: integer(1, BOUNDS.level),
    numbers: groupOf(NUMBERS, (name) => integer(USUAL_NUMBERS[name] ?? 0, boundsOf(name))),
    speeds: groupOf(SPEEDS, (name) => integer(name === "walk" ? USUAL_SPEED : 0, BOUNDS.count)),
    training: map(integer(0, BOUNDS.signed)),
    slots: groupOf(SLOTS, (slot) => integer(USUAL_SLOTS[slot], BOUNDS.count)),
    susceptibilities: map(choice(["normal", ...SUSCEPTIBILITIES])),
    vitality: pool(),
    mana: pool(),
    temporary: integer(0, { min: 0 }),
    play: json(),
    biography: richText(),
    ...(type === "character" && { skillPoints: integer(0, BOUNDS.count), story: groupOf(STORY_FIELDS, text) }),
  };
}

function tokenFor(type: ActorType): Record<string, unknown> {
  const { TOKEN_DISPLAY_MODES: shown, TOKEN_DISPOSITIONS: sides } = CONST;
  const common = {
    bar1: { attribute: "vitality" },
    bar2: { attribute: "mana" },
    displayName: shown.HOVER,
    lockRotation: true,
  };
  if (type === "creature") return { ...common, actorLink: false, disposition: sides.HOSTILE, displayBars: shown.OWNER };
  return {
    ...common,
    actorLink: true,
    disposition: sides.FRIENDLY,
    displayBars: shown.ALWAYS,
    sight: { enabled: true, range: 100 },
  };
}

type PoolChanges = { system?: Partial<Record<"vitality" | "mana", Partial<Pool>>> };

function modelFor(type: ActorType): unknown {
  return class ActorData extends toolkit().ActorModel {
    declare vitality: Pool;
    declare mana: Pool;
    declare temporary: number;
    declare play: Partial<Play>;

    static override defineSchema(): Record<string, unknown> {
      return { ...super.defineSchema(), ...ownSchema(type) };
    }

    get isHero(): boolean {
      return type === "character";
    }

    readSheet(): Sheet {
      // The cast holds because the schema has these fields.
      const { level, numbers, speeds, training, slots, susceptibilities } = this as unknown as SheetFields;
      const items = this.parent.items.contents
        .toSorted((one, other) => one.sort - other.sort)
        .flatMap((item) => sheetItemOf(item) ?? []);
      return { level, numbers, speeds, training, slots, susceptibilities, items };
    }

    readState(): State {
      const { vitality, mana, temporary, play } = this;
      return { ...NO_PLAY, ...play, temporary, harm: vitality.max - vitality.value, manaSpent: mana.max - mana.value };
    }

    changesToStore(given: GameState): Record<string, unknown> {
      // The cast holds because the system gives back what this module's rules made of `readState`.
      const state = given as State;
      const { harm, manaSpent, temporary, ...play } = state;
      return { ...poolsOf({ sheet: this.readSheet(), state }), temporary: clamp(temporary, 0, Infinity), play };
    }

    override prepareDerivedData(): void {
      super.prepareDerivedData();
      // A higher maximum does not bring back the dying.
      const hasFallen = this.vitality.max > 0 && this.vitality.value <= 0;
      const state = { ...this.readState(), ...(hasFallen && { harm: Infinity }) };
      Object.assign(this, poolsOf({ sheet: this.readSheet(), state }));
    }

    override changesForCopy(): Record<string, unknown> {
      const play = { conditions: [], concentration: [], initiative: [], reaction: [], turns: [] };
      return { ...super.changesForCopy(), play };
    }

    protected override tokenDefaults(): Record<string, unknown> {
      return tokenFor(type);
    }

    protected override async _preCreate(
      data: { img?: string },
      options: Record<string, unknown>,
      user: unknown,
    ): Promise<false | undefined> {
      if ((await super._preCreate(data, options, user)) === false) return false;
      // Otherwise both would be stored as 0 of 0, and a bar that is set to 0 would seem not to have changed.
      this.parent.updateSource({ system: { vitality: this.vitality, mana: this.mana } });
      const img = modulePath(`assets/${type}s/blank.svg`);
      if (!data.img) this.parent.updateSource({ img, prototypeToken: { texture: { src: img } } });
    }

    /** A token's bar writes only the value, which means nothing without the maximum. */
    protected override async _preUpdate(
      changes: PoolChanges,
      options: Record<string, unknown>,
      user: unknown,
    ): Promise<false | undefined> {
      if ((await super._preUpdate(changes, options, user)) === false) return false;
      for (const name of ["vitality", "mana"] as const) {
        const change = changes.system?.[name];
        if (change?.value !== undefined) change.max ??= this[name].max;
      }
    }
  };
}

export function isOwnActor(actor: { type: string } | null): boolean {
  return ACTOR_TYPES.some((type) => subType(type) === actor?.type);
}

/** For an actor of this module's, even one in a compendium. */
export function fieldsOf(actor: Actor): ActorFields & { isHero: boolean; readSheet(): Sheet; readState(): State } {
  // Foundry's types do not know this module's models.
  return actor.system as never;
}

/** As stored. One that is in play is better read from the table, which counts what is still to be written. */
export function storedBeing(actor: Actor): Being {
  const fields = fieldsOf(actor);
  const kind = fields.isHero ? "hero" : "antagonist";
  return {
    uuid: actor.uuid,
    name: actor.name,
    img: actor.img ?? "",
    kind,
    sheet: fields.readSheet(),
    state: fields.readState(),
  };
}

export function registerActorModels(): void {
  for (const type of ACTOR_TYPES) {
    Object.assign(CONFIG.Actor.dataModels, { [subType(type)]: modelFor(type) });
    Object.assign(CONFIG.Actor.trackableAttributes, {
      [subType(type)]: { bar: ["vitality", "mana"], value: ["temporary"] },
    });
  }
}
