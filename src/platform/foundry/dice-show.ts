// Dice So Nice animates a message's rolls by itself. This only holds a result back until the dice have landed.
import { cardData } from "../world/models";
import { sleep } from "./sleep";

const LONGEST_WAIT_MS = 4000;

interface DiceSoNice {
  waitFor3DAnimationByMessageID?(id: string): Promise<unknown>;
}

/** For each message whose dice are still animating, a symbol that identifies its latest animation. */
const animating = new Map<string, symbol>();
const listeners: (() => unknown)[] = [];

export function isRolling(id: string): boolean {
  return animating.has(id);
}

export function onDiceLanded(listener: () => unknown): void {
  listeners.push(listener);
}

async function awaitLanding(message: ChatMessage): Promise<void> {
  // Foundry's types do not know what modules add to the game.
  const { dice3d } = game as unknown as { dice3d?: DiceSoNice };
  const id = message.id ?? "";
  if (!dice3d || !cardData(id) || message.rolls.length === 0 || !message.isContentVisible) return;
  const animation = Symbol();
  animating.set(id, animation);
  // The module's hook runs after this one, so its animation has not started yet.
  const landing = sleep(0).then(() => dice3d.waitFor3DAnimationByMessageID?.(id));
  await Promise.race([landing.catch(() => undefined), sleep(LONGEST_WAIT_MS)]);
  if (animating.get(id) !== animation) return;
  animating.delete(id);
  listeners.forEach((listener) => listener());
}

export function watchDice(): void {
  Hooks.on("createChatMessage", (message) => void awaitLanding(message));
  Hooks.on("updateChatMessage", (message, changes) => {
    if (changes.rolls) void awaitLanding(message);
  });
}
