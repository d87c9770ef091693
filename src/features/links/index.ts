// Buttons in any journal or chat text: [[/ask athletics 2]]{Leap}, [[/pressure The Hum]],
// [[/chip]]{Why}, [[/clock 6]]{Name}.
import { onOptionsChange } from "../../data/settings/table-options";
import { bindControls } from "../../ui/apps/controls";
import { buttonFor, relabelButtons } from "./button";
import { follow } from "./follow";
import { LINK_PATTERN } from "./pattern";

async function enricher([source = ""]: RegExpMatchArray): Promise<HTMLElement> {
  return buttonFor(source);
}

const bound = new WeakSet<HTMLElement>();

function onRender(element: HTMLElement): void {
  if (bound.has(element)) return;
  bound.add(element);
  // Sheets have controls of their own around the text, which know no "follow" and so leave it alone.
  bindControls(element, () => ({
    follow: ({ data }) => follow(data.written ?? ""),
  }));
}

export function registerLinks(): void {
  const link = { id: "field-manual-link", pattern: new RegExp(LINK_PATTERN, "gi"), enricher, onRender };
  CONFIG.TextEditor.enrichers.push(link);
  onOptionsChange(relabelButtons);
}
