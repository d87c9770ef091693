import { NO_HISTORY } from "../../rules/model/character";
import { isJsonObject, type JsonObject } from "../json";

/**
 * The changes to a character's `system` for a copy of it. Setups, concessions and the like name the scenes and cards of
 * the place that they came from, and would mean something else here.
 */
export function playLeftBehind({ notes }: JsonObject): JsonObject {
  const lasting = Array.isArray(notes) && { notes: notes.filter((note) => isJsonObject(note) && note.scene === null) };
  return { ledger: [], holdings: [], history: structuredClone(NO_HISTORY), ...lasting };
}
