// What a house rule can put on the screen. It returns these descriptions, and one template draws them all alike.
import type { Press } from "../../rules/model/command";
import type { Outcome } from "../../rules/model/roll";
import type { SelectOption } from "../apps/control-types";

export type Details = Record<string, unknown>;

export type { Press };

/** Pressing it runs the view's control named `act`; without one, it sends the rule's command of that name. */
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
  fields?: { key: string; label: string; value?: string; options?: SelectOption[]; long?: boolean }[];
  /** On a card or in the roll panel, kept in the viewer's draft under `key`. */
  choices?: { key: string; label: string; options?: SelectOption[]; ticked?: boolean }[];
  /** What other rules have to show here, from `blocksFor`. */
  parts?: object[];
  /** From `extrasView`. */
  extras?: object[];
  /** On a card. What is typed is kept in the draft under `key`. */
  input?: { key: string; label: string; value?: string };
  buttons?: Button[];
  note?: string;
}
