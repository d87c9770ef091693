import { instances } from "../applications/application";
import { onChange } from "../core/changes";
import { closest, element } from "../core/dom";
import { addCoreBinding, dispatchKey } from "../core/keybindings";
import { notificationList, notifications } from "../core/notifications";
import { throwOnMissing } from "../core/guards";
import { keepMapFitted, refit } from "../map/view";
import { isFramed } from "../shell/framed-seat";
import { board, mountBoard } from "./board";
import { chat, chatNotifications } from "./chat-log";
import { combatTracker } from "./combat-tracker";
import { openSheet } from "./directories";
import { hotbar, mountHotbar } from "./hotbar";
import { Players } from "./players";
import { previewNote } from "./preview-note";
import { bindMapKeys, sceneControls } from "./scene-controls";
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
  // Around a framed seat, the page itself says that this is not Foundry.
  const note = !isFramed() && previewNote();
  const left = element("div", { id: "ui-left" }, note, sceneControls, element("aside", { id: "players" }));
  document.body.append(board, left, hotbar.element, sidebarElement, chatNotifications, notificationList);
  for (const mount of [mountBoard, mountSidebar, mountHotbar, mountTooltip, bindMapKeys]) mount();
  addCoreBinding("dismiss", [{ key: "Escape" }], closeWindows);
  for (const type of ["keydown", "keyup"] as const) addEventListener(type, dispatchKey);
  addEventListener("click", (event) => openSheet(closest(event, "a[data-link]")?.dataset.uuid));
  // Foundry suppresses the browser's own menu everywhere.
  addEventListener("contextmenu", (event) => event.preventDefault());
  onChange(["presence", "User"], () => void players.render().then(refit));
  await players.render({ force: true });
  await combatTracker.render({ force: true });
  keepMapFitted();
}
