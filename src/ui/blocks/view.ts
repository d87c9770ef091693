// Where a house rule can show itself.
import type { RuleDefinition } from "../../rules/engine/hooks";
import type { HouseCard, RollCard } from "../../rules/model/card";
import type { Character, CharacterRef, Knack } from "../../rules/model/character";
import type { Fight } from "../../rules/model/fight";
import type { RuleSettings, TableOptions } from "../../rules/model/options";
import type { PoolName } from "../../rules/model/pool";
import type { Action, RollResult, TargetResponse } from "../../rules/model/roll";
import type { WaitingItem } from "../../rules/model/waiting";
import type { Draft, Tool } from "../apps/control-types";
import type { RulesPage } from "../apps/rulebook";
import type { BriefView } from "../cards/partials";
import type { ShownCard } from "../cards/registry";
import type { Block, Button } from "./block";

interface OnSheet {
  character: Character;
  editing: boolean;
  /** This user may change the sheet, and it is not in a compendium. */
  playable: boolean;
}

/** The places where a rule can add blocks, each with the argument that the rule's view is given. */
export interface Places {
  /** Under a sheet's pools. */
  vitals: OnSheet;
  /** Under a sheet's skills. */
  skills: OnSheet;
  /** Above a sheet's notes. */
  notes: OnSheet;
  /** In place of a pool's pips. */
  pool: OnSheet & { pool: PoolName };
  /** In place of both pools, for a character who has `tracks`. */
  pools: OnSheet;
  /** In a Knack's form. Its fields are saved in the Knack's `house`. */
  knackFields: { knack: Omit<Knack, "id" | "name" | "casting"> };
  /**
   * Before the dice: in the panel, and beside a card's buttons. `response` is set for a target who responds to a roll.
   * `skills` are those that may be rolled from there, and `targets` whom the panel is aimed at.
   */
  choices: {
    draft: Draft;
    roller: Character;
    action: Action;
    response?: TargetResponse;
    skills: readonly string[];
    targets?: readonly string[];
  };
  /** Under one character's dice on a roll's card. */
  dice: ShownCard<RollCard> & { who: CharacterRef; roll: RollResult };
  /** Under one target's result. The viewer may be a defender who cannot see the attack. */
  response: ShownCard<RollCard> & { response: TargetResponse };
  /** At the foot of a roll's card. */
  roll: ShownCard<RollCard>;
  /** In a character's row of the tracker. */
  row: { fight: Fight; character: Character };
  /** In the dock, for a waiting item that is on no card. */
  waiting: { item: WaitingItem };
  /** For an add-on game: in the dock's bar, beside the character that this user plays. Keep it to a line. */
  dock: { character: Character };
  /** For an add-on game: in the drawer that opens from there. */
  drawer: { character: Character };
}

/** Where a rule can add buttons to a row of the system's own. */
export interface ButtonPlaces {
  /** Beside a sheet's Full defense. */
  sheetButtons: OnSheet;
  /** Beside a tracker row's End turn. */
  rowButtons: Places["row"];
}

export type PlaceViews = { [Place in keyof Places]?: (subject: Places[Place]) => Block[] };
export type ButtonViews = { [Place in keyof ButtonPlaces]?: (subject: ButtonPlaces[Place]) => Button[] };

export interface HouseCardView {
  title: string;
  /** The small line above the title. */
  kicker?: string;
  icon?: string;
  portrait?: string;
  /** What it says when it is folded, and in the dock. */
  brief?: BriefView;
  blocks: Block[];
}

export interface RoundView {
  /** Whose turn it is. */
  turn: string;
  /** Who is listed as yet to act. */
  waiting: Character[];
  /** Shown to someone who presses Foundry's Next Turn. */
  hint: string;
}

/** Every member is optional. Except for `init`, a view is used only while its rule is on, or on a card made under it. */
export interface HouseRuleView extends PlaceViews, ButtonViews {
  /** Runs once, when the rule is registered. */
  init?(): unknown;
  /** Draws the rule's own card. */
  card?(shown: ShownCard<HouseCard>): HouseCardView;
  /** Draws it for someone from whom it is hidden. */
  hiddenCard?(shown: ShownCard<HouseCard>): HouseCardView;
  /** In the dock, for as long as the rule has something to show. Keep it to a line. */
  strip?(): Block[];
  /** For a turn order whose own buttons advance the round. It replaces the Next round button. */
  round?(fight: Fight): RoundView;
  /** Lines for the printed rules card. */
  printedRules?(): { term: string; text: string }[];
  /** Runs in place of the rule's command of the same name, as when a button must ask something first. */
  controls?: Record<string, (details: never, draft: Draft) => unknown>;
  /** Buttons among the GM's tools. */
  tools?: Tool[];
  /** Keys under `FM`, or starting with `TYPES.`, whose text is `FM.House.<id>.Words.<key>` while the rule is on. */
  rewords?: string[] | ((options: TableOptions) => string[]);
  /** The UUIDs of journal pages to open in place of the manual's own. */
  rulesPages?: Partial<Record<RulesPage, string>>;
  /** What the fields that the rule has added to a Knack mean, in a line. */
  knackTerms?(knack: Pick<Knack, "shape" | "skill" | "house">): string;
  /** Adds a button beside the rule's switch. Pass changes to `revise`; the House rules window saves them. */
  editSettings?(settings: RuleSettings, revise: (changes: RuleSettings) => void): unknown;
}

/** What `registerHouseRule` takes. */
export interface HouseRuleDefinition extends RuleDefinition {
  view?: HouseRuleView;
}
