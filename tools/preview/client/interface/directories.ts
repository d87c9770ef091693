import { asData, type Data } from "../../shared/objects";
import { DialogV2 } from "../applications/dialog";
import { onChange } from "../core/changes";
import { getDocumentClass } from "../core/config";
import { acceptDrops, button, element, getDragEventData, makeDraggable, select } from "../core/dom";
import { i18n } from "../core/i18n";
import { scenes, users, worldCollection } from "../documents/collections";
import { type Pack, packs } from "../documents/compendium";
import type { Document } from "../documents/document";
import type { Scene } from "../documents/scene";
import { fromUuid } from "../documents/uuid";
import { worldDocumentFor } from "./importing";
import type { SidebarTab } from "./sidebar";

export async function openSheet(uuid: unknown): Promise<void> {
  const found = await fromUuid(uuid);
  if (found?.documentName === "JournalEntryPage") await found.parent?.sheet?.render({ force: true, pageId: found.id });
  else await found?.sheet?.render({ force: true });
}

function entryRow(type: string, { name, img, uuid }: Data, ...extras: (HTMLElement | false)[]): HTMLElement {
  const picture = typeof img === "string" && element("img", { src: img, alt: "", draggable: "false" });
  const opener = button({ class: "entry-name" }, () => openSheet(uuid), String(name));
  const row = element("li", { class: "directory-item", "data-uuid": String(uuid) }, picture, opener, ...extras);
  makeDraggable(row, () => ({ type, uuid }));
  return row;
}

function byName(left: { name?: unknown }, right: { name?: unknown }): number {
  return String(left.name).localeCompare(String(right.name));
}

function bySort(left: Document, right: Document): number {
  return Number(left._source.sort) - Number(right._source.sort);
}

function deleteButton(document: Document): HTMLElement | false {
  const remove = async (): Promise<void> => {
    const content = element("p", {}, `Delete ${document.name} for good?`).outerHTML;
    if (await DialogV2.confirm({ window: { title: `Delete ${document.documentName}` }, content }))
      await document.delete();
  };
  return users.current.isGM && button({ class: "entry-control", "aria-label": `Delete ${document.name}` }, remove, "×");
}

async function askToCreate(documentName: string, defaults: Data): Promise<void> {
  const DocumentClass = getDocumentClass(documentName);
  const types = DocumentClass.TYPES.slice(1).map((type) => [type, i18n.localize(`TYPES.${documentName}.${type}`)]);
  const { innerHTML: content } = element(
    "div",
    {},
    element("label", {}, "Name", element("input", { name: "name", type: "text", autofocus: true })),
    types.length > 0 && element("label", {}, "Type", select("type", Object.fromEntries(types))),
  );
  const answer = await DialogV2.input({
    window: { title: `Create ${documentName}` },
    content,
    ok: { label: "Create" },
  });
  if (!answer) return;
  const name = String(asData(answer).name).trim() || `New ${documentName}`;
  await DocumentClass.create({ ...defaults, ...asData(answer), name }, { renderSheet: true });
}

function mountDirectory(
  panel: HTMLElement,
  documentName: string,
  rows: () => HTMLElement[],
  defaults: Data = {},
): void {
  const list = element("ol", { class: "directory-list" });
  const redraw = (): void => list.replaceChildren(...rows());
  if (users.current.isGM) panel.append(button({}, () => askToCreate(documentName, defaults), `Create ${documentName}`));
  panel.append(list);
  onChange([documentName], redraw);
  redraw();
}

/** A tab that lists the world's documents of one kind, and imports those dropped on it. */
export function directoryTab(id: string, label: string, documentName: string): SidebarTab {
  const row = (document: Document): HTMLElement =>
    entryRow(documentName, { name: document.name, img: document.img, uuid: document.uuid }, deleteButton(document));
  return {
    id,
    label,
    mount(panel) {
      const collection = worldCollection(documentName);
      mountDirectory(panel, documentName, () =>
        collection
          .filter(({ visible }) => visible)
          .sort(byName)
          .map(row),
      );
      acceptDrops(panel, (event) => {
        const { type, uuid } = getDragEventData(event);
        if (type === documentName && users.current.isGM) void worldDocumentFor(uuid);
      });
    },
  };
}

function sceneRow(scene: Scene): HTMLElement {
  return element(
    "li",
    { class: "directory-item" },
    button({ class: "entry-name", "aria-current": String(scene.isView) }, () => scene.view(), scene.name),
    button(
      { class: "entry-control", disabled: scene.active },
      () => scene.activate(),
      scene.active ? "Active" : "Activate",
    ),
    deleteButton(scene),
  );
}

export const scenesTab: SidebarTab = {
  id: "scenes",
  label: "Scenes",
  gmOnly: true,
  mount: (panel) =>
    mountDirectory(panel, "Scene", () => scenes.contents.sort(bySort).map(sceneRow), {
      width: 1060,
      height: 760,
      grid: { size: 80 },
    }),
};

function packSection(pack: Pack): HTMLElement {
  const rows = pack.index.contents.sort(byName).map((entry) => entryRow(pack.documentName, entry));
  const list = element("ol", { class: "directory-list" }, ...rows);
  return element("details", { open: true, "data-pack": pack.metadata.name }, element("summary", {}, pack.title), list);
}

export const compendiumTab: SidebarTab = {
  id: "compendium",
  label: "Compendiums",
  mount: (panel) => panel.append(...packs.filter(({ visible }) => visible).map(packSection)),
};
