// Everyone declares an approach for the round, and they act in the order of the approaches.
import { bestSkillOf, ratingOf, refTo } from "../../rules/characters/character";
import { requireGM, requireOwned } from "../../rules/engine/guards";
import type { RuleDefinition } from "../../rules/engine/hooks";
import { oneOf } from "../../rules/engine/input";
import { refuse } from "../../rules/engine/refusal";
import { remembered } from "../../rules/engine/remembered";
import { type HandlersFor, RuleKey } from "../../rules/engine/rule-key";
import type { Character } from "../../rules/model/character";
import type { ActorCommand, Command, RoundCommand } from "../../rules/model/command";
import type { Fight } from "../../rules/model/fight";
import type { CommandContext, CommandResult, Table } from "../../rules/model/table";
import type { WaitingItem } from "../../rules/model/waiting";
import { isDecided, isOutOfTurns, membersOf, sideOf, turnsLeft, yetToAct } from "../../rules/scenes/turns";
import {
  type Approach,
  APPROACH_CHOICE,
  APPROACHES,
  approachRating,
  type Declared,
  DECLARED,
  declaredApproach,
  declaredIn,
  DICE_POOL,
  usualApproach,
} from "../dice-pool/rule";

export interface ApproachOrderCommands {
  declare: Required<RoundCommand> & ActorCommand & { approach: Approach };
  declareForEnemies: Required<RoundCommand> & { fight: string };
  withdraw: Required<RoundCommand> & ActorCommand;
}

export const APPROACH_ORDER = new RuleKey<ApproachOrderCommands>("approachOrder");

const ROLL_OFF_DIE = "1d10";
/** After this many tied dice, the order is alphabetical. */
const MOST_ROLL_OFFS = 6;

/** A character's entry in the turn order. */
export interface OrderEntry {
  character: Character;
  approach: Approach;
  rollOff: number[];
}

function entryFor(character: Character, approach: Approach, fight: Fight, table: Table): OrderEntry {
  const earlier = declaredIn(fight, table).find(({ uuid }) => uuid === character.uuid);
  return { character, approach, rollOff: earlier?.rollOff ?? [] };
}

/** Sorts by approach, then its rating, then best skill. 0 means that they must roll off. */
export function byRatings(one: OrderEntry, other: OrderEntry): number {
  const rating = ({ character, approach }: OrderEntry): number => approachRating(character, approach);
  const skill = ({ character }: OrderEntry): number => ratingOf(character, bestSkillOf(character));
  return (
    APPROACHES.indexOf(one.approach) - APPROACHES.indexOf(other.approach) ||
    rating(other) - rating(one) ||
    skill(other) - skill(one)
  );
}

/** Sorts by the first roll-off die that differs, among those that both have rolled. */
function byRollOff(one: OrderEntry, other: OrderEntry): number {
  const differences = one.rollOff.map((die, index) => (other.rollOff[index] ?? die) - die);
  return differences.find((difference) => difference !== 0) ?? 0;
}

function sortedEntries(fight: Fight, table: Table): OrderEntry[] {
  const entries = membersOf(fight, table).flatMap((member) => {
    const approach = declaredApproach(member, table);
    return approach ? entryFor(member, approach, fight, table) : [];
  });
  return entries.sort(
    (one, other) =>
      byRatings(one, other) || byRollOff(one, other) || one.character.name.localeCompare(other.character.name),
  );
}

/** Those who have declared for this round, first to last. */
export function orderOf(fight: Fight, table: Table): readonly OrderEntry[] {
  return remembered(table, fight, "approachOrder", () => sortedEntries(fight, table));
}

/** A pressure declares nothing, and rolls after everyone. */
export function undeclared(fight: Fight, table: Table): Character[] {
  return remembered(table, fight, "undeclared", () =>
    yetToAct(fight, table).filter((member) => member.pressure === null && !declaredApproach(member, table)),
  );
}

/** Rows keep their places while people are declaring, so that no button moves under the pointer. */
function trackerPlace({ uuid }: Character, fight: Fight, table: Table): number {
  if (undeclared(fight, table).length > 0) return 0;
  const order = orderOf(fight, table);
  const place = order.findIndex(({ character }) => character.uuid === uuid);
  return place < 0 ? order.length : place;
}

function needsAnotherDie(entry: OrderEntry, entries: readonly OrderEntry[]): boolean {
  if (entry.rollOff.length >= MOST_ROLL_OFFS) return false;
  const tied = entries.filter(
    (other) => other !== entry && byRatings(entry, other) === 0 && byRollOff(entry, other) === 0,
  );
  return tied.some((other) => entry.rollOff.length <= other.rollOff.length);
}

/**
 * Adds dice to the entries until none are tied, and returns those that rolled. Dice rolled earlier in the round are
 * kept, so withdrawing and declaring again is not a reroll.
 */
