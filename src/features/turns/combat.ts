// Foundry's Combat, without initiative: no one combatant has "the turn", and its buttons move play on by sides.
import { localize } from "../../platform/foundry/localize";
import { inform, warn } from "../../platform/foundry/notifications";
import { send } from "../../platform/referee";
import { combatantsOf } from "../../platform/world/fights";
import { characterData } from "../../platform/world/models";
import { table } from "../../platform/world/table";
import { heroesReachedBy } from "../../platform/world/targets";
import { sceneLayoutOf } from "../../platform/world/zones";
import type { Fight } from "../../rules/model/fight";
import { isEnemy, isRoundOver, phaseOf, upByHouseRule, yetToAct } from "../../rules/scenes/turns";
import { rollPressure } from "../pressure/roll";
import { announceScene } from "../zones/announce";
import { roundByHouseRule } from "./views";

/** The members of Foundry's Combat that are overridden here, without its generics. */
export declare class CombatBase {
  readonly id: string;
  readonly scene: Scene | null;
  readonly started: boolean;
  startCombat(): Promise<this>;
  nextTurn(): Promise<this>;
  previousTurn(): Promise<this>;
  nextRound(): Promise<this>;
  rollInitiative(): Promise<this>;
  _sortCombatants(one: Combatant, other: Combatant): number;
}

export function isHiddenIn(fight: Fight, uuid: string): boolean {
  const combat = game.combats.get(fight.id);
  return combat !== undefined && combatantsOf(combat, uuid).some(({ token }) => token?.hidden === true);
}

/** A pressure rolls every round, whether or not the GM remembers it. A hidden one rolls only when `only` names it. */
export async function rollPressuresDue(fight: Fight, only?: string): Promise<void> {
  for (const { uuid, pressure } of yetToAct(fight, table)) {
    const isDue =
      pressure !== null && (only ? only === uuid : !isHiddenIn(fight, uuid)) && heroesReachedBy(uuid).length > 0;
    if (isDue) await rollPressure(uuid);
  }
}

export async function announceFight(scene: Scene | null | undefined): Promise<void> {
  if (scene && sceneLayoutOf(scene).features.length > 0) await announceScene(scene, true);
}

/** Whether Foundry's Next Turn starts a new round. */
export function nextTurnEndsRound(fight: Fight): boolean {
  if (roundByHouseRule(fight)) return false;
  if (!upByHouseRule(fight, table)) return phaseOf(fight, table) === "enemies";
  return isRoundOver(fight, table);
}

function sideRank(combatant: Combatant): number {
  return isEnemy(characterData(combatant.actor) ?? { kind: "mook" }) ? 1 : 0;
}

// The cast drops Foundry's generics; see CombatBase.
class FieldManualCombat extends (Combat as unknown as typeof CombatBase) {
  #advancing = false;

  override async startCombat(): Promise<this> {
    if (this.started) return this;
    await super.startCombat();
    await announceFight(this.scene ?? game.scenes.current);
    return this;
  }

  startUnannounced(): Promise<this> {
    return super.startCombat();
  }

  override async nextTurn(): Promise<this> {
    const fight = table.fight(this.id);
    const houseRound = fight && roundByHouseRule(fight);
    if (!fight || nextTurnEndsRound(fight)) await this.nextRound();
    else if (houseRound) inform(houseRound.hint);
    else if (upByHouseRule(fight, table)) inform(localize("Turns.endTurnHint"));
    else await send({ type: "cutShort", fight: fight.id, round: fight.round, cut: true });
    return this;
  }

  override async previousTurn(): Promise<this> {
    const fight = table.fight(this.id);
    if (fight && fight.cutShort === fight.round)
      await send({ type: "cutShort", fight: fight.id, round: fight.round, cut: false });
    else inform(localize("Turns.unmarkHint"));
    return this;
  }

  override async nextRound(): Promise<this> {
    const fight = table.fight(this.id);
    if (!game.user.isGM) warn(localize("Refusal.gmOnly"));
    if (!game.user.isGM || this.#advancing) return this;
    this.#advancing = true;
    try {
      if (fight) await rollPressuresDue(fight);
      // Another GM may have moved on while the pressures were rolling.
      return table.fight(this.id)?.round === fight?.round ? await super.nextRound() : this;
    } finally {
      this.#advancing = false;
    }
  }

  override async rollInitiative(): Promise<this> {
    inform(localize("Turns.noInitiative"));
    return this;
  }

  /** Foundry may call this without its `this`. */
  override _sortCombatants(one: Combatant, other: Combatant): number {
    const label = ({ name, id }: Combatant): string => `${name} ${id}`;
    return sideRank(one) - sideRank(other) || label(one).localeCompare(label(other));
  }
}

export function startUnannounced(combat: Combat): Promise<unknown> {
  // Every combat is of the class that `registerCombat` gives Foundry.
  return (combat as unknown as FieldManualCombat).startUnannounced();
}

export function registerCombat(): void {
  Object.assign(CONFIG.Combat, { documentClass: FieldManualCombat });
  Hooks.on("preUpdateCombat", (_combat, changes) => {
    if ("turn" in changes) changes.turn = null;
  });
}
