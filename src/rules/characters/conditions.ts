// What a character carries for a while. Whether it has lapsed is worked out, so nothing has to remove it on time.
import type { Character, TimedCondition } from "../model/character";
import type { ConditionEffect, SetupUseEffect } from "../model/effect";
import type { FightRound } from "../model/fight";
import type { Table } from "../model/table";
import { oldestWorthKeeping } from "../scenes/scene-count";
import { turnHasCome } from "../scenes/turns";

/** Without a `fight` it lasts until the scene ends. */
export function addCondition(
  actor: string,
  fields: Pick<TimedCondition, "id" | "kind" | "scene"> & Partial<TimedCondition>,
): ConditionEffect {
  const holding = { name: "", fight: "", round: 0, action: 0, usedBy: "", ...fields };
  return { kind: "hold", id: `${holding.id}:hold`, actor, holding, held: true };
}

export function removeCondition(actor: string, holding: TimedCondition): ConditionEffect {
  return { ...addCondition(actor, holding), held: false };
}

function replaced(character: Character, old: TimedCondition, changes: Partial<TimedCondition>): Character {
  return {
    ...character,
    holdings: character.holdings.map((holding) => (holding === old ? { ...old, ...changes } : holding)),
  };
}

export function applyCondition(character: Character, { holding, held }: ConditionEffect): Character {
  const known = character.holdings.find(({ id }) => id === holding.id);
  if ((known !== undefined && known.kind !== "withdrawn") === held) return character;
  if (known?.usedBy) return replaced(character, known, { kind: held ? holding.kind : "withdrawn" });
  const since = oldestWorthKeeping(
    character.holdings.map(({ scene }) => scene),
    holding.scene,
  );
  // A fall never lapses, but there is only ever one: undoing a rest can bring back an earlier one.
  const isWorthKeeping = ({ kind, scene }: TimedCondition): boolean =>
    kind === "fall" ? !held || holding.kind !== "fall" : scene >= since;
  const others = character.holdings.filter((other) => other.id !== holding.id && isWorthKeeping(other));
  return { ...character, holdings: held ? [...others, holding] : others };
}

export function applySetupUse(character: Character, { id, setup, used }: SetupUseEffect): Character {
  const [from, to] = used ? ["", id] : [id, ""];
  const found = character.holdings.find((holding) => holding.id === setup && holding.usedBy === from);
  return found ? replaced(character, found, { usedBy: to }) : character;
}

function current(character: Character, kind: TimedCondition["kind"], table: Table): TimedCondition[] {
  return character.holdings.filter(
    (holding) => holding.kind === kind && holding.scene >= table.scene && !holding.usedBy,
  );
}

/** How many rounds its fight has moved on; Infinity once that fight is over. */
function roundsSince({ fight, round }: FightRound, table: Table): number {
  return fight ? (table.fight(fight)?.round ?? Infinity) - round : 0;
}

export function setupsOf(character: Character, table: Table): TimedCondition[] {
  return current(character, "setup", table).filter((setup) => roundsSince(setup, table) <= 1);
}

/** The number for an action roll. It must pass any full defense, even where earlier rolls have left the log. */
export function nextAction({ uuid, holdings }: Character, table: Table): number {
  return Math.max(table.latestAction(uuid), ...holdings.map(({ action }) => action)) + 1;
}

export function isInFullDefense(character: Character, table: Table): boolean {
  return current(character, "guard", table).some((guard) => {
    if (table.latestAction(character.uuid) > guard.action) return false;
    // One taken before a fight lasts until the first turn in it.
    const fight = guard.fight ? table.fight(guard.fight) : table.fightOf(character.uuid);
    if (!fight) return guard.round === 0;
    const rounds = fight.round - guard.round;
    return rounds <= 0 || (rounds === 1 && !turnHasCome(fight, character, table));
  });
}
