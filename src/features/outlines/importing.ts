// Every document of an outline has an id that follows from its name, so importing twice makes nothing twice.
import type { Outline } from "../../analysis/outline/model";
import type { ReadOutline } from "../../analysis/outline/read";
import { FOLDER_TYPES, folderData, folderId } from "../../data/outline/documents";
import { create, requireWritten } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { warn } from "../../platform/foundry/notifications";
import { send } from "../../platform/referee";
import { knownClues } from "../../platform/world/prepared";
import { formatProblem } from "../../platform/world/format";
import { confirm } from "../../ui/apps/dialogs";
import { listedBriefly } from "../../ui/format/waiting";
import { importActors } from "./import-actors";
import { importJournal } from "./import-journal";
import { importScenes } from "./import-scenes";
import { documentsMadeBy, type ImportedOutline } from "./made";
import { readAtThisTable, summaryOf } from "./parse";

let isImporting = false;

async function ensureFolders(outline: Outline): Promise<void> {
  const types = FOLDER_TYPES.filter((type) => type !== "Actor" || outline.actors.length > 0);
  for (const data of types.map((type) => folderData(outline, type)))
    if (!game.folders.has(data._id)) requireWritten(await create(Folder.implementation, data, { keepId: true }));
}

async function correctRevealedClues(outline: Outline): Promise<void> {
  const revealed = new Set(knownClues().map(({ clue }) => clue.id));
  const clues = outline.clues.filter(({ id }) => revealed.has(id));
  if (clues.length > 0) await send({ type: "correctClues", clues });
}

function whyNotImportable({ outline, problems }: ReadOutline): string | undefined {
  if (!game.user.isGM) return localize("Refusal.gmOnly");
  if (isImporting) return localize("Outline.busy");
  return formatProblem() || (outline ? undefined : summaryOf({ outline, problems }).problems[0]?.message);
}

/** Gives its scenes in order; or null, having said why. A warning about one line does not stop it. */
export async function importOutline(text: string): Promise<Scene[] | null> {
  const read = readAtThisTable(text);
  const { outline } = read;
  const refusal = whyNotImportable(read);
  if (refusal) warn(refusal);
  if (refusal || !outline) return null;
  isImporting = true;
  try {
    await ensureFolders(outline);
    await importActors(outline);
    await importJournal(outline, text);
    await importScenes(outline);
    await correctRevealedClues(outline);
    return outline.scenes.flatMap(({ id }) => game.scenes.get(id) ?? []);
  } catch (error) {
    console.warn(error);
    warn(localize("Outline.failed"));
    return null;
  } finally {
    isImporting = false;
  }
}

/** It asks first. What was revealed stays in the case file. */
export async function removeOutline({ id, title }: ImportedOutline): Promise<void> {
  const documents = documentsMadeBy(id);
  const lines = [
    localize("Outline.askRemove", { title, count: documents.length }),
    ...listedBriefly(documents.map(({ name }) => name)),
  ];
  if (!(await confirm({ title: localize("Outline.remove", { title }), lines, yes: localize("Clock.removeIt") })))
    return;
  for (const document of documents) await document.delete();
  // Foundry moves whatever else is in a deleted folder up a level.
  for (const type of FOLDER_TYPES) await game.folders.get(folderId(id, type))?.delete();
}
