import { emitChange } from "../core/changes";
import { button, element } from "../core/dom";
import { users } from "../documents/collections";
import { chatTab } from "./chat-log";
import { combatTab } from "./combat-tracker";
import { compendiumTab, directoryTab, scenesTab } from "./directories";
import { settingsTab } from "./settings-tab";

export interface SidebarTab {
  id: string;
  label: string;
  gmOnly?: boolean;
  /** Fills the tab's panel, once, and arranges to keep it up to date. */
  mount(panel: HTMLElement): void;
  /** What a right click on the tab does. */
  popOut?(): unknown;
}

const TABS: SidebarTab[] = [
  chatTab,
  combatTab,
  directoryTab("actors", "Actors", "Actor"),
  directoryTab("items", "Items", "Item"),
  directoryTab("journal", "Journal", "JournalEntry"),
  compendiumTab,
  scenesTab,
  settingsTab,
];

const tabList = element("nav", { role: "tablist", "aria-label": "Sidebar" });
const toggle = button({ class: "sidebar-toggle", "aria-label": "Sidebar", "aria-expanded": "false" }, () =>
  setExpanded(!sidebar.expanded),
);
/** It starts collapsed on every load, showing only its tabs. */
export const sidebarElement = element(
  "aside",
  { id: "sidebar", class: "collapsed", "aria-label": "Sidebar" },
  element("div", { class: "sidebar-bar" }, tabList, toggle),
);

function setExpanded(expanded: boolean): void {
  if (expanded === sidebar.expanded) return;
  sidebarElement.classList.toggle("collapsed", !expanded);
  toggle.ariaExpanded = String(expanded);
  emitChange("sidebar");
}

function changeTab(id: string): void {
  for (const tab of tabList.children) tab.ariaSelected = String(tab.getAttribute("aria-controls") === id);
  for (const panel of sidebarElement.querySelectorAll<HTMLElement>(".sidebar-tab")) panel.hidden = panel.id !== id;
}

export const sidebar = {
  changeTab,
  get expanded(): boolean {
    return !sidebarElement.classList.contains("collapsed");
  },
  expand: (): void => setExpanded(true),
  collapse: (): void => setExpanded(false),
};

function openTab(id: string): void {
  changeTab(id);
  sidebar.expand();
}

export function mountSidebar(): void {
  for (const { id, label, mount, popOut } of TABS.filter(({ gmOnly }) => !gmOnly || users.current.isGM)) {
    const panel = element("section", { id, class: "sidebar-tab", role: "tabpanel", "aria-label": label });
    const tab = tabList.appendChild(button({ role: "tab", "aria-controls": id }, () => openTab(id), label));
    tab.addEventListener("contextmenu", () => popOut?.());
    sidebarElement.append(panel);
    mount(panel);
  }
  changeTab("chat");
}
