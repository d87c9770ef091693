// An attack between two characters who have nothing else going on, worked out by the functions that real play uses.
import type { Character } from "../character";
import { answerAwaited, automaticAnswer, poolAimedAt } from "../commands/opposing";
import { footingOfRoll } from "../commands/roll";
import type { Spread } from "../dice";
import { type Exchange, flatDamageOf, poolHarmed } from "../harm";
import { damageOdds, totalsOf } from "../odds";
import { BY_THE_BOOK, type TableOptions } from "../options";
import type { PoolName } from "../pools";
import { usualPoolFor } from "../skills";
import type { Table } from "../table";

export interface Attack {
  skill: string;
  defense: string;
  /** The target's pool that a hit comes off. */
  pool: PoolName;
  attacking: Spread;
  defending: Spread;
  exchange: Exchange;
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
    notes: none,
    card: nothing,
    responseTo: nothing,
    fight: nothing,
    fightOf: nothing,
    character: (uuid) => present.find((character) => character.uuid === uuid),
  };
}

/** A skill that leaves the pool to the attacker is taken to be a blow, and an immune horror as it will be once its condition is met. */
export function attackWith(attacker: Character, skill: string, victim: Character, options = BY_THE_BOOK): Attack {
  const target = { ...victim, immune: false, holdings: [] };
  const table = emptyTable(options, [attacker, target]);
  const aim = {
    action: "attack" as const,
    skill,
    targets: [target.uuid],
    pool: usualPoolFor(skill, attacker.skillList) ?? "grit",
  };
  const harm = { pool: poolAimedAt(attacker, aim), flatDamage: flatDamageOf(attacker) };
  const footing = footingOfRoll(attacker, { ...aim, actor: attacker.uuid }, table);
  const answer = answerAwaited(table, attacker, footing, target, aim);
  const defense = automaticAnswer(table, target, answer, { who: attacker, action: "attack", options });
  const attacking = totalsOf(footing, options);
  const defending = totalsOf(defense, options);
  const exchange = { harm, answer, options };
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
