import { registerWorldTime } from "./core/world-time";
import "./styles/index.css";
import { messageOf } from "../shared/objects";
import { GAMEMASTER, LOGINS } from "../shared/users";
import { track, whenIdle } from "./core/activity";
import { viewScene } from "./core/canvas";
import { confirmSeeded, connect, disconnect, followWorld, traffic } from "./core/connection";
import { element } from "./core/dom";
import { Hooks } from "./core/hooks";
import { loadLanguage } from "./core/i18n";
import { loadPackages } from "./core/packages";
import { session, startSession } from "./core/session";
import { applyTheme, registerCoreSettings } from "./core/settings";
import { scenes } from "./documents/collections";
import { addShippedPacks } from "./documents/compendium";
import { buildWorld, receiveWorldEvent } from "./documents/incoming";
import { exposePackages, installGlobals } from "./globals";
import { mountInterface } from "./interface/layout";
import { checkRegistrations } from "./registrations";
import { seedWorld } from "./seed";
import { isFramed, joinShell, prepareFrame } from "./shell/framed-seat";
import { mountShell } from "./shell/shell";

async function boot(login: string): Promise<void> {
  if (isFramed()) prepareFrame(login);
  installGlobals();
  registerCoreSettings();
  registerWorldTime();
  applyTheme();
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
  addShippedPacks(welcome.packs);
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
    await confirmSeeded();
    if (login !== GAMEMASTER.key) return location.reload();
  }
  document.body.dataset.state = "ready";
  if (isFramed()) await joinShell();
}

function showFailure(error: unknown): void {
  // Other tabs may be waiting for this one to set up the demonstration.
  disconnect();
  document.body.dataset.state = "failed";
  document.body.replaceChildren(element("p", { role: "alert", class: "boot-failure" }, messageOf(error)));
  reportError(error);
}

/** For the test driver only. A system must not use it. */
Reflect.set(globalThis, "previewTab", { track, whenIdle, status: () => ({ id: session.tabId, ...traffic }) });

const login = new URLSearchParams(location.search).get("user");
if (login === null) mountShell();
else boot(login).catch(showFailure);