function rollOffTies({ rollDice }: CommandContext, entries: OrderEntry[]): OrderEntry[] {
  const nextToRoll = (): OrderEntry | undefined => entries.find((entry) => needsAnotherDie(entry, entries));
  const rolled = new Set<OrderEntry>();
  for (let entry = nextToRoll(); entry; entry = nextToRoll()) {
    entry.rollOff = [...entry.rollOff, rollDice(ROLL_OFF_DIE)[0] ?? 0];
    rolled.add(entry);
  }
  return [...rolled];
}

function recordDeclarations(fight: Fight, table: Table, changed: Declared[]): CommandResult {
  const { id, round } = fight;
  const unchanged = declaredIn(fight, table).filter(({ uuid }) => !changed.some((member) => member.uuid === uuid));
  const members = [...unchanged, ...changed];
  return { effects: [DECLARED.recordForTable(`${id}:${round}:${DECLARED.key}`, { fight: id, round, members })] };
}

function addToOrder(context: CommandContext, fight: Fight, added: OrderEntry[]): CommandResult {
  const copies = orderOf(fight, context.table).map((entry) => ({ ...entry }));
  const rolled = rollOffTies(context, [...copies, ...added]);
  const changed = [...new Set([...added, ...rolled])];
  const declared = changed.map(({ character, approach, rollOff }) => ({ uuid: character.uuid, approach, rollOff }));
  return recordDeclarations(fight, context.table, declared);
}

function requireThisRound(fight: Fight | undefined, round: number): Fight {
  if (!fight) refuse("notInFight");
  return round === fight.round ? fight : refuse("roundOver");
}

function requireYetToAct(
  context: CommandContext,
  actor: string,
  round: number,
): { character: Character; fight: Fight } {
  const { table } = context;
  const character = requireOwned(context, actor);
  const fight = requireThisRound(table.fightOf(character.uuid), round);
  const hasTurn = yetToAct(fight, table).some(({ uuid }) => uuid === character.uuid);
  if (!hasTurn || character.pressure !== null) refuse("noTurnToDeclare", { name: character.name });
  return { character, fight };
}

function declare(context: CommandContext, command: ApproachOrderCommands["declare"]): CommandResult {
  const { character, fight } = requireYetToAct(context, command.actor, command.round);
  const approach = oneOf(command.approach, APPROACHES);
  if (declaredApproach(character, context.table)) refuse("alreadyDeclared", { name: character.name });
  return addToOrder(context, fight, [entryFor(character, approach, fight, context.table)]);
}

/** Each enemy who has not declared takes their best approach. */
function declareForEnemies(
  context: CommandContext,
  command: ApproachOrderCommands["declareForEnemies"],
): CommandResult {
  const { table, sender } = context;
  requireGM(sender);
  const fight = requireThisRound(table.fight(command.fight), command.round);
  const enemies = undeclared(fight, table).filter((member) => sideOf(member) === "enemies");
  if (enemies.length === 0) refuse("alreadyDone");
  const entries = enemies.map((enemy) => entryFor(enemy, usualApproach(enemy, table), fight, table));
  return addToOrder(context, fight, entries);
}

function withdraw(context: CommandContext, command: ApproachOrderCommands["withdraw"]): CommandResult {
  const { table, sender } = context;
  const { character, fight } = requireYetToAct(context, command.actor, command.round);
  const approach = declaredApproach(character, table) ?? refuse("alreadyDone");
  if (!sender.isGM && undeclared(fight, table).length === 0) refuse("orderIsSet");
  const { rollOff } = entryFor(character, approach, fight, table);
  return recordDeclarations(fight, table, [{ uuid: character.uuid, approach: null, rollOff }]);
}

/** Without this, everyone would declare Quickly and roll their best. Defenses and requested rolls are exempt. */
function requireDeclaredApproach({ table, sender }: CommandContext, command: Command): void {
  if (command.type !== "roll" || command.action === "defend" || sender.isGM) return;
  const roller = table.character(command.actor);
  const chosen = command.choices?.[APPROACH_CHOICE];
  const isRequested = table.card(command.prompt ?? "")?.type === "request";
  if (!roller || !chosen || isRequested || isOutOfTurns(roller, table)) return;
  const declared = declaredApproach(roller, table);
  if (declared && declared !== chosen) refuse("otherApproachDeclared", { name: roller.name });
}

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

    trackerPlace,
    waiting(items, table) {
      const members = table.fights().flatMap((fight) => (isDecided(fight, table) ? [] : undeclared(fight, table)));
      const heroes = members.filter(({ kind }) => kind === "hero");
      const declarations: WaitingItem[] = heroes.map((hero) => ({ kind: "declare", card: "", who: refTo(hero) }));
      if (members.length > heroes.length)
        declarations.push({ kind: "declareForEnemies", card: "", who: null, forGM: true });
      return [...items, ...declarations];
    },
    check: requireDeclaredApproach,
    commands: { declare, declareForEnemies, withdraw } satisfies HandlersFor<ApproachOrderCommands>,
  },
};
