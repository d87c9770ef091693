import type { ChangeLog, GameState } from "../../rules/model/add-on";
import { BLANK_CHARACTER, type Character, type Kind, NO_HISTORY } from "../../rules/model/character";
import type { PoolName } from "../../rules/model/pool";
import { type AnyField, group, json, jsonOrNull, list } from "../fields";
import type { JsonObject } from "../json";
import { CharacterData } from "./character";

/** The base of an add-on game's actors. They are characters to the system, with no skills, pools or chips. */
export abstract class AddOnActorData extends CharacterData {
  declare changeLog: ChangeLog;

  static defineSchema(): Record<string, AnyField> {
    return { changeLog: group<ChangeLog>({ start: jsonOrNull(), entries: list(json()) }), notes: list(json()) };
  }

  abstract get isHero(): boolean;
  abstract readSheet(): unknown;
  abstract readState(): GameState;
  abstract changesToStore(state: GameState): JsonObject;

  get kind(): Kind {
    return this.isHero ? "hero" : "antagonist";
  }

  override get storedPools(): readonly PoolName[] {
    return [];
  }

  protected kindFields(): Partial<Character> {
    return { passive: true, addOn: { sheet: this.readSheet(), state: this.readState(), log: this.changeLog } };
  }

  protected tokenDefaults(): JsonObject {
    return {};
  }

  /** The rest of the system reads these of every character. None of them is stored. */
  protected override prepareCharacter(): void {
    const { grit, resolve } = BLANK_CHARACTER;
    Object.assign(this, { skills: {}, ledger: [], holdings: [], history: NO_HISTORY, house: {}, grit, resolve });
    this.basePools = { grit, resolve };
    this.fallen = { grit: false, resolve: false };
  }

  override toCharacterUnder(): Character {
    return this.toCharacter();
  }

  override changesForCopy(): JsonObject {
    return { changeLog: { start: null, entries: [] } };
  }

  override changesToBecome({ addOn, notes }: Character): JsonObject {
    return addOn ? { ...this.changesToStore(addOn.state), changeLog: addOn.log, notes } : {};
  }
}
