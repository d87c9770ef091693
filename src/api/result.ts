import { actorAt } from "../platform/foundry/documents";
import { table } from "../platform/world/table";
import { type DamageDealt, damageDealtBy } from "../rules/engine/events";
import type { PoolName } from "../rules/model/pool";
import type { Action, Outcome } from "../rules/model/roll";
import { outcomeOn } from "../rules/rolls/roll-card";
import { totalOf } from "../rules/rolls/roll-result";

/** An actor is null if it has been deleted. */
export interface DamageReport {
  actor: Actor | null;
  pool: PoolName;
  damage: number;
}

export interface RollReport {
  actor: Actor | null;
  skill: string;
  action: Action;
  total: number;
  /** Null for a roll against someone, and until the GM has set one. */
  difficulty: number | null;
  /** Null for an attack, and until there is a number to beat. */
  outcome: Outcome | null;
  /** The targets who take damage, as the card now stands. */
  hits: DamageReport[];
}

export function damageReport({ actor, pool, damage }: DamageDealt): DamageReport {
  return { actor: actorAt(actor) ?? null, pool, damage };
}

/** Takes a chat message or its id. Null unless it is a roll that this user may see. */
export function resultOf(message: ChatMessage | string | null | undefined): RollReport | null {
  const id = (typeof message === "string" ? message : message?.id) ?? "";
  const card = table.card(id);
  if (card?.type !== "roll" || !game.messages.get(id)?.isContentVisible) return null;
  return {
    actor: actorAt(card.who.uuid) ?? null,
    skill: card.roll.skill,
    action: card.action,
    total: totalOf(card.roll),
    difficulty: card.difficulty,
    outcome: outcomeOn(card),
    hits: damageDealtBy(card).map(damageReport),
  };
}
