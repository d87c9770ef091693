import { localize } from "../../platform/foundry/localize";
import { everyPage } from "../../ui/apps/opening";
import { labelOf, type Link, parseLink } from "./parse";

const ICONS: Record<Link["kind"], string> = {
  ask: "dice",
  pressure: "resolve",
  chip: "chip",
  clock: "clock",
  unreadable: "warning",
};

/** The link's source is stored in `data-written` and parsed again on each click. Foundry itself uses `data-link`. */
function labeled(button: HTMLElement, source: string): HTMLElement {
  const link = parseLink(source);
  const icon = Object.assign(document.createElement("span"), {
    className: `fm-icon fm-icon-${ICONS[link.kind]}`,
    ariaHidden: "true",
  });
  Object.assign(button.dataset, { click: "follow", written: source, tooltipText: localize(`Link.hint.${link.kind}`) });
  button.replaceChildren(icon, labelOf(link));
  return button;
}

export function buttonFor(source: string): HTMLElement {
  return labeled(
    Object.assign(document.createElement("a"), { className: "fm fm-link", role: "button", tabIndex: 0 }),
    source,
  );
}

/** House rules rename skills and difficulties. */
export function relabelButtons(): void {
  const buttons = everyPage().flatMap((page) => [...page.querySelectorAll<HTMLElement>(".fm-link[data-written]")]);
  for (const button of buttons) {
    labeled(button, button.dataset.written ?? "");
  }
}
