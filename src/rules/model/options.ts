export type RuleSettings = Record<string, unknown>;

/** A house rule that is switched on. */
export interface ActiveRule {
  id: string;
  settings: RuleSettings;
}

/** The switches that change the rules. A card stores the ones that it was made under. */
export interface TableOptions {
  /** No Setup expiry within a scene, no teamwork cap, no reach warnings, and full recovery between scenes. */
  firstSession: boolean;
  /** Players may aim one attack at several targets. The GM always may. */
  manyTargets: boolean;
  /** The house rules that are on, in the order in which they apply. */
  house: ActiveRule[];
  /** A rule with a world setting of its own is not in `house`: it is true or false under its id. */
  [ruleId: string]: boolean | ActiveRule[];
}

/** The options of a new world. */
export const PLAIN_OPTIONS: TableOptions = { firstSession: false, manyTargets: false, house: [] };
