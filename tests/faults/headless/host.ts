// The preview's client, started as its main.ts starts it, but with no interface drawn.
import { viewScene } from "../../../tools/preview/client/core/canvas";
import { connect, followWorld } from "../../../tools/preview/client/core/connection";
import { Hooks } from "../../../tools/preview/client/core/hooks";
import { loadLanguage } from "../../../tools/preview/client/core/i18n";
import { notifications } from "../../../tools/preview/client/core/notifications";
import { session, startSession } from "../../../tools/preview/client/core/session";
import { registerCoreSettings } from "../../../tools/preview/client/core/settings";
import { registerWorldTime } from "../../../tools/preview/client/core/world-time";
import { scenes } from "../../../tools/preview/client/documents/collections";
import { Combat } from "../../../tools/preview/client/documents/combat";
import { buildWorld, receiveWorldEvent } from "../../../tools/preview/client/documents/incoming";
import { exposePackages, installGlobals } from "../../../tools/preview/client/globals";
import { ui } from "../../../tools/preview/client/interface/layout";

// The preview deletes a token's combatants without awaiting, so an injected failure would be an unhandled rejection.
// The system itself deletes no combatants in these tests.
const { deleteEmbeddedDocuments } = Combat.prototype;
Combat.prototype.deleteEmbeddedDocuments = function (...details) {
  return deleteEmbeddedDocuments.apply(this, details).catch(() => []);
};

export async function boot(login: string, loadSystem: () => void): Promise<void> {
  for (const level of Object.keys(notifications)) notifications[level] = () => undefined;
  installGlobals();
  registerCoreSettings();
  registerWorldTime();
  startSession(await connect(login));
  exposePackages();
  loadSystem();
  Hooks.callAll("init");

  await loadLanguage();
  session.phase = "i18nInit";
  Hooks.callAll("i18nInit");
  session.phase = "documents";
  buildWorld();
  session.phase = "setup";
  Hooks.callAll("setup");

  session.phase = "interface";
  Object.assign(ui, { notifications });
  viewScene(scenes.active);
  followWorld(receiveWorldEvent);
  session.phase = "ready";
  Hooks.callAll("ready");
}
