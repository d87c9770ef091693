// On V14 a window can be detached into a browser window of its own. What is opened from there must open there too.
import type { Application, RenderOptions } from "./application-types";
import { keepClear } from "./placement";

interface Openable extends Pick<Application, "element" | "rendered" | "setPosition"> {
  render(options: RenderOptions): Promise<unknown>;
}

/** The window of ours that was last clicked or typed in, until the user acts elsewhere on the main page. */
let inUse: Application | undefined;

const USES = ["pointerdown", "keydown"];

export function watchMainPage(): void {
  for (const type of USES) document.addEventListener(type, () => (inUse = undefined), { capture: true });
}

export function watchUseOf(window: Application): void {
  for (const type of USES) window.element.addEventListener(type, () => (inUse = window), { capture: true });
}

/** Opens a window on the page where the user is working. */
export async function openWindow(window: Openable, options: RenderOptions = {}): Promise<void> {
  const detached = inUse !== window && inUse?.rendered && inUse.element.ownerDocument !== document ? inUse : undefined;
  const wasOpen = window.rendered;
  await (detached ? detached.renderChild(window, options) : window.render({ ...options, force: true }));
  // A journal is not one of our windows, and may have a sheet of the older kind.
  if (!wasOpen && window.rendered && window.element instanceof HTMLElement) keepClear(window);
}

/** The main page, and those of any detached windows. */
export function everyPage(): Document[] {
  const pages = [...foundry.applications.instances.values()].flatMap(({ element }) => element?.ownerDocument ?? []);
  return [...new Set([document, ...pages])];
}
