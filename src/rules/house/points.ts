// Where house rules meet the game. The game knows these points, and no rule by name.
import type { Action, Answer, RollCard } from "../cards/roll";
import type { Character, Kind } from "../character";
import type { Command } from "../decide";
import type { DiceKit } from "../dice";
import type { Effect } from "../effects";
import type { Hit } from "../harm";
import type { Ladder } from "../ladder";
import type { TableOptions } from "../options";
import type { PoolName } from "../pools";
import type { SkillList } from "../skills";
import type { Request, Table, Verdict } from "../table";
import type { Footing } from "../throws";
import type { Fight } from "../turns";
import type { Trait } from "./slots";

/** What house rules have written on a card or a roll. It is a list because Foundry merges objects as it saves them. */
export type Bag = { key: string; value: unknown }[];

/** The circumstances of one character's roll. */
export interface Situation {
  table: Table;
  roller: Character;
  /** For someone who answers a roll, that roll's action. */
  action: Action;
  opponents: Character[];
  /** Their side of the card, if they answer a roll. */
  answer?: Answer;
  /** What they chose among the things that house rules offer before the dice. */
  choices: Record<string, string>;
}

export interface Aiming {
  table: Table;
  attacker: Character;
  footing: Footing;
  target: Character;
  pool: PoolName;
}

/** Something that a person asks of one house rule. */
export interface HouseCommand {
  rule: string;
  act: string;
  /** The card that it is about, which is played to its end even if the rule has been switched off since. */
  card?: string;
  [detail: string]: unknown;
}

/** Rules are applied in the table's order, each to what the one before it gave. */
export interface HouseRule {
  /** The manual's options that it cannot be played with. */
  overrides?: Partial<TableOptions>;
  /** The forecast follows it, or it has no bearing on a fight. Otherwise the forecast says that it leaves it out. */
  inForecast?: boolean;
  /** The printed page is true under it. Otherwise its rules card says that it leaves it out. */
  inPrint?: boolean;
  skills?: SkillList;
  /** The numbers that it adds to this kind of character. */
  traits?(kind: Kind): Trait[];
  ladder?: Ladder;
  /** What a Setup, a +2 Knack or full defense adds. */
  bigBonus?: number;
  /** The character as the game is to see them in this scene. Nothing that it changes is stored. */
  character?(character: Character, scene: number): Character;

  footing?(footing: Footing, situation: Situation): Footing;
  dice?(kit: DiceKit, footing: Footing): DiceKit;

  /** Whether a player who has made these choices may aim one attack at several targets. */
  manyTargets?(choices: Situation["choices"]): boolean;
  /** Writes on the target's side of an attack whatever `threat` and `hit` will need, since ratings can change later. */
  aim?(answer: Answer, aiming: Aiming): Answer;
  /** The number that this target defends against. */
  threat?(total: number, answer: Answer): number;
  /** The damage may go below 0 on the way. */
  hit?(hit: Hit, answer: Answer): Hit;
  /** What is left of a pool after these further hits, where they do not simply come off it. */
  endure?(character: Character, pool: PoolName, hits: readonly number[]): number;
  /** The last word on a roll's card, after each change to it. */
  card?(card: RollCard, table: Table): RollCard;
  /** What else the card, as it stands, has done. */
  effects?(card: RollCard): Effect[];

  /** Who may act right now. */
  upNow?(fight: Fight, table: Table): Character[];

  /** Refuses any command that the rule forbids. */
  check?(request: Request, command: Command): void;
  commands?: Record<string, (request: Request, command: HouseCommand) => Verdict>;
  /** What the referee is to do unasked. Carrying it out must take it off this list. */
  due?(table: Table): HouseCommand[];
}

export type HouseSettings = Record<string, unknown>;

/** A rule that is switched on. */
export interface HouseChoice {
  id: string;
  settings: HouseSettings;
}

export type RuleMaker = (settings: HouseSettings) => HouseRule;

const makers = new Map<string, RuleMaker>();

/** A rule's code arrives only once a table or a card needs it. */
export function learnRule(id: string, maker: RuleMaker): void {
  makers.set(id, maker);
}

const made = new WeakMap<HouseChoice, HouseRule | undefined>();

export function ruleOf(choice: HouseChoice): HouseRule | undefined {
  if (!made.get(choice)) made.set(choice, makers.get(choice.id)?.(choice.settings));
  return made.get(choice);
}

export function houseRules({ house = [] }: Partial<TableOptions>): HouseRule[] {
  return house.flatMap((choice) => ruleOf(choice) ?? []);
}

/** Passes a value through each rule in turn. */
export function amended<Value>(
  options: Partial<TableOptions>,
  value: Value,
  amend: (rule: HouseRule, value: Value) => Value | undefined,
): Value {
  return houseRules(options).reduce((soFar, rule) => amend(rule, soFar) ?? soFar, value);
}
