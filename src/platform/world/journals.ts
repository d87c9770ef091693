import { asFlags } from "../../data/system";
import { create, requireWritten } from "../foundry/documents";

/** Every player can read it. `flag` is how the system finds it again. */
export async function newPublicJournal(name: string, flag: string): Promise<JournalEntry> {
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  return requireWritten(await create(JournalEntry.implementation, { name, ownership, ...asFlags({ [flag]: true }) }));
}

/** For a page that is to come last. */
export function nextSort({ pages }: JournalEntry): number {
  return Math.max(0, ...pages.map(({ sort }) => sort)) + 1;
}
