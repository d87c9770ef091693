import type { Data } from "../../shared/objects";
import { Queue } from "../core/activity";
import { getDocumentClass } from "../core/config";
import { Roll } from "../core/dice";
import { button, element, select } from "../core/dom";
import { Hooks } from "../core/hooks";
import { MESSAGE_MODES, MODE_OPTION } from "../core/message-modes";
import { generation } from "../core/session";
import { settings } from "../core/settings";
import { utils } from "../core/utils";
import { ChatMessage } from "../documents/chat-message";
import { messages, users } from "../documents/collections";
import type { SidebarTab } from "./sidebar";

const LOADED_AT_START = 100;
const KEPT_AS_NOTIFICATIONS = 5;

const log = element("ol", { class: "chat-log themed theme-light", "aria-label": "Chat log" });
const scroller = element("div", { class: "chat-scroll", tabindex: 0 }, log);
const notificationLog = element("ol", { class: "chat-log themed theme-light" });
const queue = new Queue();

/** Foundry renders each new message a second time, as a pop-up. The copy exists here but is never shown. */
export const chatNotifications = element("div", { id: "chat-notifications", hidden: true }, notificationLog);

function rowOf(list: HTMLElement, id: string | null): Element | null {
  return list.querySelector(`:scope > [data-message-id="${id}"]`);
}

function scrollBottom(): void {
  scroller.scrollTop = scroller.scrollHeight;
}

async function renderInto(list: HTMLElement, message: ChatMessage, isNew: boolean): Promise<void> {
  const html = messages.has(message.id ?? "") && message.visible ? await message.renderHTML() : undefined;
  const row = rowOf(list, message.id);
  if (!html) row?.remove();
  else if (row) row.replaceWith(html);
  else if (isNew) list.append(html);
  else {
    const isLater = (other: Element): boolean =>
      (messages.get(other.getAttribute("data-message-id"))?.timestamp ?? 0) > message.timestamp;
    list.insertBefore(html, [...list.children].find(isLater) ?? null);
  }
}

function refresh(message: ChatMessage, isNew: boolean): Promise<void> {
  return queue.add(async () => {
    await renderInto(log, message, isNew);
    if (isNew) scrollBottom();
    if (isNew || rowOf(notificationLog, message.id)) await renderInto(notificationLog, message, isNew);
    if (notificationLog.childElementCount > KEPT_AS_NOTIFICATIONS) notificationLog.firstElementChild?.remove();
  });
}

async function post(text: string): Promise<void> {
  const data: Data = { speaker: ChatMessage.getSpeaker() };
  const content = utils.escapeHTML(text);
  if (!Hooks.call("chatMessage", chat, generation >= 14 ? `<p>${content}</p>` : text, data)) return;
  const formula = text.match(/^\/r(?:oll)? (.+)/)?.[1];
  const body = formula ? { rolls: [await new Roll(formula).evaluate()] } : { content };
  await getDocumentClass("ChatMessage").create(
    { ...data, ...body },
    { [MODE_OPTION]: settings.get("core", MODE_OPTION) },
  );
}

function controls(): HTMLElement {
  const labels = Object.fromEntries(Object.entries(MESSAGE_MODES).map(([mode, { label }]) => [mode, label]));
  const mode = Object.assign(select("mode", labels, settings.get("core", MODE_OPTION)), { ariaLabel: "Roll mode" });
  mode.addEventListener("change", () => settings.set("core", MODE_OPTION, mode.value));
  Hooks.on("clientSettingChanged", () => (mode.value = String(settings.get("core", MODE_OPTION))));
  const input = element("input", { type: "text", "aria-label": "Chat message", placeholder: "Enter message" });
  const clear = (): unknown => getDocumentClass("ChatMessage").deleteDocuments([], { deleteAll: true });
  const clearButton = users.current.isGM && button({}, clear, "Clear Chat Log");
  const form = element("form", { class: "chat-form" }, mode, input, clearButton);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (input.value.trim()) await post(input.value.trim());
    input.value = "";
  });
  return form;
}

// Updated only on scroll, so it stays true when a message grows and pushes the end out of view.
let isAtBottom = true;
scroller.addEventListener("scroll", () => {
  isAtBottom = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 40;
});

export const chat = {
  get isAtBottom(): boolean {
    return isAtBottom;
  },
  scrollBottom,
  updateMessage: (message: ChatMessage): Promise<void> => refresh(message, false),
};

export const chatTab: SidebarTab = {
  id: "chat",
  label: "Chat",
  mount(panel) {
    panel.append(scroller, controls());
    new ResizeObserver(scrollBottom).observe(scroller);
    for (const message of messages.contents.slice(-LOADED_AT_START))
      void queue.add(() => renderInto(log, message, true));
    void queue.add(async () => scrollBottom());
    for (const action of ["create", "update", "delete"]) {
      Hooks.on(
        `${action}ChatMessage`,
        (message) => message instanceof ChatMessage && refresh(message, action === "create"),
      );
    }
  },
};
