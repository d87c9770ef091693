// Draws slips into a list.
import { bindControls } from "../../ui/apps/controls";
import { drawSection, keepChildren } from "../../ui/apps/sections";
import { cardCopy } from "../../ui/cards/body";
import { DOCK_CONTROLS } from "./controls";
import type { Slip } from "./slips";

function newSlip({ key, content, isNews }: Slip): HTMLElement {
  const element = Object.assign(document.createElement("li"), { className: isNews ? "fm-slip fm-news" : "fm-slip" });
  if ("card" in content) element.append(cardCopy(content.card, { as: "slip", part: content.part }));
  else bindControls(element.appendChild(document.createElement("div")), () => DOCK_CONTROLS);
  if (!isNews) return element;

  const holder = element.appendChild(document.createElement("div"));
  bindControls(holder, () => DOCK_CONTROLS);
  void drawSection(holder, "dock/dismiss", { key });
  return element;
}

export async function drawSlips(list: HTMLElement, slips: readonly Slip[]): Promise<void> {
  const elements = keepChildren(
    list,
    slips.map((slip) => ({ key: slip.key, make: () => newSlip(slip) })),
  );
  const draws = slips.map(({ label, content }, index) => {
    const element = elements[index];
    const body = element?.querySelector("div");
    if (element) element.ariaLabel = label;
    return body && !("card" in content) && drawSection(body, "dock/slip", content);
  });
  await Promise.all(draws);
}
