import { enrichHTML } from "../applications/text-editor";
import { button, cleanHTML, element } from "../core/dom";
import type { ChatMessage } from "./chat-message";
import { users } from "./collections";

export function renderHeader(message: ChatMessage): HTMLElement {
  const { isContentVisible, whisper, author } = message;
  const time = new Date(message.timestamp).toLocaleTimeString("en", { timeStyle: "short" });
  const remove = button({ class: "message-delete", "aria-label": "Delete Message" }, () => message.delete(), "×");
  const flavor = element("span", { class: "flavor-text" });
  if (isContentVisible) flavor.innerHTML = cleanHTML(message.flavor);
  else flavor.textContent = `${author?.name} privately rolled some dice`;
  const recipients = whisper.map((id) => users.get(id)?.name).join(", ");
  return element(
    "header",
    { class: "message-header flexrow" },
    element("h4", { class: "message-sender", "aria-level": 2 }, isContentVisible ? message.alias : author?.name),
    element("span", { class: "message-metadata" }, element("time", {}, time), users.current.isGM && remove),
    isContentVisible && recipients && element("span", { class: "whisper-to" }, `To: ${recipients}`),
    flavor.hasChildNodes() && flavor,
  );
}

export async function renderContent({ isContentVisible, content, rolls }: ChatMessage): Promise<HTMLElement> {
  const body = element("div", { class: "message-content" });
  if (isContentVisible) body.innerHTML = await enrichHTML(cleanHTML(content));
  if (body.childElementCount > 0 || rolls.length === 0) return body;
  const printed = rolls.map(({ formula, total }) =>
    element("div", { class: "dice-roll" }, isContentVisible ? `${formula} = ${total}` : "???"),
  );
  body.replaceChildren(...printed);
  return body;
}
