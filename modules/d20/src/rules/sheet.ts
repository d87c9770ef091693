// What is written on a sheet and its items. No command changes any of it.

export const ESSENCES = ["body", "mind", "soul"] as const;
export type Essence = (typeof ESSENCES)[number];
export const LOWEST_ESSENCE = -5;

export const NUMBERS = [...ESSENCES, "spirit", "fortune", "vitality", "mana", "evasion", "armor", "reduction"] as const;
export type SheetNumber = (typeof NUMBERS)[number];

export const SPEEDS = ["walk", "fly", "swim", "climb"] as const;
export type Speed = (typeof SPEEDS)[number];

export const DAMAGE_TYPES = [
  "bludgeoning",
  "piercing",
  "slashing",
  "acid",
  "cold",
  "fire",
  "force",
  "lightning",
  "necrotic",
  "poison",
  "psychic",
  "radiant",
  "thunder",
] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];
export const SUSCEPTIBILITIES = ["resistant", "immune", "vulnerable"] as const;
export type Susceptibility = (typeof SUSCEPTIBILITIES)[number];

export const USUAL_SLOTS = { hands: 2, body: 1, head: 1, neck: 1, fingers: 2, feet: 1, back: 1 };
export type Slot = keyof typeof USUAL_SLOTS;
export const SLOTS = ["hands", "body", "head", "neck", "fingers", "feet", "back"] as const satisfies Slot[];

export const SPHERES = ["arcane", "divine", "primal"] as const;
export type Sphere = (typeof SPHERES)[number];
export const CASTERS = ["none", "half", "full"] as const;

/** What a modifier can change besides a sheet's numbers. `critical` lowers the threshold. */
export const OTHER_TARGETS = ["speed", "attack", "damage", "critical"] as const;

export interface Modifier {
  /** It counts from this level on. */
  level: number;
  /** One of `NUMBERS` or `OTHER_TARGETS`, "skill:" and a skill's key, or such as "resistant:fire". */
  target: string;
  value: number;
}

/** `attack` is a weapon attack or an attack ability, and `ability` is also what a spell usually costs. */
export const COSTS = ["ability", "attack", "quick", "full", "half", "free", "reaction", "passive"] as const;
export type Cost = (typeof COSTS)[number];
/** How it reaches its targets: with no roll, by an attack roll, or unless they make a defense roll. */
export const METHODS = ["automatic", "attack", "defense"] as const;
export const AIMS = ["self", "one", "many"] as const;
export const HINDRANCES = ["none", "unhindered", "hindered"] as const;
export const TIME_UNITS = ["rounds", "minutes", "hours"] as const;
export type TimeUnit = (typeof TIME_UNITS)[number];

export const SECONDS: Record<TimeUnit, number> = { rounds: 6, minutes: 60, hours: 3600 };

export interface Packet {
  formula: string;
  type: DamageType;
  /** Extra dice, which a critical does not add to. */
  rider: boolean;
}

export interface Ability {
  /** Empty where the item's own name will do. */
  name: string;
  level: number;
  text: string;
  cost: Cost;
  aim: (typeof AIMS)[number];
  method: (typeof METHODS)[number];
  /** The key of the skill that attacks, or that sets the DC. */
  skill: string;
  /** The key of the target's defense. An attack with none goes against EC and AC. */
  defense: string;
  /** 0 for 10 and the skill. */
  dc: number;
  halfOnSuccess: boolean;
  bonus: number;
  threshold: number;
  hindrance: (typeof HINDRANCES)[number];
  head: boolean;
  packets: Packet[];
  /** The skill's essence is added to the first packet, or else to the healing. */
  addsEssence: boolean;
  healing: string;
  temporary: string;
  condition: string;
  /** What the condition does to whoever has it. */
  modifiers: Modifier[];
  /** Of the condition and any concentration. 0 for no limit. */
  duration: number;
  unit: TimeUnit;
}

export const BLANK_ABILITY: Ability = {
  name: "",
  level: 1,
  text: "",
  cost: "ability",
  aim: "self",
  method: "automatic",
  skill: "",
  defense: "",
  dc: 0,
  halfOnSuccess: false,
  bonus: 0,
  threshold: 20,
  hindrance: "none",
  head: false,
  packets: [],
  addsEssence: false,
  healing: "",
  temporary: "",
  condition: "",
  modifiers: [],
  duration: 0,
  unit: "rounds",
};

/** An ancestry has one ability at each. */
export const ANCESTRY_LEVELS = [1, 5, 10];

export interface GearFields {
  /** "none" for what is only carried. */
  slot: Slot | "none";
  twoHanded: boolean;
  quantity: number;
  vehicle: boolean;
  identified: boolean;
  /** Of one piece. */
  bulk: number;
  /** The bulk that it holds. Above 0, it is a container. */
  capacity: number;
}

export interface SpellFields {
  level: number;
  spheres: Record<Sphere, boolean>;
  concentration: boolean;
  /** How many minutes it takes as a ritual. 0 if it is none. */
  ritual: number;
  /** What each further level adds to its damage, or else to its healing or temporary Vitality. */
  upcastFormula: string;
  upcastText: string;
}

export interface ClassFields {
  caster: (typeof CASTERS)[number];
  prepares: number;
  spheres: Record<Sphere, boolean>;
}

export interface Grants {
  modifiers: Modifier[];
  abilities: Ability[];
}

interface ItemOf<Type extends string> extends Grants {
  type: Type;
  id: string;
  name: string;
  img: string;
}

export type Gear = ItemOf<"gear"> & GearFields;
export type Spell = ItemOf<"spell"> & SpellFields;
export type CharacterClass = ItemOf<"class"> & ClassFields;
export type SheetItem = Gear | Spell | CharacterClass | ItemOf<"feat" | "ancestry" | "ability">;

export interface SheetFields {
  level: number;
  /** Before any modifier. */
  numbers: Record<SheetNumber, number>;
  speeds: Record<Speed, number>;
  /** By the skill's key: a character's training, or a creature's whole bonus. */
  training: Record<string, number>;
  slots: Record<Slot, number>;
  susceptibilities: Partial<Record<DamageType, Susceptibility | "normal">>;
}

export interface Sheet extends SheetFields {
  items: SheetItem[];
}

const HIGHEST_TIER = 5;

export function tierOf(level: number): number {
  return Math.min(HIGHEST_TIER, Math.floor(level / 10) + 1);
}
