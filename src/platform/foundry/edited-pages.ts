// Whether someone has edited a journal page since this system wrote it.
import { stableId } from "../../analysis/stable-id";
import { flagOf } from "./documents";

/** Of the words alone, because Foundry's server and its editor both rewrite markup. */
export function fingerprintOf(html: string): string {
  return stableId(html.replace(/<[^>]*>|&#?\w+;|[^\p{L}\p{N}<&]+/gu, "").replace(/[<&]/g, ""));
}

export function isEdited(page: JournalEntryPage): boolean {
  return flagOf<{ words: string }>(page, "written")?.words !== fingerprintOf(page.text.content ?? "");
}
