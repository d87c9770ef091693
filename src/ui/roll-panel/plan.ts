// The choices behind a roll, before it is made.
import { targetedActors } from "../../platform/world/targets";
import type { PoolName } from "../../rules/model/pool";
import type { Action } from "../../rules/model/roll";
import { isOpposed } from "../../rules/rolls/opposing";
import type { Draft } from "../apps/control-types";

export interface RollPlan {
  actor: string;
  skill: string;
  action: Action;
  /** The action was picked, and not guessed, so a change of skill leaves it alone. */
  actionChosen: boolean;
  /** What the roller does, in their player's words. */
  intent: string;
  difficulty: number | null;
  modifier: number;
  /** The ticked extras; see declaration.ts. */
  draft: Draft;
  targets: string[];
  pool: PoolName | null;
  /** The other side's skill in a contest; empty for the same one. */
  against: string;
  /** What a Setup is called. */
  name: string;
  /** Helpers ticked or unticked by hand. The rest follow the offers on the card that asked for help. */
  helping: Record<string, boolean>;
  /** The id of the attack or request that it last answered, or empty; see answering.ts. */
  answering: string;
  /** The roller has said that this is not the roll that the GM asked for. */
  ownRoll: boolean;
}

export function isTargeted({ action }: Pick<RollPlan, "action">): boolean {
  return isOpposed(action);
}

export function targetedByUser(actor: string): string[] {
  return targetedActors().filter((uuid) => uuid !== actor);
}
