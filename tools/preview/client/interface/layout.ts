import { LOGINS } from "../../shared/users";
import { instances } from "../applications/application";
import { onChange } from "../core/changes";
import { closest, element } from "../core/dom";
import { addCoreBinding, dispatchKey } from "../core/keybindings";
import { notificationList, notifications } from "../core/notifications";
import { generation, session } from "../core/session";
import { throwOnMissing } from "../core/guards";
import { board, mountBoard } from "./board";
import { chat, chatNotifications } from "./chat-log";
import { combatTracker } from "./combat-tracker";
import { openSheet } from "./directories";
import { hotbar, mountHotbar } from "./hotbar";
import { Players } from "./players";
import { mountSidebar, sidebar, sidebarElement } from "./sidebar";
import { mountTooltip } from "./tooltip";

/** Its members are undefined until the interface is drawn, which is after the setup hook. */
export const ui = throwOnMissing("ui", {
  notifications: undefined,
  chat: undefined,
  combat: undefined,
  players: undefined,
  sidebar: undefined,
  hotbar: undefined,
});

function banner(): HTMLElement {
  const links = LOGINS.map(({ key, id, name }) => {
    const attributes = { href: `?user=${key}`, target: "_blank", "aria-current": String(id === session.userId) };
    return element("a", { ...attributes, "aria-label": `Join as ${name}` }, name.replace(/^Player (?!1)/, ""));
  });
  return element(
    "header",
    { id: "preview-banner" },
    element("strong", {}, `${session.manifest.title}: a preview, not Foundry`),
    element("span", {}, `Imitating V${generation}`),
    element("nav", { "aria-label": "Join as" }, "Join as", ...links),
  );
}

function closeWindows(): void {
  for (const app of instances.values()) if (app.options.window.frame) void app.close();
}

export async function mountInterface(): Promise<void> {
  const players = new Players();
  Object.assign(ui, {
    notifications: throwOnMissing("ui.notifications", notifications),
    chat: throwOnMissing("ui.chat", chat),
    sidebar: throwOnMissing("ui.sidebar", sidebar),
    hotbar: throwOnMissing("ui.hotbar", hotbar),
    combat: combatTracker,
    players,
  });
  const left = element("div", { id: "ui-left" }, element("aside", { id: "players" }));
  document.body.append(board, banner(), left, hotbar.element, sidebarElement, chatNotifications, notificationList);
  for (const mount of [mountBoard, mountSidebar, mountHotbar, mountTooltip]) mount();
  addCoreBinding("dismiss", [{ key: "Escape" }], closeWindows);
  for (const type of ["keydown", "keyup"] as const) addEventListener(type, dispatchKey);
  addEventListener("click", (event) => openSheet(closest(event, "a[data-link]")?.dataset.uuid));
  // Foundry suppresses the browser's own menu everywhere.
  addEventListener("contextmenu", (event) => event.preventDefault());
  onChange(["presence", "User"], () => void players.render());
  await players.render({ force: true });
  await combatTracker.render({ force: true });
}
