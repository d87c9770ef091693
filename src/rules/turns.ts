// Who acts when. All turn order is decided here.
import { actionsPerRound, type Character } from "./character";
import { amended } from "./house/points";
import type { Table } from "./table";

export type Side = "heroes" | "enemies";

export interface TurnMark {
  id: string;
  who: string;
  round: number;
}

/** What is stored about a fight. A mark names its round, so a new round needs no resetting. */
export interface TurnRecord {
  marks: TurnMark[];
  /** The round in which the GM passed play to the enemies before every hero had acted. */
  cutShort: number;
  /** With popcorn turns, who has been picked, and in which round. */
  picked: { who: string; round: number };
}

export const NO_TURNS: TurnRecord = { marks: [], cutShort: 0, picked: { who: "", round: 0 } };

export interface Fight extends TurnRecord {
  id: string;
  round: number;
  /** Each character once, however many tokens they have. */
  members: string[];
}

/** A round of a fight. */
export interface Moment {
  fight: string;
  round: number;
}

export interface TurnEffect extends TurnMark {
  kind: "turn";
  fight: string;
  used: boolean;
}

export interface OrderEffect {
  kind: "order";
  id: string;
  fight: string;
  changes: Partial<Pick<Fight, "round" | "cutShort" | "picked">>;
}

export function sideOf({ kind }: Pick<Character, "kind">): Side {
  return kind === "hero" ? "heroes" : "enemies";
}

export function hasConceded({ holdings }: Character, table: Table): boolean {
  return holdings.some(({ kind, scene }) => kind === "concession" && scene >= table.scene);
}

export function marksOf(fight: Fight, who: string): TurnMark[] {
  return fight.marks.filter((mark) => mark.who === who && mark.round === fight.round);
}

export function turnsAllowed(character: Character, table: Table): number {
  return character.benched || hasConceded(character, table) ? 0 : actionsPerRound(character);
}

export function turnsLeft(fight: Fight, character: Character, table: Table): number {
  return Math.max(0, turnsAllowed(character, table) - marksOf(fight, character.uuid).length);
}

export function membersOf(fight: Fight, table: Table): Character[] {
  return fight.members.flatMap((uuid) => table.character(uuid) ?? []);
}

export function yetToAct(fight: Fight, table: Table): Character[] {
  return membersOf(fight, table).filter((member) => turnsLeft(fight, member, table) > 0);
}

export function phaseOf(fight: Fight, table: Table): Side {
  const heroWaiting = yetToAct(fight, table).some((member) => sideOf(member) === "heroes");
  return heroWaiting && fight.cutShort !== fight.round ? "heroes" : "enemies";
}

export function pickedIn({ picked, round }: Fight): string {
  return picked.round === round ? picked.who : "";
}

/** Who may act right now by a house rule's order of turns, if there is one. */
export function upByHouseRule(fight: Fight, table: Table): Character[] | null {
  return amended<Character[] | null>(table.options, null, (rule) => rule.upNow?.(fight, table));
}

/** Whether play has reached this character in the current round. Being one of several who could go next is not yet a turn. */
export function turnHasCome(fight: Fight, character: Character, table: Table): boolean {
  const up = table.options.popcorn ? [pickedIn(fight)] : upByHouseRule(fight, table)?.map(({ uuid }) => uuid);
  if (up) return (up.length === 1 && up[0] === character.uuid) || marksOf(fight, character.uuid).length > 0;
  return sideOf(character) === "heroes" || phaseOf(fight, table) === "enemies";
}

/** Who may act right now. */
export function upNow(fight: Fight, table: Table): Character[] {
  const phase = phaseOf(fight, table);
  const isUp = (member: Character): boolean =>
    table.options.popcorn ? pickedIn(fight) === member.uuid : sideOf(member) === phase;
  return upByHouseRule(fight, table) ?? yetToAct(fight, table).filter(isUp);
}

/** The side left standing, once the other is out or has given up. A broken villain is beaten only if the GM says so. */
export function winnerOf(fight: Fight, table: Table): Side | null {
  const standing = new Set(
    membersOf(fight, table)
      .filter((member) => turnsAllowed(member, table) > 0)
      .map(sideOf),
  );
  return standing.size === 1 ? ([...standing][0] ?? null) : null;
}

export function isOutOfTurns(character: Character, table: Table): boolean {
  const fight = table.fightOf(character.uuid);
  return fight !== undefined && turnsLeft(fight, character, table) === 0;
}

/** Where an action of this character's falls. Turns are not counted while no GM is there to record them. */
export function momentFor(who: string, table: Table): Moment | null {
  const fight = table.refereed ? table.fightOf(who) : undefined;
  return fight ? { fight: fight.id, round: fight.round } : null;
}

export function turnUsed(moment: Moment | null, who: string, id: string): TurnEffect[] {
  return moment ? [{ kind: "turn", id, who, ...moment, used: true }] : [];
}

export function applyToFight(fight: Fight, effect: TurnEffect | OrderEffect): Fight {
  if (effect.fight !== fight.id) return fight;
  if (effect.kind === "order") {
    return { ...fight, ...effect.changes, round: Math.max(fight.round, effect.changes.round ?? 0) };
  }
  const { id, who, round, used } = effect;
  if (fight.marks.some((mark) => mark.id === id) === used) return fight;
  // The last round's marks are kept for a GM who steps back to it.
  const others = fight.marks.filter((mark) => mark.id !== id && mark.round >= fight.round - 1);
  return { ...fight, marks: used ? [...others, { id, who, round }] : others };
}
