// A user can have two tabs open, so the user id in a hook does not say which tab made an update. A tag in the update's
// options does.
import { isJsonObject, type JsonObject } from "./json";
import { SYSTEM_ID } from "./system";

let thisTab: string | undefined;

/** Options that no tab takes for its own, so that no hook syncs statuses. The caller syncs them itself. */
export function withoutOrigin(): JsonObject {
  return { [SYSTEM_ID]: "" };
}

export function tagWithThisTab(options: JsonObject): void {
  if (SYSTEM_ID in options) return;
  thisTab ??= foundry.utils.randomID();
  options[SYSTEM_ID] = thisTab;
}

export function isFromThisTab(options: unknown): boolean {
  return isJsonObject(options) && SYSTEM_ID in options && options[SYSTEM_ID] === thisTab;
}

export function hasNoOrigin(options: unknown): boolean {
  return isJsonObject(options) && options[SYSTEM_ID] === "";
}
