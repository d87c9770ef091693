// How a house rule looks. It describes its parts, and one template draws them all alike.
import { objection } from "../../platform/objection";
import { table } from "../../platform/table";
import type { HouseCard } from "../../rules/cards/house";
import type { Command } from "../../rules/decide";
import type { HouseSettings, RuleMaker } from "../../rules/house/points";
import type { Outcome } from "../../rules/outcome";
import type { Viewing } from "../../ui/cards/registry";
import type { Draft } from "../../ui/controls";
import type { Tool } from "../../ui/gm-tools";
import type { Places } from "../../ui/house-parts";
import type { Option } from "../../ui/labels";

export type Details = Record<string, unknown>;

/** Pressing it runs the face's control named `act`; without one, it sends the rule's command of that name. */
export interface Press {
  act: string;
  details?: Details;
}

export interface Button extends Press {
  label: string;
  small?: string;
  icon?: string;
  primary?: boolean;
  disabled?: boolean;
  /** For a screen reader, where the label is not enough. */
  spoken?: string;
}

/** A numbered box. Without an `act` it is only for looking at. */
export interface Tickbox extends Partial<Press> {
  label: string;
  spoken: string;
  checked: boolean;
  disabled?: boolean;
}

/** Whatever is given is drawn, in this order. All text is plain text. */
export interface Block {
  heading?: string;
  who?: { name: string; img: string; says?: string };
  /** Milliseconds, as of the server's time `since`; null while it stands still. It ticks with no redraw. */
  countdown?: { label: string; left: number; since: number | null };
  /** From `diceAndTerms`. */
  dice?: object;
  result?: { tone: Outcome; headline: string; lines: string[] };
  text?: string;
  icon?: string;
  facts?: { label: string; text: string }[];
  quote?: { label?: string; text: string };
  boxes?: Tickbox[];
  /** On a sheet in edit mode, saved at `system.house.<key>`. */
  fields?: { key: string; label: string; value?: string; options?: Option[]; long?: boolean }[];
  /** On a card or in the roll panel, kept in the viewer's draft under `key`. */
  choices?: { key: string; label: string; options?: Option[]; ticked?: boolean }[];
  /** What other rules have to show here, from `house.parts`. */
  parts?: object[];
  /** From `extrasView`. */
  extras?: object[];
  /** On a card. What is typed is kept in the draft under `key`. */
  input?: { key: string; label: string; value?: string };
  buttons?: Button[];
  note?: string;
}

export type FaceParts = { [Place in keyof Places]?: (subject: Places[Place]) => Block[] };

export interface HouseFace extends FaceParts {
  /** Its own card. */
  card?(viewing: Viewing<HouseCard>): {
    title: string;
    kicker?: string;
    icon?: string;
    portrait?: string;
    blocks: Block[];
  };
  /** Along the top of the screen. */
  strip?(): Block[];
  controls?: Record<string, (details: Details, draft: Draft) => unknown>;
  tools?: Tool[];
  /** Keys under `FM` whose text is `FM.House.<id>.Words.<key>` while the rule is on. */
  rewords?: string[];
  /** Adds a button beside the rule's switch. It gives its changes to `revise`, and the window saves them. */
  editSettings?(settings: HouseSettings, revise: (changes: HouseSettings) => void): unknown;
}

/** What each file in `rules/` exports. */
export interface HouseModule {
  rule: RuleMaker;
  face: HouseFace;
}

export function isOn(id: string): boolean {
  return table.options.house.some((choice) => choice.id === id);
}

export function commandOf(rule: string, { act, details }: Press): Command {
  return { ...details, type: "house", rule, act };
}

/** Whether the referee would take this from this user now. */
export function mayPress(rule: string, press: Press): boolean {
  return !objection(commandOf(rule, press));
}

/** Only those that would be taken. */
export function offered(rule: string, ...buttons: Button[]): Button[] {
  return buttons.filter((button) => mayPress(rule, button));
}
