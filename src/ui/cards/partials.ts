// The contexts of the templates that several types of card share.
import type { SelectOption } from "../apps/control-types";
import type { DiceAndTermsView } from "../format/dice";

/** For the `fm-card-head` partial. The icon is shown where there is no portrait. */
export interface CardHeadView {
  title: string;
  /** The small line above the title. */
  kicker?: string;
  portrait?: string | false;
  icon?: string;
  brief?: BriefView;
}

/** What a folded card shows after its title, in place of its `quote`. */
export interface BriefView {
  text: string;
  tone?: string;
  /** The roller's, and then any one opponent's. */
  totals?: { total: string; dice: DiceAndTermsView["dice"] | false }[];
}

/** For the `fm-compose` partial: a text field and the button that sends it. */
export interface ComposeView {
  /** The field's key in the card's draft. */
  key: string;
  /** The name of the button's handler. */
  control: string;
  text: string | undefined;
  label: string;
  button: string;
  long?: boolean;
  suggestions?: SelectOption[];
}

/** For the `actions/plain` template. */
export interface PlainCardView extends CardHeadView {
  note?: string;
  quote?: string;
  quoteLabel?: string;
  compose?: ComposeView | false;
  button?: { control: string; label: string } | false;
  /** False hides the stamp on an undone card. */
  undone?: false;
}

/** For `CardView.text`, where the view does not depend on the viewer. */
export function plainText({ kicker, title, note, quote }: PlainCardView): string[] {
  return [[kicker, title].filter(Boolean).join(": "), quote ?? note ?? ""];
}
