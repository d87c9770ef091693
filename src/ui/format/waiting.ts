import { localize } from "../../platform/foundry/localize";
import type { WaitingItem } from "../../rules/model/waiting";

/** A module's rule may have no words for its items. */
export function waitingText({ kind, who }: WaitingItem): string {
  const key = game.i18n.has(`FM.Waiting.${kind}`) ? kind : "other";
  return localize(`Waiting.${key}`, { name: who?.name ?? localize("Dock.theGM") });
}
