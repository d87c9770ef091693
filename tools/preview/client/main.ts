import "./styles/index.css";
import { DOCUMENT_TYPES } from "../shared/document-types";
import { messageOf } from "../shared/objects";
import { LOGINS } from "../shared/users";
import { registeredSheets } from "./applications/sheet-registry";
import { track, whenIdle } from "./core/activity";
import { viewScene } from "./core/canvas";
import { CONFIG, documentConfig } from "./core/config";
import { connect, followWorld, traffic } from "./core/connection";
import { element } from "./core/dom";
import { Hooks } from "./core/hooks";
import { i18n, loadLanguage, localizeLabel } from "./core/i18n";
import { keybindings } from "./core/keybindings";
import { loadPackages } from "./core/packages";
import { session, startSession } from "./core/session";
import { applyTheme, registerCoreSettings } from "./core/settings";
import { refuse } from "./core/strict";
import { localizeModel } from "./data/model";
import { scenes } from "./documents/collections";
import { Pack, packs } from "./documents/compendium";
import { buildWorld, receiveWorldEvent } from "./documents/incoming";
import { exposePackages, installGlobals } from "./globals";
import { mountInterface } from "./interface/layout";
import { seedWorld } from "./seed";

/** Foundry would show these faults later, in a menu or a dialog that the preview does not have. */
function checkRegistrations(): void {
  for (const documentName of Object.keys(DOCUMENT_TYPES)) {
    const { dataModels, typeLabels, documentClass } = documentConfig(documentName);
    for (const [type, model] of Object.entries(dataModels)) {
      if (!documentClass.TYPES.includes(type)) {
        refuse(`The ${documentName} sub-type "${type}" is not in the manifest's documentTypes.`);
      }
      typeLabels[type] ??= `TYPES.${documentName}.${type}`;
      if (documentName === "Actor" || documentName === "Item") i18n.localize(typeLabels[type]);
      localizeModel(model);
    }
  }
  for (const { name } of CONFIG.statusEffects) localizeLabel(name);
  for (const { label = "" } of registeredSheets) localizeLabel(label);
  for (const { name, hint = "" } of keybindings.actions.values()) [name, hint].forEach(localizeLabel);
}

async function boot(): Promise<void> {
  installGlobals();
  registerCoreSettings();
  applyTheme();
  const login = new URLSearchParams(location.search).get("user") ?? "gm";
  const logins = LOGINS.map(({ key }) => key);
  if (!logins.includes(login)) throw new Error(`There is no user "${login}". Choose one of ${logins.join(", ")}.`);
  const welcome = await connect(login);
  startSession(welcome);
  exposePackages();
  await loadPackages();
  Hooks.callAll("init");

  await loadLanguage();
  session.phase = "i18nInit";
  checkRegistrations();
  Hooks.callAll("i18nInit");

  session.phase = "documents";
  for (const metadata of welcome.manifest.packs ?? []) {
    const pack = new Pack(metadata, welcome.packs[metadata.name] ?? []);
    packs.set(pack.collection, pack);
  }
  buildWorld();
  session.phase = "setup";
  Hooks.callAll("setup");

  session.phase = "interface";
  await mountInterface();
  viewScene(scenes.active);
  followWorld(receiveWorldEvent);
  session.phase = "ready";
  Hooks.callAll("ready");

  if (welcome.seed) {
    await seedWorld();
    location.reload();
  } else {
    document.body.dataset.state = "ready";
  }
}

/** What the test driver asks of a tab. Systems have no business with it. */
Reflect.set(globalThis, "previewTab", { track, whenIdle, status: () => ({ id: session.tabId, ...traffic }) });

boot().catch((error: unknown) => {
  document.body.dataset.state = "failed";
  document.body.replaceChildren(element("p", { role: "alert", class: "boot-failure" }, messageOf(error)));
  reportError(error);
});
