// Whose turn it is. The best initiative opens, the sides alternate, and each side goes in its own order.
import type { Character, Fight, Table } from "field-manual-1931";
import { beingOf, isCharacter } from "./being";
import { engine } from "./engine";
import { turnIn } from "./state";

export function initiativeOf(member: Character, { id }: Fight): number | undefined {
  return beingOf(member)?.state.initiative.find(({ fight }) => fight === id)?.total;
}

/** Someone who has been left in several fights rolls only for the one that they act in, or the rolls might never end. */
export function lackingInitiative(fight: Fight, table: Table): Character[] {
  const here = engine
    .membersOf(fight, table)
    .filter(({ uuid, addOn }) => addOn && table.fightOf(uuid)?.id === fight.id);
  return here.filter((member) => initiativeOf(member, fight) === undefined);
}

const NOT_ROLLED = -1000;

/** A tie goes to a character, and then by name. */
function bestFirst(members: readonly Character[], fight: Fight): Character[] {
  const score = (member: Character): number =>
    2 * (initiativeOf(member, fight) ?? NOT_ROLLED) + Number(isCharacter(member));
  return members.toSorted((one, other) => score(other) - score(one) || one.name.localeCompare(other.name));
}

function hasBegun(member: Character, { id, round }: Fight): boolean {
  const state = beingOf(member)?.state;
  const turn = state && turnIn(state, id, round);
  return turn !== undefined && turn.points + turn.halves > 0;
}

function actedIn(fight: Fight, table: Table): Character[] {
  const uuids = new Set(fight.marks.filter(({ round }) => round === fight.round).map(({ who }) => who));
  return [...uuids].flatMap((uuid) => table.character(uuid) ?? []);
}

/** Those who have yet to act, in the order in which they will. A turn that has begun is finished first. */
function stillToCome(fight: Fight, table: Table): Character[] {
  let waiting = bestFirst(engine.yetToAct(fight, table), fight);
  let last = actedIn(fight, table).at(-1);
  const order: Character[] = [];
  while (waiting[0]) {
    const ofOtherSide = waiting.find((member) => last && isCharacter(member) !== isCharacter(last));
    const next: Character = waiting.find((member) => hasBegun(member, fight)) ?? ofOtherSide ?? waiting[0];
    order.push(next);
    waiting = waiting.filter((member) => member !== next);
    last = next;
  }
  return order;
}

/** Nobody, until everyone has rolled. */
export function upNow(fight: Fight, table: Table): Character[] {
  return lackingInitiative(fight, table).length > 0 ? [] : stillToCome(fight, table).slice(0, 1);
}

export function isUp(uuid: string, fight: Fight, table: Table): boolean {
  return upNow(fight, table)[0]?.uuid === uuid;
}

/** Their turn has begun, and is not over. */
export function isMidTurn(uuid: string, fight: Fight, table: Table): boolean {
  return upNow(fight, table).some((member) => member.uuid === uuid && hasBegun(member, fight));
}

/** Whoever has no turn comes last. */
export function trackerPlace({ uuid }: Character, fight: Fight, table: Table): number {
  const round = [...actedIn(fight, table), ...stillToCome(fight, table)];
  const place = round.findIndex((member) => member.uuid === uuid);
  return place < 0 ? round.length : place;
}
