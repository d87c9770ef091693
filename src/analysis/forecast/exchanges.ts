// An attack between two characters with no Setups or conditions, worked out by the functions that real play uses.
import { usualPoolFor } from "../../rules/characters/skills";
import { modifiersOfRoll } from "../../rules/commands/roll";
import type { Character } from "../../rules/model/character";
import type { Distribution } from "../../rules/model/dice";
import { PLAIN_OPTIONS, type TableOptions } from "../../rules/model/options";
import type { PoolName } from "../../rules/model/pool";
import type { Targeting } from "../../rules/model/roll";
import type { Table } from "../../rules/model/table";
import { type AttackDetails, flatDamageOf, poolHarmed } from "../../rules/rolls/harm";
import { damageOdds, totalsOf } from "../../rules/rolls/odds";
import { automaticModifiers, awaitedResponse, poolAimedAt } from "../../rules/rolls/opposing";

export interface Attack {
  skill: string;
  defense: string;
  /** The target's pool that a hit comes off. */
  pool: PoolName;
  /** Each side's totals. */
  attacking: Distribution;
  defending: Distribution;
  details: AttackDetails;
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
    time: 0,
    refereed: true,
    allowsRealDice: false,
    waitingCards: () => [],
    questions: () => [],
    story: () => [],
    fights: () => [],
    latestAction: () => 0,
    positions: () => null,
    isHidden: () => false,
    party: none,
    players: none,
    clocks: none,
    records: none,
    card: nothing,
    heroes: none,
    characterUnder: nothing,
    sessionMark: nothing,
    map: nothing,
    fight: nothing,
    fightOf: nothing,
    character: (uuid) => present.find((character) => character.uuid === uuid),
  };
}

/** A skill that can harm either pool attacks Grit. An immune horror is treated as if its condition were met. */
export function attackWith(attacker: Character, skill: string, defender: Character, options = PLAIN_OPTIONS): Attack {
  const target = { ...defender, immune: false, holdings: [] };
  const table = emptyTable(options, [attacker, target]);
  const targeting: Targeting = {
    action: "attack",
    skill,
    targets: [target.uuid],
    pool: usualPoolFor(skill, attacker.skillList) ?? "grit",
  };
  const harm = { pool: poolAimedAt(attacker, targeting), flatDamage: flatDamageOf(attacker, options) };
  const modifiers = modifiersOfRoll(attacker, { ...targeting, actor: attacker.uuid }, table);
  const response = awaitedResponse(table, attacker, modifiers, target, targeting);
  const defense = automaticModifiers(table, target, response, { who: attacker, action: "attack", options });
  const attacking = totalsOf(modifiers, options);
  const defending = totalsOf(defense, options);
  const details = { harm, response, options };
  const damage = damageOdds(attacking, defending, details);
  return {
    skill,
    defense: defense.skill,
    pool: poolHarmed(target.kind, harm.pool),
    attacking,
    defending,
    details,
    damage,
  };
}
