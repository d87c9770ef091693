// Some rules can also be ticked in Foundry's ordinary settings, where nothing checks that they go together.
import { optionSettings } from "../../data/settings/table-options";
import { SYSTEM_ID } from "../../data/system";
import { localize } from "../../platform/foundry/localize";
import { warnUntilDismissed } from "../../platform/foundry/notifications";
import { ruleName } from "../../ui/blocks/registry";
import { conflictsIn, storedDraft } from "./switch-draft";

async function switchBackOff({ key: fullKey }: { key: string }, ...rest: unknown[]): Promise<void> {
  const key = fullKey.replace(`${SYSTEM_ID}.`, "");
  const setting = optionSettings.get(key);
  // The user's id is every hook's last argument.
  if (!setting?.get() || rest.at(-1) !== game.user.id) return;
  const conflict = conflictsIn(storedDraft()).find(({ one, other }) => one === key || other === key);
  if (!conflict) return;
  warnUntilDismissed(`${localize("House.leftOff", { name: ruleName(key) })} ${conflict.text}`);
  await setting.set(false);
}

export function refuseClashingSettings(): void {
  Hooks.on("createSetting", switchBackOff);
  Hooks.on("updateSetting", switchBackOff);
}
