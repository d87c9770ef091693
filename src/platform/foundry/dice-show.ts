// Dice So Nice animates a message's rolls by itself. This only holds a result back until the dice have landed.
import { cardData } from "../world/models";
import { sleep } from "./sleep";

const LONGEST_WAIT_MS = 4000;

interface DiceSoNice {
  waitFor3DAnimationByMessageID?(id: string): Promise<unknown>;
}

/** The latest throw of each message whose dice are in the air. */
const inTheAir = new Map<string, object>();
const listeners: (() => unknown)[] = [];

export function isRolling(id: string): boolean {
  return inTheAir.has(id);
}

export function onDiceLanded(listener: () => unknown): void {
  listeners.push(listener);
}

async function awaitLanding(message: ChatMessage): Promise<void> {
  // Foundry's types do not know what modules add to the game.
  const { dice3d } = game as unknown as { dice3d?: DiceSoNice };
  const id = message.id ?? "";
  if (!dice3d || !cardData(id) || message.rolls.length === 0 || !message.isContentVisible) return;
  const thrown = {};
  inTheAir.set(id, thrown);
  // The module hears of the message after this system does.
  const landing = sleep(0).then(() => dice3d.waitFor3DAnimationByMessageID?.(id));
  await Promise.race([landing.catch(() => undefined), sleep(LONGEST_WAIT_MS)]);
  if (inTheAir.get(id) !== thrown) return;
  inTheAir.delete(id);
  listeners.forEach((listener) => listener());
}

export function watchDice(): void {
  Hooks.on("createChatMessage", (message) => void awaitLanding(message));
  Hooks.on("updateChatMessage", (message, changes) => void (changes.rolls && awaitLanding(message)));
}
