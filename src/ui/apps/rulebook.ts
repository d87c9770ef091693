// The rules compendium, which sheets and cards link to with the `fm-rules` partial.
import { SYSTEM_ID } from "../../data/system";
import { localize } from "../../platform/foundry/localize";
import { warn } from "../../platform/foundry/notifications";

const BOOK = "fmRulesBook00000";
const ID_LENGTH = 16;

/** Each is a page of the book, whose id is "fmPage" and this, padded with zeros. */
export type RulesPage =
  | "Rolling"
  | "Skills"
  | "Actions"
  | "Setups"
  | "Teamwork"
  | "Attacks"
  | "Chips"
  | "Knacks"
  | "Pools"
  | "Zones"
  | "Turns"
  | "Opposition"
  | "Options";

export async function openInPack(pack: string, id: string | undefined, options: object = {}): Promise<void> {
  const compendium = game.packs.get(`${SYSTEM_ID}.${pack}`);
  const document: { sheet?: unknown } | null | undefined = await compendium?.getDocument(
    id ?? compendium.index.contents[0]?._id ?? "",
  );
  // Whichever sheet Foundry or a module has chosen for it, it is a window that renders.
  const sheet = document?.sheet as { render(options: object): unknown } | undefined;
  if (sheet) await sheet.render({ force: true, ...options });
  else warn(localize("Refusal.packMissing"));
}

export function openRules(page: string): Promise<void> {
  return openInPack("rules", BOOK, { pageId: `fmPage${page}`.padEnd(ID_LENGTH, "0") });
}
