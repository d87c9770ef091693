import type { JsonObject } from "./json";

export const SYSTEM_ID = "field-manual-1931";

/** A shipped file's address, as Foundry serves it. */
export function systemPath(path: string): string {
  return `systems/${SYSTEM_ID}/${path}`;
}

export function asFlags(values: JsonObject): { flags: JsonObject } {
  return { flags: { [SYSTEM_ID]: values } };
}

/** Each of the system's portraits has a round token. Any other picture is its own. */
export function tokenImageOf(portrait: string): string {
  return portrait.replace(systemPath("assets/portraits/"), systemPath("assets/tokens/"));
}
