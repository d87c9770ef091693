// Everyone declares an approach for the round, and they act in the order of the approaches.
import { bestSkillOf, type Character, ratingOf } from "../../character";
import { oneOf, refuse } from "../../refusal";
import { type Request, requireGM, requireOwned, type Table, type Verdict } from "../../table";
import { type Fight, isOutOfTurns, membersOf, sideOf, turnsLeft, yetToAct } from "../../turns";
import type { HouseCommand, RuleMaker } from "../points";
import {
  type Approach,
  APPROACHES,
  approachRating,
  DECLARED,
  type Declared,
  declaredApproach,
  declaredIn,
  usualApproach,
} from "./dice-pool";

const ROLL_OFF_DIE = "1d10";
/** After this many equal dice, their names decide. */
const MOST_ROLL_OFFS = 6;

export interface Place {
  character: Character;
  approach: Approach;
  rollOff: number[];
}

function placeOf(character: Character, approach: Approach, fight: Fight, table: Table): Place {
  return {
    character,
    approach,
    rollOff: declaredIn(fight, table).find(({ uuid }) => uuid === character.uuid)?.rollOff ?? [],
  };
}

/** Negative if the first goes first, and 0 if it takes a roll-off. */
export function byMerit(one: Place, other: Place): number {
  const rating = ({ character, approach }: Place): number => approachRating(character, approach);
  const skill = ({ character }: Place): number => ratingOf(character, bestSkillOf(character));
  return (
    APPROACHES.indexOf(one.approach) - APPROACHES.indexOf(other.approach) ||
    rating(other) - rating(one) ||
    skill(other) - skill(one)
  );
}

function byDice({ rollOff: ours }: Place, { rollOff: theirs }: Place): number {
  return ours.map((die, index) => (theirs[index] ?? die) - die).find(Boolean) ?? 0;
}

/** Those who have declared for this round, first to last. */
export function orderOf(fight: Fight, table: Table): Place[] {
  const places = membersOf(fight, table).flatMap((member) => {
    const approach = declaredApproach(member, table);
    return approach ? placeOf(member, approach, fight, table) : [];
  });
  return places.sort(
    (one, other) => byMerit(one, other) || byDice(one, other) || one.character.name.localeCompare(other.character.name),
  );
}

/** A pressure declares nothing, and rolls after everyone. */
export function undeclared(fight: Fight, table: Table): Character[] {
  return yetToAct(fight, table).filter((member) => member.pressure === null && !declaredApproach(member, table));
}

/** Rolls until no two are level. Dice that someone has rolled this round stand, so declaring again wins no new ones. */
function rolledOff({ cup }: Request, places: Place[]): Place[] {
  const owesADie = (one: Place): boolean =>
    one.rollOff.length < MOST_ROLL_OFFS &&
    places.some(
      (other) =>
        other !== one &&
        byMerit(one, other) === 0 &&
        byDice(one, other) === 0 &&
        one.rollOff.length <= other.rollOff.length,
    );
  const rollers = new Set<Place>();
  for (let place = places.find(owesADie); place; place = places.find(owesADie)) {
    place.rollOff = [...place.rollOff, cup(ROLL_OFF_DIE)[0] ?? 0];
    rollers.add(place);
  }
  return [...rollers];
}

function noted({ id, round }: Fight, table: Table, changed: Declared[]): Verdict {
  const others = declaredIn(table.fight(id), table).filter(
    ({ uuid }) => !changed.some((member) => member.uuid === uuid),
  );
  return {
    effects: [
      DECLARED.noteForTable(`${id}:${round}:${DECLARED.key}`, { fight: id, round, members: [...others, ...changed] }),
    ],
  };
}

function declarations(request: Request, fight: Fight, fresh: Place[]): Verdict {
  const changed = new Set([...fresh, ...rolledOff(request, [...orderOf(fight, request.table), ...fresh])]);
  return noted(
    fight,
    request.table,
    [...changed].map(({ character: { uuid }, approach, rollOff }) => ({ uuid, approach, rollOff })),
  );
}

function requireThisRound(fight: Fight | undefined, { round }: HouseCommand): Fight {
  if (!fight) refuse("notInFight");
  return round === fight.round ? fight : refuse("roundOver");
}

function requireYetToAct(request: Request, command: HouseCommand): { character: Character; fight: Fight } {
  const { table } = request;
  const character = requireOwned(request, String(command.actor));
  const fight = requireThisRound(table.fightOf(character.uuid), command);
  if (!yetToAct(fight, table).some(({ uuid, pressure }) => uuid === character.uuid && pressure === null))
    refuse("noTurnToDeclare", { name: character.name });
  return { character, fight };
}

function declare(request: Request, command: HouseCommand): Verdict {
  const { character, fight } = requireYetToAct(request, command);
  const approach = oneOf(command.approach, APPROACHES);
  if (declaredApproach(character, request.table)) refuse("alreadyDeclared", { name: character.name });
  return declarations(request, fight, [placeOf(character, approach, fight, request.table)]);
}

/** Each enemy who has not declared takes their best approach. */
function declareForEnemies(request: Request, command: HouseCommand): Verdict {
  const { table, sender } = request;
  requireGM(sender);
  const fight = requireThisRound(table.fight(String(command.fight)), command);
  const enemies = undeclared(fight, table).filter((member) => sideOf(member) === "enemies");
  if (enemies.length === 0) refuse("alreadyDone");
  return declarations(
    request,
    fight,
    enemies.map((enemy) => placeOf(enemy, usualApproach(enemy, table), fight, table)),
  );
}

function withdraw(request: Request, command: HouseCommand): Verdict {
  const { character, fight } = requireYetToAct(request, command);
  const approach = declaredApproach(character, request.table) ?? refuse("alreadyDone");
  if (!request.sender.isGM && undeclared(fight, request.table).length === 0) refuse("orderIsSet");
  const { rollOff } = placeOf(character, approach, fight, request.table);
  return noted(fight, request.table, [{ uuid: character.uuid, approach: null, rollOff }]);
}

export const approachOrder: RuleMaker = () => ({
  overrides: { popcorn: false },

  upNow(fight, table) {
    if (undeclared(fight, table).length > 0) return [];
    const next = orderOf(fight, table).find(({ character }) => turnsLeft(fight, character, table) > 0);
    return next ? [next.character] : yetToAct(fight, table);
  },

  // Otherwise everyone would declare Quickly and roll their best. Defenses, and rolls that the GM asks for, are free.
  check({ table, sender }, command) {
    if (command.type !== "roll" || command.action === "defend" || sender.isGM) return;
    const roller = table.character(command.actor);
    const chosen = command.choices?.approach;
    if (!roller || !chosen || table.card(command.prompt ?? "")?.type === "request" || isOutOfTurns(roller, table))
      return;
    if (chosen !== (declaredApproach(roller, table) ?? chosen)) refuse("otherApproachDeclared", { name: roller.name });
  },

  commands: { declare, declareForEnemies, withdraw },
});
