import { isBroken, isOut, withRuleChanges } from "../../rules/characters/character";
import { heroPool, heroPoolMax, resized } from "../../rules/characters/pools";
import { ratedBy, skillListOf } from "../../rules/characters/skills";
import { NUMBER_LIMIT } from "../../rules/engine/input";
import { houseRules } from "../../rules/engine/registry";
import {
  type Character,
  CHARACTER_DEFAULTS,
  CONDITION_KINDS,
  type History,
  type Kind,
  type TimedCondition,
} from "../../rules/model/character";
import type { RecordedRoll } from "../../rules/model/history";
import { type LedgerEntry, OPERATIONS, type Pool, type PoolName, POOLS, TRACKS } from "../../rules/model/pool";
import type { RuleRecord } from "../../rules/model/rule-state";
import type { SkillList, Skills } from "../../rules/model/skills";
import { type AnyField, boolean, choice, group, integer, json, list, map, richText, text } from "../fields";
import type { JsonObject } from "../json";
import { KnackData } from "../knack";
import { modelOf, type SchemaFor, SystemModel } from "../model";
import { RuleItemData } from "../rule-item";
import { currentOptions } from "../settings/table-options";
import { sceneCount } from "../settings/table-state";
import { tagWithThisTab } from "../update-origin";
import { WoundData } from "../wound";
import { playLeftBehind } from "./play-state";

export interface CharacterFields {
  skills: Skills;
  grit: Pool;
  ledger: LedgerEntry[];
  holdings: TimedCondition[];
  history: History;
  biography: string;
  gmNotes: string;
  house: JsonObject;
  notes: RuleRecord[];
}

type PoolChanges = Partial<Record<PoolName, Partial<Pool>>>;

export function rating(initial = 0): AnyField {
  return integer(initial, { min: -NUMBER_LIMIT, max: NUMBER_LIMIT });
}

export function pool(size: number, smallest = 0, largest = NUMBER_LIMIT): AnyField {
  return group<Pool>({ value: integer(size, { min: 0 }), max: integer(size, { min: smallest, max: largest }) });
}

export function characterSchema(grit: AnyField): SchemaFor<CharacterFields> {
  const entry = group<LedgerEntry>({
    id: text(),
    track: choice(TRACKS),
    operation: choice(OPERATIONS),
    amount: integer(0),
    before: integer(0),
    after: integer(0),
    max: integer(0),
  });
  const condition = group<TimedCondition>({
    id: text(),
    kind: choice(CONDITION_KINDS),
    name: text(),
    scene: integer(0),
    fight: text(),
    round: integer(0),
    action: integer(0),
    usedBy: text(),
  });
  const roll = group<RecordedRoll>({
    id: text(),
    action: integer(0),
    prompt: text(),
    at: integer(0),
    public: boolean(),
  });
  const history = group<History>({
    rolls: list(roll),
    questions: list(json()),
    events: list(json()),
    earned: integer(0),
    spent: integer(0),
    taken: integer(0),
    earnedAt: integer(0),
    spentAt: integer(0),
  });
  return {
    skills: map(rating()),
    grit,
    ledger: list(entry),
    holdings: list(condition),
    history,
    biography: richText(),
    gmNotes: richText(),
    house: json(),
    notes: list(json()),
  };
}

/** What heroes and opposition have in common. */
export abstract class CharacterData extends SystemModel<Actor> implements CharacterFields {
  declare skills: Skills;
  declare grit: Pool;
  declare resolve: Pool;
  declare ledger: LedgerEntry[];
  declare holdings: TimedCondition[];
  declare history: History;
  declare biography: string;
  declare gmNotes: string;
  declare house: JsonObject;
  declare notes: RuleRecord[];
  /** The pools before house rules apply. `grit` and `resolve`, which token bars read, have them applied. */
  declare basePools: Record<PoolName, Pool>;

  /** For each pool, whether it has put them out or broken them, under the house rules. */
  declare fallen: Record<PoolName, boolean>;

  abstract get kind(): Kind;

  /** The pools that are stored. A mook group's Resolve is derived from its Grit. */
  get storedPools(): readonly PoolName[] {
    return POOLS;
  }

