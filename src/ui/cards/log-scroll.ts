// Keeps the chat log still, or at its end, while cards change size.
interface ChatLog {
  isAtBottom: boolean;
  scrollBottom(): unknown;
}

function chatLog(): ChatLog | undefined {
  // Foundry's types leave these two members of the chat log out.
  return ui.chat as unknown as ChatLog | undefined;
}

export function isLogAtBottom(): boolean {
  return chatLog()?.isAtBottom ?? true;
}

let scrolling = false;

/** Foundry follows new messages, but not one that grows, as a card does with each defense. */
export function keepLogAtBottom(): void {
  if (scrolling || !chatLog()?.isAtBottom) return;
  scrolling = true;
  setTimeout(() => {
    scrolling = false;
    void chatLog()?.scrollBottom();
  }, 30);
}

function scrollerOf(element: HTMLElement): HTMLElement | undefined {
  for (let parent = element.parentElement; parent; parent = parent.parentElement) {
    const scrolls = /auto|scroll/.test(getComputedStyle(parent).overflowY);
    if (scrolls && parent.scrollHeight > parent.clientHeight) return parent;
  }
  return undefined;
}

/** Runs `change`, and then scrolls so that the top of the card is where it was. */
export async function holdingStill(card: HTMLElement, change: () => Promise<void>): Promise<void> {
  const message = card.closest<HTMLElement>("[data-message-id]") ?? card;
  const { top } = message.getBoundingClientRect();
  await change();
  scrollerOf(message)?.scrollBy({ top: message.getBoundingClientRect().top - top, behavior: "instant" });
}
