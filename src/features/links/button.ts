import { inForce } from "../../data/in-force";
import { onTableChange } from "../../platform/table";
import { say } from "../../platform/words";
import { labelOf, type Link, readLink } from "./reading";

const ICONS: Record<Link["kind"], string> = {
  ask: "dice",
  pressure: "resolve",
  chip: "chip",
  clock: "clock",
  unreadable: "warning",
};

/** The text is kept whole on the button, and read again when it is pressed. Foundry has its own use for `data-link`. */
function labeled(button: HTMLElement, source: string): HTMLElement {
  const link = readLink(source);
  const icon = Object.assign(document.createElement("span"), {
    className: `fm-icon fm-icon-${ICONS[link.kind]}`,
    ariaHidden: "true",
  });
  Object.assign(button.dataset, { click: "follow", written: source, tooltipText: say(`Link.hint.${link.kind}`) });
  button.replaceChildren(icon, labelOf(link));
  return button;
}

export function buttonFor(source: string): HTMLElement {
  return labeled(
    Object.assign(document.createElement("a"), { className: "fm fm-link", role: "button", tabIndex: 0 }),
    source,
  );
}

let labeledUnder = inForce.options;

/** House rules rename skills and difficulties, and they arrive only after the chat log is drawn. */
onTableChange(() => {
  if (labeledUnder === inForce.options) return;
  labeledUnder = inForce.options;
  for (const button of document.querySelectorAll<HTMLElement>(".fm-link[data-written]"))
    labeled(button, button.dataset.written ?? "");
});
