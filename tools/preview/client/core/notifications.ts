import Handlebars from "handlebars";
import type { Data } from "../../shared/objects";
import { cleanHTML, element } from "./dom";
import { i18n } from "./i18n";

type Level = "info" | "success" | "warning" | "error";

interface Options {
  localize?: boolean;
  format?: Data;
  escape?: boolean;
  clean?: boolean;
  permanent?: boolean;
}

const LIFETIME_MS = 5000;
const MAX_ACTIVE = 5;

const queue: HTMLElement[] = [];

export const notificationList = element("ol", { id: "notifications", "aria-live": "polite" });

function toHTML(message: string, { localize, format, escape = true, clean = true }: Options): string {
  const cleaned = (html: string): string => (clean ? cleanHTML(html) : html);
  if (!format) return localize ? i18n.localize(message) : cleaned(message);
  if (!escape) return cleaned(i18n.format(message, format));
  const escaped = Object.entries(format).map(([name, value]) => [name, Handlebars.escapeExpression(String(value))]);
  return i18n.format(message, Object.fromEntries(escaped));
}

function dismiss(item: HTMLElement): void {
  item.remove();
  showQueued();
}

/** As in Foundry, a permanent notification keeps its place until it is clicked, so five of them hold back the rest. */
function showQueued(): void {
  for (const item of queue.splice(0, MAX_ACTIVE - notificationList.childElementCount)) {
    notificationList.append(item);
    if (item.classList.contains("permanent")) item.addEventListener("click", () => dismiss(item));
    else setTimeout(() => dismiss(item), LIFETIME_MS);
  }
}

function notify(message: unknown, level: Level = "info", options: Options = {}): void {
  const item = element("li", { class: `notification ${level}` });
  item.innerHTML = toHTML(message instanceof Error ? message.message : String(message), options);
  item.classList.toggle("permanent", options.permanent ?? false);
  queue.push(item);
  showQueued();
  dispatchEvent(new CustomEvent("preview-notification", { detail: { level, text: item.textContent } }));
}

export const notifications = {
  notify,
  info: (message: unknown, options?: Options): void => notify(message, "info", options),
  success: (message: unknown, options?: Options): void => notify(message, "success", options),
  warn: (message: unknown, options?: Options): void => notify(message, "warning", options),
  error: (message: unknown, options?: Options): void => notify(message, "error", options),
};
