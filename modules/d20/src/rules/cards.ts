// What the module's chat cards hold.
import type { CardPrivacy, CharacterRef, CommandContext, Effect, HouseCard } from "field-manual-1931";
import { refTo } from "./being";
import type { D20Roll, Situation } from "./d20";
import { engine, MODULE_ID } from "./engine";
import type { Formula, Rolled } from "./formula";
import type { Harm, Hit, RolledPacket } from "./harm";
import type { Ability, Packet } from "./sheet";
import type { SkillRef } from "./skills";
import type { Ends } from "./state";

export interface Roller {
  who: CharacterRef;
  /** Null until they have rolled. */
  roll: D20Roll | null;
}

export interface Check {
  skill: SkillRef;
  dc: number | null;
  /** Of everyone who was asked. */
  situation?: Situation;
  rollers: Roller[];
}

export interface Contest {
  /** A side's situation holds for the whole series. */
  sides: { who: CharacterRef; skill: SkillRef; situation?: Situation }[];
  /** The first to win more than half of these wins. */
  bestOf: number;
  /** The margin that the first side needs. */
  bar: number;
  /** Each has both sides' rolls. */
  exchanges: (D20Roll | null)[][];
}

export interface Watch {
  watchers: { who: CharacterRef; roll: D20Roll }[];
  hiders: { who: CharacterRef; roll: D20Roll }[];
}

export interface Initiative {
  /** Best first. */
  rollers: { who: CharacterRef; roll: D20Roll }[];
}

/** An ability's formulas, with every upcast level and bonus in them. */
export interface Amounts {
  packets: (Omit<Packet, "formula"> & { formula: Formula })[];
  healing: Formula | null;
  temporary: Formula | null;
}

export interface Outcome extends Roller {
  /** `roll` is the attack on them, or their own defense. */
  result: Hit["result"] | "waiting" | "resisted" | "failed";
  critical: boolean;
  harm: Harm | null;
  /** The part of the harm that temporary Vitality took. */
  absorbed: number;
  healed: number;
  isDying: boolean;
  /** For a defense that waits in a fight: when the condition runs out, however late the roll is made. */
  ends?: Ends;
}

export interface Casting {
  level: number;
  upcast: number;
  mana: number;
  isOvercast: boolean;
  concentration: boolean;
  /** The spell that this one has put an end to, or empty. */
  dropped: string;
  upcastText: string;
  /** When a ritual will be complete, by the world's clock. Null for any other casting, and once it is. */
  ritualEnds: number | null;
  ritualMinutes: number;
}

export interface Paid {
  /** Null outside a fight. */
  points: number | null;
  isReaction: boolean;
}

export interface Action {
  /** Null for something that is nobody's doing, such as a trap. */
  who: CharacterRef | null;
  ability: Ability;
  paid: Paid;
  casting: Casting | null;
  defense: SkillRef | null;
  dc: number;
  /** Of every defense roll. */
  situation?: Situation;
  amounts: Amounts;
  targets: CharacterRef[];
  packets: RolledPacket[];
  healing: Rolled | null;
  temporary: Rolled | null;
  /** One for each target, once it has been resolved. */
  outcomes: Outcome[];
}

/** A text under `FM.D20.Notice`, with the values for its blanks. */
export interface Words {
  key: string;
  values: Record<string, string | number>;
}

export interface Notice {
  who: CharacterRef | null;
  title: Words;
  lines: Words[];
  paid: Paid | null;
}

/** By the sub-type of the chat message. */
export interface Contents {
  check: Check;
  contest: Contest;
  watch: Watch;
  initiative: Initiative;
  action: Action;
  notice: Notice;
}

export const CARD_TYPES = [
  "check",
  "contest",
  "watch",
  "initiative",
  "action",
  "notice",
] as const satisfies (keyof Contents)[];
export const PRIVACIES = ["public", "hidden", "secret"] as const satisfies CardPrivacy[];

export function contentOf<Type extends keyof Contents>(card: HouseCard, type: Type): Contents[Type] | undefined {
  return new engine.RuleStateKey<Contents[Type]>(type).get(card);
}

export function withContent<Type extends keyof Contents>(
  card: HouseCard,
  type: Type,
  content: Contents[Type],
  added: readonly Effect[] = [],
): HouseCard {
  return { ...new engine.RuleStateKey<Contents[Type]>(type).with(card, content), effects: [...card.effects, ...added] };
}

export function newCard(
  context: CommandContext,
  type: keyof Contents,
  participants: readonly CharacterRef[],
  privacy: unknown = "public",
): HouseCard {
  const card = engine.newHouseCard(context, { id: MODULE_ID }, participants.map(refTo));
  return { ...card, addOn: { type: `${MODULE_ID}.${type}`, privacy: engine.oneOf(privacy, PRIVACIES) } };
}

export function requireCard({ table }: CommandContext, id: string): HouseCard {
  return engine.requireHouseCard(table, { id: MODULE_ID }, String(id));
}

/** For a card that nobody chooses the privacy of: it must not give a hidden creature away. */
export function privacyFor({ table }: CommandContext, participants: readonly CharacterRef[]): CardPrivacy {
  return participants.some(({ uuid }) => table.isHidden(uuid)) ? "secret" : "public";
}

export function noticeCard(
  context: CommandContext,
  participants: readonly CharacterRef[],
  notice: Pick<Notice, "title"> & Partial<Notice>,
  effects: readonly Effect[],
): HouseCard {
  const content = { who: null, lines: [], paid: null, ...notice };
  return withContent(
    newCard(context, "notice", participants, privacyFor(context, participants)),
    "notice",
    content,
    effects,
  );
}
