// Everyone declares an approach for the round, and they act in the order of the approaches.
import { bestSkillOf, ratingOf } from "../../rules/characters/character";
import { requireGM, requireOwned } from "../../rules/engine/guards";
import type { RuleDefinition } from "../../rules/engine/hooks";
import { oneOf } from "../../rules/engine/input";
import { refuse } from "../../rules/engine/refusal";
import { RuleKey } from "../../rules/engine/rule-key";
import type { Character } from "../../rules/model/character";
import type { HouseCommand } from "../../rules/model/command";
import type { Fight } from "../../rules/model/fight";
import type { CommandContext, CommandResult, Table } from "../../rules/model/table";
import { isOutOfTurns, membersOf, sideOf, turnsLeft, yetToAct } from "../../rules/scenes/turns";
import {
  type Approach,
  APPROACHES,
  approachRating,
  type Declared,
  DECLARED,
  declaredApproach,
  declaredIn,
  DICE_POOL,
  usualApproach,
} from "../dice-pool/rule";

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
function rolledOff({ rollDice }: CommandContext, places: Place[]): Place[] {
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
    place.rollOff = [...place.rollOff, rollDice(ROLL_OFF_DIE)[0] ?? 0];
    rollers.add(place);
  }
  return [...rollers];
}

function noted({ id, round }: Fight, table: Table, changed: Declared[]): CommandResult {
  const others = declaredIn(table.fight(id), table).filter(
    ({ uuid }) => !changed.some((member) => member.uuid === uuid),
  );
  return {
    effects: [
      DECLARED.recordForTable(`${id}:${round}:${DECLARED.key}`, { fight: id, round, members: [...others, ...changed] }),
    ],
  };
}

function declarations(context: CommandContext, fight: Fight, fresh: Place[]): CommandResult {
  const changed = new Set([...fresh, ...rolledOff(context, [...orderOf(fight, context.table), ...fresh])]);
  return noted(
    fight,
    context.table,
    [...changed].map(({ character: { uuid }, approach, rollOff }) => ({ uuid, approach, rollOff })),
  );
}

function requireThisRound(fight: Fight | undefined, { round }: HouseCommand): Fight {
  if (!fight) refuse("notInFight");
  return round === fight.round ? fight : refuse("roundOver");
}

function requireYetToAct(context: CommandContext, command: HouseCommand): { character: Character; fight: Fight } {
  const { table } = context;
  const character = requireOwned(context, String(command.actor));
  const fight = requireThisRound(table.fightOf(character.uuid), command);
  if (!yetToAct(fight, table).some(({ uuid, pressure }) => uuid === character.uuid && pressure === null))
    refuse("noTurnToDeclare", { name: character.name });
  return { character, fight };
}

function declare(context: CommandContext, command: HouseCommand): CommandResult {
  const { character, fight } = requireYetToAct(context, command);
  const approach = oneOf(command.approach, APPROACHES);
  if (declaredApproach(character, context.table)) refuse("alreadyDeclared", { name: character.name });
  return declarations(context, fight, [placeOf(character, approach, fight, context.table)]);
}

/** Each enemy who has not declared takes their best approach. */
function declareForEnemies(context: CommandContext, command: HouseCommand): CommandResult {
  const { table, sender } = context;
  requireGM(sender);
  const fight = requireThisRound(table.fight(String(command.fight)), command);
  const enemies = undeclared(fight, table).filter((member) => sideOf(member) === "enemies");
  if (enemies.length === 0) refuse("alreadyDone");
  return declarations(
    context,
    fight,
    enemies.map((enemy) => placeOf(enemy, usualApproach(enemy, table), fight, table)),
  );
}

function withdraw(context: CommandContext, command: HouseCommand): CommandResult {
  const { character, fight } = requireYetToAct(context, command);
  const approach = declaredApproach(character, context.table) ?? refuse("alreadyDone");
  if (!context.sender.isGM && undeclared(fight, context.table).length === 0) refuse("orderIsSet");
  const { rollOff } = placeOf(character, approach, fight, context.table);
  return noted(fight, context.table, [{ uuid: character.uuid, approach: null, rollOff }]);
}

export const APPROACH_ORDER = new RuleKey("approachOrder");

export const approachOrder: RuleDefinition = {
  id: APPROACH_ORDER.id,
  theme: "turns",
  replaces: "turnOrder",
  needs: DICE_POOL,
  rule: {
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
      if (chosen !== (declaredApproach(roller, table) ?? chosen))
        refuse("otherApproachDeclared", { name: roller.name });
    },

    commands: { declare, declareForEnemies, withdraw },
  },
};
