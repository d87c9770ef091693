import { journalId } from "../../analysis/outline/read";
import { SYSTEM_ID } from "../../data/system";
import { scenesHaveLevels } from "../../platform/foundry/generations";
import { restoreMap, type SceneSource } from "../../platform/foundry/levels";
import { localize } from "../../platform/foundry/localize";
import { openSheet } from "../../ui/apps/applications";
import { openForm, textIn } from "../../ui/apps/form-window";
import { registerTool } from "../../ui/apps/gm-tools";
import { openInPack } from "../../ui/apps/rulebook";

const PACK = "adventure";

/** The first journal entry of each shipped adventure, which an import keeps. */
function startHere(adventure: string): JournalEntry | undefined {
  return game.journal.get(journalId(adventure, "Start Here"));
}

/** Its first page once it has been imported, and until then the window that imports it. */
function openAdventure(id: string): Promise<void> {
  return startHere(id) ? openSheet(startHere(id)) : openInPack(PACK, id);
}

async function chooseAdventure(): Promise<void> {
  const documents = (await game.packs.get(`${SYSTEM_ID}.${PACK}`)?.getDocuments()) ?? [];
  // Foundry's types cannot tell that this compendium holds adventures.
  const adventures = (documents as Adventure[]).map(({ id, name, img, caption }) => ({
    id: id ?? "",
    name,
    img,
    caption,
  }));
  const view = { adventures: adventures.sort((one, other) => (one.id < other.id ? -1 : 1)) };
  await openForm({
    title: localize("Tool.adventure"),
    width: 560,
    fields: { template: "adventure/choice", view },
    submitLabel: localize("Adventure.open"),
    submit: (values) => openAdventure(textIn(values, "adventure")).then(() => true),
  });
}

export function registerAdventure(): void {
  registerTool({ id: "adventure", icon: "zone", use: chooseAdventure });
  // It is not known whether V14 makes a Level for a V13 scene inside an Adventure.
  Hooks.on("preImportAdventure", (_adventure, _options, toCreate, toUpdate) => {
    // Foundry's types are V13's, and know nothing of levels.
    const scenes = [...(toCreate.Scene ?? []), ...(toUpdate.Scene ?? [])] as unknown as SceneSource[];
    if (scenesHaveLevels()) scenes.forEach(restoreMap);
  });
  Hooks.on("importAdventure", ({ id, pack }) => {
    if (pack === `${SYSTEM_ID}.${PACK}`) void openSheet(startHere(id ?? ""));
  });
}
