import { characterUnder } from "../../rules/characters/character";
import { resized } from "../../rules/characters/pools";
import { ratedBy, skillListOf } from "../../rules/characters/skills";
import { NUMBER_LIMIT } from "../../rules/engine/input";
import { houseRules } from "../../rules/engine/registry";
import {
  type Character,
  CHARACTER_DEFAULTS,
  CONDITION_KINDS,
  type Kind,
  type TimedCondition,
} from "../../rules/model/character";
import { type LedgerEntry, OPERATIONS, type Pool, type PoolName, POOLS, TRACKS } from "../../rules/model/pool";
import type { RuleRecord } from "../../rules/model/rule-state";
import type { Skills } from "../../rules/model/skills";
import { type AnyField, choice, group, list, map, record, richText, text, whole } from "../fields";
import { KnackData } from "../knack";
import { markAsMadeHere } from "../made-here";
import { modelOf, type SchemaFor, SystemModel } from "../model";
import { currentOptions } from "../settings/table-options";
import { sceneCount } from "../settings/table-state";
import { WoundData } from "../wound";

export interface CharacterFields {
  skills: Skills;
  grit: Pool;
  ledger: LedgerEntry[];
  holdings: TimedCondition[];
  biography: string;
  house: Record<string, unknown>;
  notes: RuleRecord[];
}

type PoolChanges = Partial<Record<PoolName, Partial<Pool>>>;

export function rating(initial = 0): AnyField {
  return whole(initial, { min: -NUMBER_LIMIT, max: NUMBER_LIMIT });
}

export function pool(size: number, smallest = 0): AnyField {
  return group<Pool>({ value: whole(size, { min: 0 }), max: whole(size, { min: smallest, max: NUMBER_LIMIT }) });
}

export function characterSchema(grit: AnyField): SchemaFor<CharacterFields> {
  const entry = group<LedgerEntry>({
    id: text(),
    track: choice(TRACKS),
    operation: choice(OPERATIONS),
    amount: whole(0),
    before: whole(0),
    after: whole(0),
    max: whole(0),
  });
  const holding = group<TimedCondition>({
    id: text(),
    kind: choice(CONDITION_KINDS),
    name: text(),
    scene: whole(0),
    fight: text(),
    round: whole(0),
    action: whole(0),
    usedBy: text(),
  });
  const forHouseRules = { house: record(), notes: list(record()) };
  return {
    skills: map(rating()),
    grit,
    ledger: list(entry),
    holdings: list(holding),
    biography: richText(),
    ...forHouseRules,
  };
}

/** What heroes and opposition have in common. */
export abstract class CharacterData extends SystemModel<Actor> implements CharacterFields {
  declare skills: Skills;
  declare grit: Pool;
  declare resolve: Pool;
  declare ledger: LedgerEntry[];
  declare holdings: TimedCondition[];
  declare biography: string;
  declare house: Record<string, unknown>;
  declare notes: RuleRecord[];
  /** The pools beneath whatever a house rule shows in their place. */
  declare kept: Record<PoolName, Pool>;

  abstract get kind(): Kind;

  /** The pools that are stored, as against derived from another. */
  get storedPools(): readonly PoolName[] {
    return POOLS;
  }

  protected abstract traits(): Partial<Character>;

  protected abstract tokenDefaults(): object;

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.skills = ratedBy(skillListOf(currentOptions()), this.skills);
    this.preparePools();
    this.kept = { grit: this.grit, resolve: this.resolve };
    if (houseRules(currentOptions()).length === 0) return;
    const seen = characterUnder(currentOptions(), this.toCharacter(), sceneCount.get().current);
    for (const name of this.storedPools) if (seen[name].max === this[name].max) this[name] = seen[name];
  }

  protected preparePools(): void {
    for (const name of this.storedPools) this[name] = resized(this[name], this[name].max);
  }

  /** As stored. The game sees them through `seenUnder`. */
  toCharacter(): Character {
    const { uuid, name, img, token } = this.parent;
    const { kind, skills, ledger, holdings, house, notes } = this;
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
      ...this.kept,
      skillList,
      skills,
      ledger,
      holdings,
      knacks,
      wounds,
      house,
      notes,
      ...this.traits(),
    };
  }

  /** The update to `system` that stores what play has done to this character. */
  changesToBecome(character: Character): object {
    const moved = this.storedPools.filter((name) => character[name].value !== this.kept[name].value);
    const pools = Object.fromEntries(moved.map((name) => [name, { value: character[name].value }]));
    return { ...pools, ledger: character.ledger, holdings: character.holdings, notes: character.notes };
  }

  protected override async _preCreate(
    data: { prototypeToken?: object },
    options: object,
    user: User,
  ): Promise<false | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { compendiumSource, duplicateSource } = this.parent._stats;
    if (compendiumSource || duplicateSource) return;
    this.parent.updateSource({
      prototypeToken: foundry.utils.mergeObject(this.tokenDefaults(), data.prototypeToken ?? {}),
    });
  }

  protected override async _preUpdate(
    changes: { system?: PoolChanges },
    options: object,
    user: User,
  ): Promise<false | undefined> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    markAsMadeHere(options);
    for (const name of this.storedPools) {
      const change = changes.system?.[name];
      if (change) this.completePoolChange(this.kept[name], change);
    }
  }

  protected completePoolChange(current: Pool, change: Partial<Pool>): void {
    if (typeof change.max === "number" && change.max !== current.max)
      change.value ??= resized(current, change.max).value;
  }
}
