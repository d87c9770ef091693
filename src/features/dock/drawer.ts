// Opening and closing the dock's one drawer.
import { closest } from "../../ui/apps/events";
import { changeDock, dockState, isDrawerOpen, type Drawer } from "./state";

function openerOf({ name, subject }: Drawer): HTMLElement | undefined {
  const openers = document.querySelectorAll<HTMLElement>("#fm-dock [aria-controls=fm-drawer]");
  return [...openers].find(
    ({ dataset }) => (dataset.drawer ?? dataset.click) === name && (dataset.actor ?? "") === subject,
  );
}

export async function openDrawer(name: string, subject = ""): Promise<void> {
  await changeDock({ drawer: { name, subject } });
  document.getElementById("fm-drawer")?.focus();
}

/** The focus goes back to the button that opened it, or it would fall to the page. */
export function closeDrawer(): void {
  const { drawer } = dockState;
  if (!drawer) return;
  if (document.getElementById("fm-drawer")?.matches(":focus-within")) openerOf(drawer)?.focus();
  void changeDock({ drawer: null });
}

export function toggleDrawer(name: string, subject = ""): unknown {
  return isDrawerOpen(name, subject) ? closeDrawer() : openDrawer(name, subject);
}

export function closeDrawerWhenDone(dock: HTMLElement, menu: HTMLElement): void {
  document.addEventListener(
    "pointerdown",
    (event) => {
      if (!closest(event, "#fm-drawer, #fm-dock [aria-controls=fm-drawer]")) closeDrawer();
    },
    { capture: true },
  );
  // Before the button's own handler, so that a window which it opens keeps the focus.
  menu.addEventListener(
    "click",
    (event) => {
      if (closest(event, "button[data-click]:not([data-repeats], .fm-house-box)")) closeDrawer();
    },
    { capture: true },
  );
  dock.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || (!dockState.drawer && !dockState.attacker)) return;
    // Foundry would close every window.
    event.stopPropagation();
    if (dockState.drawer) closeDrawer();
    else void changeDock({ attacker: "" });
  });
}
