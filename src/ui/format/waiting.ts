import { localize } from "../../platform/foundry/localize";
import type { WaitingItem } from "../../rules/model/waiting";

/** A module's rule may have no words for its items. */
export function waitingText({ kind, who }: WaitingItem): string {
  const key = game.i18n.has(`FM.Waiting.${kind}`) ? kind : "other";
  return localize(`Waiting.${key}`, { name: who?.name ?? localize("Dock.theGM") });
}

const MOST_LISTED = 10;

/** For a dialog: the first few lines, and how many more there are. */
export function listedBriefly(lines: readonly string[]): string[] {
  const more = lines.length > MOST_LISTED ? [localize("Dock.more", { count: lines.length - MOST_LISTED })] : [];
  return [...lines.slice(0, MOST_LISTED), ...more];
}
