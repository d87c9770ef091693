// Compares what Foundry has loaded with what this code was built with.
import { documentTypes, packs, version } from "../../../system.json";
import { SYSTEM_ID, systemPath } from "../../data/system";
import { localize } from "../../platform/foundry/localize";
import type { Application } from "../../ui/apps/application-types";
import { listOf } from "../../ui/format/labels";
import { type Check, eventually, fail } from "./check";

const TEMPLATES = Object.keys(import.meta.glob("../../../templates/**/*.hbs")).map((path) =>
  path.replaceAll("../", ""),
);

/** Opens the sheet, and closes it again unless it was already open. */
export async function trySheet(document: { name: string | null; sheet: unknown }): Promise<void> {
  // Whichever sheet Foundry or a module has chosen, it has the members used here.
  const sheet = document.sheet as Application | null;
  const wasOpen = sheet?.rendered;
  try {
    await sheet?.render({ force: true });
    // An Application V1 sheet returns no promise to wait for.
    await eventually(
      () => !!sheet?.rendered,
      () => localize("SelfTest.noSheet", { name: document.name ?? "" }),
    );
  } finally {
    if (!wasOpen) await sheet?.close({ animate: false });
  }
}

function checkManifest(): void {
  if (game.system.version !== version)
    fail(localize("SelfTest.otherVersion", { loaded: game.system.version, version }));
  const types = Object.entries(documentTypes).flatMap(([name, each]) =>
    Object.keys(each).map((type) => `${name}.${type}`),
  );
  const names = types.filter((type) => !foundry.utils.getProperty(game.system.documentTypes, type));
  if (names.length > 0) fail(localize("SelfTest.noTypes", { names: listOf(names) }));
}

async function checkTemplates(): Promise<void> {
  const loads = await Promise.allSettled(
    TEMPLATES.map((path) => foundry.applications.handlebars.loadTemplates([systemPath(path)])),
  );
  const names = TEMPLATES.filter((_, index) => loads[index]?.status === "rejected");
  if (names.length > 0) fail(localize("SelfTest.noTemplates", { names: listOf(names) }));
}

function checkStyles(): void {
  const probe = document.body.appendChild(Object.assign(document.createElement("div"), { className: "fm" }));
  const paper = getComputedStyle(probe).getPropertyValue("--fm-paper");
  probe.remove();
  if (!paper) fail(localize("SelfTest.noStyles"));
}

async function checkPack(name: string): Promise<void> {
  const pack = game.packs.get(`${SYSTEM_ID}.${name}`) ?? fail(localize("SelfTest.noPack"));
  const entries: { name: string | null; sheet: unknown }[] = await pack.getDocuments();
  // Foundry makes an empty database where one is missing.
  if (entries.length < pack.index.size)
    fail(localize("SelfTest.unreadPack", { read: entries.length, count: pack.index.size }));
  await trySheet(entries[0] ?? fail(localize("SelfTest.emptyPack")));
}

export function fileChecks(): Check[] {
  return [
    { label: localize("SelfTest.manifest"), run: checkManifest },
    { label: localize("SelfTest.templates"), run: checkTemplates },
    { label: localize("SelfTest.styles"), run: checkStyles },
    ...packs.map(({ name, label }) => ({
      label: localize("SelfTest.pack", { name: label }),
      run: () => checkPack(name),
    })),
  ];
}
