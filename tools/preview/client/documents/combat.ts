import { asData, type Data, getProperty } from "../../shared/objects";
import { DialogV2 } from "../applications/dialog";
import { onChange } from "../core/changes";
import { CONFIG, getDocumentClass } from "../core/config";
import { Roll } from "../core/dice";
import { Hooks } from "../core/hooks";
import { notifications } from "../core/notifications";
import { generation } from "../core/session";
import { refuse } from "../core/guards";
import { DocumentIdField } from "../data/fields";
import type { Actor } from "./actor";
import { type Collection, combats, scenes, users } from "./collections";
import type { Combatant } from "./combatant";
import { baseFields, boolean, number, objectArray, type Schema, subTypeFields } from "./common-fields";
import { Document } from "./document";
import type { Scene } from "./scene";
import type { TokenDocument } from "./token";

export class Combat extends Document {
  static override documentName = "Combat";
  static override getterFields = ["scene"];
  declare readonly combatants: Collection<Combatant>;
  declare turns: Combatant[];
  declare active: boolean;
  declare round: number;
  declare turn: number | null;

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      ...subTypeFields("base"),
      scene: new DocumentIdField(),
      combatants: objectArray(),
      active: boolean(),
      round: number(0, { integer: true, min: 0 }),
      turn: number(null, { integer: true, min: 0 }),
      sort: number(0),
    };
  }

  override prepareDerivedData(): void {
    // A change to the combat itself, such as a flag, does not sort the turns again.
    if (!this.turns) this.setupTurns();
  }

  get scene(): Scene | null {
    return scenes.get(String(this._source.scene)) ?? null;
  }

  get started(): boolean {
    return this.round > 0;
  }

  get isActive(): boolean {
    return combats.active === this;
  }

  get combatant(): Combatant | null | undefined {
    return this.turn === null ? null : this.turns[this.turn];
  }

  override get visible(): boolean {
    return true;
  }

  setupTurns(): Combatant[] {
    // Set first, so that a comparator which reads `turns` finds an array.
    this.turns ??= [];
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    return this.turns;
  }

  _sortCombatants(left: Combatant, right: Combatant): number {
    const difference = (right.initiative ?? -Infinity) - (left.initiative ?? -Infinity);
    return difference || (String(left.id) > String(right.id) ? 1 : -1);
  }

  getCombatantsByToken(token: TokenDocument | string): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  activate(): Promise<Document[]> {
    const affected = combats.filter((combat) => combat.active || combat === this);
    return this.constructor.updateDocuments(affected.map((combat) => ({ _id: combat.id, active: combat === this })));
  }

  async #advance(hook: string, changes: Data, options?: Data): Promise<this> {
    if (options) Hooks.callAll(hook, this, changes, options);
    else Hooks.callAll(hook, this, changes);
    await this.update(changes, options);
    return this;
  }

  startCombat(): Promise<this> {
    return this.#advance("combatStart", { round: 1, turn: 0 });
  }

  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    if (!this.started || turn >= this.turns.length) return this.nextRound();
    return this.#advance("combatTurn", { round: this.round, turn }, { direction: 1 });
  }

  previousTurn(): Promise<this> {
    if (!this.turn) return this.previousRound();
    return this.#advance("combatTurn", { round: this.round, turn: this.turn - 1 }, { direction: -1 });
  }

  nextRound(): Promise<this> {
    const turn = this.turn === null ? null : 0;
    return this.#advance("combatRound", { round: this.round + 1, turn }, { direction: 1 });
  }

  previousRound(): Promise<this> {
    const round = Math.max(0, this.round - 1);
    const turn = this.turn === null || round === 0 ? null : Math.max(0, this.turns.length - 1);
    return this.#advance("combatRound", { round, turn }, { direction: -1 });
  }

  async endCombat(): Promise<this> {
    const content = "<p>End this encounter and empty the tracker?</p>";
    if (await DialogV2.confirm({ window: { title: "End Encounter" }, content })) await this.delete();
    return this;
  }

  async rollInitiative(ids: string | string[], options: Data = {}): Promise<this> {
    const formula = options.formula ?? getProperty(CONFIG, "Combat.initiative.formula");
    if (typeof formula !== "string") refuse("Initiative was rolled without a formula.");
    const updates: Data[] = [];
    for (const _id of [ids].flat()) {
      const combatant = this.combatants.get(_id);
      if (!combatant?.isOwner) continue;
      const roll = await new Roll(formula, asData(combatant.actor?.getRollData())).evaluate();
      updates.push({ _id, initiative: roll.total });
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }

  #idsWithoutInitiative(test: (combatant: Combatant) => boolean): string[] {
    const waiting = this.combatants.filter((each) => each.isOwner && each.initiative === null && test(each));
    return waiting.map(({ id }) => String(id));
  }

  rollAll(options?: Data): Promise<this> {
    const ids = this.#idsWithoutInitiative(() => true);
    return this.rollInitiative(ids, options);
  }

  rollNPC(options?: Data): Promise<this> {
    const ids = this.#idsWithoutInitiative(({ isNPC }) => isNPC);
    return this.rollInitiative(ids, options);
  }
}

// This runs after the combatant hooks, so those hooks see the old turn order.
onChange(["Combatant"], () => combats.forEach((combat) => combat.setupTurns()));

/** Adds to the combat in view. A GM who has none gets a new one, which is linked to no scene. */
export async function addCombatants(tokens: TokenDocument[], chosen?: Combat): Promise<Document[]> {
  if (!chosen && !combats.viewed && users.current.isGM) {
    await getDocumentClass("Combat").create({ active: true });
  }
  const combat = chosen ?? combats.viewed;
  if (!combat) {
    notifications.warn("There is no encounter to join.");
    return [];
  }
  const data = tokens
    .filter((token) => combat.getCombatantsByToken(token).length === 0)
    // Some V13 builds leave out the actor's id.
    .map(({ id, parent, actorId, hidden }) => ({
      tokenId: id,
      sceneId: parent?.id,
      hidden,
      ...(generation >= 14 && { actorId }),
    }));
  return combat.createEmbeddedDocuments("Combatant", data);
}

export async function removeCombatants(tokens: TokenDocument[], combat = combats.viewed): Promise<Document[]> {
  if (!combat) return [];
  const ids = tokens.flatMap((token) => combat.getCombatantsByToken(token)).map(({ id }) => String(id));
  return combat.deleteEmbeddedDocuments("Combatant", ids);
}
