import { ruleSwitches } from "../../data/settings/table-options";
import { localize } from "../../platform/foundry/localize";
import { warnUntilDismissed } from "../../platform/foundry/notifications";
import { missingRules } from "../../rules/engine/registry";

/** The rules that are switched on but not registered. They stay on, in case their module is enabled again. */
export function missingSwitchedRules(): string[] {
  return missingRules(ruleSwitches.get().rules.filter(({ on }) => on));
}

export function warnOfMissingRules(): void {
  if (!game.user.isGM) return;
  for (const rule of missingSwitchedRules()) warnUntilDismissed(localize("House.Missing.notice", { rule }));
}