  /** The fields of `Character` that depend on its kind. */
  protected abstract kindFields(): Partial<Character>;

  protected abstract tokenDefaults(): JsonObject;

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.prepareCharacter();
  }

  protected prepareCharacter(): void {
    this.skills = ratedBy(skillListOf(currentOptions()), this.skills);
    this.preparePools();
    this.basePools = { grit: this.grit, resolve: this.resolve };
    // This runs for every actor as the world loads, so the plain game builds no Character.
    const ruled =
      houseRules(currentOptions()).length === 0
        ? { kind: this.kind, ...this.basePools, tracks: null, takenOut: false }
        : withRuleChanges(currentOptions(), this.toCharacter(), sceneCount.get().current);
    this.fallen = { grit: isOut(ruled), resolve: isBroken(ruled) };
    for (const name of this.storedPools)
      if (ruled.tracks || ruled[name].max === this[name].max) this[name] = ruled[name];
  }

  protected preparePools(): void {
    for (const name of this.storedPools) this[name] = resized(this[name], this[name].max);
  }

  /** Without house rules, which `withRuleChanges` applies. */
  toCharacter(): Character {
    const { uuid, name, img, token } = this.parent;
    const { kind, skills, ledger, holdings, history, house, notes } = this;
    const items = this.parent.items.contents;
    const knacks = items.flatMap((item) => modelOf(item, KnackData)?.toKnack() ?? []);
    const wounds = items
      .filter((item) => modelOf(item, WoundData))
      .map((item) => ({ id: item.id ?? "", name: item.name }));
    const who = { uuid, name: token?.name ?? name, img: img ?? "", kind };
    const skillList = skillListOf(currentOptions());
    return {
      ...who,
      ...CHARACTER_DEFAULTS,
      ...this.basePools,
      skillList,
      skills,
      ledger,
      holdings,
      history,
      knacks,
      wounds,
      items: items.flatMap((item) => modelOf(item, RuleItemData)?.toRuleItem() ?? []),
      house,
      notes,
      ...this.kindFields(),
    };
  }

  /** The same, with the ratings and pools of another list of skills. */
  toCharacterUnder(skillList: SkillList): Character {
    // The source has the fields of the schema, before any was derived.
    const stored = this.toObject() as CharacterFields & Record<PoolName, Pool>;
    const skills = ratedBy(skillList, stored.skills);
    const character = { ...this.toCharacter(), skillList, skills };
    if (this.kind !== "hero") return character;
    return {
      ...character,
      grit: heroPool(stored.grit, heroPoolMax(skills, "grit", skillList)),
      resolve: heroPool(stored.resolve, heroPoolMax(skills, "resolve", skillList)),
    };
  }

  /** The update to `system` that stores what play has done to this character. */
  changesToBecome(character: Character): JsonObject {
    const changed = this.storedPools.filter((name) => character[name].value !== this.basePools[name].value);
    const pools = Object.fromEntries(changed.map((name) => [name, { value: character[name].value }]));
    const { ledger, holdings, history, notes } = character;
    return { ...pools, ledger, holdings, history, notes };
  }

  /** The update to `system` for a copy of this actor. */
  changesForCopy(): JsonObject {
    return playLeftBehind({ notes: this.notes });
  }

  protected override async _preCreate(
    data: { prototypeToken?: JsonObject },
    options: JsonObject,
    user: User,
  ): Promise<false | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    this.parent.updateSource({ system: this.changesForCopy() });
    const { compendiumSource, duplicateSource } = this.parent._stats;
    if (compendiumSource || duplicateSource) return;
    this.parent.updateSource({
      prototypeToken: foundry.utils.mergeObject(this.tokenDefaults(), data.prototypeToken ?? {}),
    });
  }

  protected override async _preUpdate(
    changes: { system?: PoolChanges },
    options: JsonObject,
    user: User,
  ): Promise<false | undefined> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    tagWithThisTab(options);
    for (const name of this.storedPools) {
      const change = changes.system?.[name];
      if (change) this.completePoolChange(this.basePools[name], change);
    }
  }

  protected completePoolChange(current: Pool, change: Partial<Pool>): void {
    if (typeof change.max === "number" && change.max !== current.max)
      change.value ??= resized(current, change.max).value;
  }
}
