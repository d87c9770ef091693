// An attack between two characters who have nothing else going on, worked out by the functions that real play uses.
import { usualPoolFor } from "../../rules/characters/skills";
import { modifiersOfRoll } from "../../rules/commands/roll";
import type { Character } from "../../rules/model/character";
import type { Distribution } from "../../rules/model/dice";
import { PLAIN_OPTIONS, type TableOptions } from "../../rules/model/options";
import type { PoolName } from "../../rules/model/pool";
import type { Table } from "../../rules/model/table";
import { type AttackDetails, flatDamageOf, poolHarmed } from "../../rules/rolls/harm";
import { damageOdds, totalsOf } from "../../rules/rolls/odds";
import { automaticModifiers, awaitedResponse, poolAimedAt } from "../../rules/rolls/opposing";

export interface Attack {
  skill: string;
  defense: string;
  /** The target's pool that a hit comes off. */
  pool: PoolName;
  attacking: Distribution;
  defending: Distribution;
  exchange: AttackDetails;
  /** The chance of each amount of damage, from none upwards. */
  damage: number[];
}

function emptyTable(options: TableOptions, present: readonly Character[]): Table {
  const nothing = (): undefined => undefined;
  const none = (): never[] => [];
  return {
    options,
    scene: 0,
    nextScene: 1,
    refereed: true,
    latestAction: () => 0,
    positions: () => null,
    party: none,
    players: none,
    clocks: none,
    records: none,
    card: nothing,
    responseTo: nothing,
    fight: nothing,
    fightOf: nothing,
    character: (uuid) => present.find((character) => character.uuid === uuid),
  };
}

/** A skill that leaves the pool to the attacker is taken to be a blow, and an immune horror as it will be once its condition is met. */
export function attackWith(attacker: Character, skill: string, victim: Character, options = PLAIN_OPTIONS): Attack {
  const target = { ...victim, immune: false, holdings: [] };
  const table = emptyTable(options, [attacker, target]);
  const aim = {
    action: "attack" as const,
    skill,
    targets: [target.uuid],
    pool: usualPoolFor(skill, attacker.skillList) ?? "grit",
  };
  const harm = { pool: poolAimedAt(attacker, aim), flatDamage: flatDamageOf(attacker) };
  const modifiers = modifiersOfRoll(attacker, { ...aim, actor: attacker.uuid }, table);
  const response = awaitedResponse(table, attacker, modifiers, target, aim);
  const defense = automaticModifiers(table, target, response, { who: attacker, action: "attack", options });
  const attacking = totalsOf(modifiers, options);
  const defending = totalsOf(defense, options);
  const exchange = { harm, response, options };
  const damage = damageOdds(attacking, defending, exchange);
  return {
    skill,
    defense: defense.skill,
    pool: poolHarmed(target.kind, harm.pool),
    attacking,
    defending,
    exchange,
    damage,
  };
}
