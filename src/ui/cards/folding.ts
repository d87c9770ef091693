// A card that is finished, and no longer the latest, folds to a line or two.
import { untilChange } from "../../platform/world/changes";
import { table } from "../../platform/world/table";
import { waitingList } from "../../rules/waiting/list";
import { isLatest } from "./latest";
import { isLogAtBottom } from "./log-scroll";

/** "current" cannot be folded; "opened" has been unfolded by hand. */
export type Fold = "current" | "folded" | "opened";

const opened = new Set<string>();

function isWaiting(id: string): boolean {
  return untilChange(
    table,
    "waitingIds",
    () => new Set(waitingList(table).flatMap(({ card, optional }) => (optional ? [] : card))),
  ).has(id);
}

/** Folding it now would move what the user is reading or about to click. */
function isInUse(element: HTMLElement): boolean {
  return element.isConnected && (element.matches(":hover, :focus-within") || !isLogAtBottom());
}

/** `before` is how this copy of the card is drawn now. */
export function foldOf(id: string, element: HTMLElement, before: Fold | undefined): Fold {
  if (isLatest(id) || isWaiting(id) || (before === "current" && isInUse(element))) return "current";
  return opened.has(id) ? "opened" : "folded";
}

export function toggleFold(id: string): void {
  if (!opened.delete(id)) opened.add(id);
}
