// A world in another format can be read but not changed: what this version wrote would be in the wrong shape.
import { FORMAT } from "../../data/format";
import { isJsonObject } from "../../data/json";
import { SYSTEM_ID } from "../../data/system";
import { warn } from "../../platform/foundry/notifications";
import { joinElection } from "../../platform/referee/election";
import { enqueue } from "../../platform/referee/queue";
import { formatProblem, worldFormat } from "../../platform/world/format";
import { migrateWorld, MIGRATING } from "./migrating";

interface WrittenDocument {
  documentName: string;
  type?: string;
}

/** Moving a token, chatting and the like do not concern this system. */
function isOurs({ documentName, type }: WrittenDocument, changes: unknown): boolean {
  if (documentName === "Actor" || documentName === "Item") return true;
  if (documentName === "ChatMessage") return type !== "base";
  return isJsonObject(changes) && isJsonObject(changes.flags) && SYSTEM_ID in changes.flags;
}

function mayWrite(document: WrittenDocument, changes: unknown, options: unknown): boolean {
  const isMigrating = isJsonObject(options) && MIGRATING in options;
  if (isMigrating || !isOurs(document, changes)) return true;
  warn(formatProblem());
  return false;
}

/** Only the tab that wins the referee election migrates an older world. */
export function lockWorld(): void {
  for (const name of ["Actor", "Item", "ChatMessage", "Scene", "Combat"] as const) {
    Hooks.on(`preCreate${name}`, mayWrite);
    Hooks.on(`preUpdate${name}`, mayWrite);
  }
  ui.notifications.warn(formatProblem(), { permanent: true });
  if (worldFormat() < FORMAT) joinElection(() => void enqueue(migrateWorld));
}
