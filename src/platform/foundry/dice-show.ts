// Dice So Nice would throw every roll on a message in its author's dice. So its own throw is suppressed, each roll is
// thrown in its roller's dice, and the result is held back until they have landed.
import { CardData } from "../../data/cards/card";
import { isJsonObject } from "../../data/json";
import { modelOf } from "../../data/model";
import { actorAt } from "./documents";
import { sleep } from "./sleep";

const LONGEST_WAIT_MS = 4000;
const KEY = "fieldManualThrows";

/** Whose dice a roll is thrown in. */
export interface Throw {
  user: string;
  /** A UUID, or empty. */
  actor: string;
}

interface DiceSoNice {
  showForRoll(
    roll: Roll,
    user: User,
    synchronize: false,
    whisper: null,
    blind: false,
    message: null,
    speaker: unknown,
  ): Promise<unknown>;
}

/** For each message whose dice are still animating, a symbol that identifies its latest animation. */
const animating = new Map<string, symbol>();
const listeners: (() => unknown)[] = [];

/** Options for the write that adds these rolls to the end of a message's. */
export function optionsWithThrows(throws: Throw[]): { [KEY]: Throw[] } {
  return { [KEY]: throws };
}

export function isRolling(id: string): boolean {
  return animating.has(id);
}

export function onDiceLanded(listener: () => unknown): void {
  listeners.push(listener);
}

/** Every tab throws for itself, so nothing is sent to the others. */
async function show(dice3d: DiceSoNice, roll: Roll, { user, actor: uuid }: Throw): Promise<unknown> {
  const actor = actorAt(uuid);
  const speaker = actor ? ChatMessage.getSpeaker({ actor, token: actor.token }) : null;
  return dice3d.showForRoll(roll, game.users.get(user) ?? game.user, false, null, false, null, speaker);
}

async function throwAndWait(message: ChatMessage, options: unknown): Promise<void> {
  // Foundry's types do not know what modules add to the game.
  const { dice3d } = game as unknown as { dice3d?: DiceSoNice };
  const given = isJsonObject(options) ? options[KEY] : undefined;
  const throws: Throw[] = Array.isArray(given) ? given : [];
  // The module holds animations back in a hidden tab, and a hidden referee would keep the whole table waiting.
  if (!dice3d || throws.length === 0 || !message.isContentVisible || document.hidden) return;
  const id = message.id ?? "";
  const animation = Symbol();
  animating.set(id, animation);
  const rolls = message.rolls.slice(-throws.length);
  const landings = throws.map((thrown, index) => rolls[index]?.dice.length && show(dice3d, rolls[index], thrown));
  await Promise.race([Promise.allSettled(landings), sleep(LONGEST_WAIT_MS)]);
  if (animating.get(id) !== animation) return;
  animating.delete(id);
  listeners.forEach((listener) => listener());
}

function suppressOwnThrow(id: string, decision: { willTrigger3DRoll: boolean }): void {
  if (modelOf(game.messages.get(id), CardData)) decision.willTrigger3DRoll = false;
}

export function watchDice(): void {
  Hooks.on("createChatMessage", (message, options) => void throwAndWait(message, options));
  Hooks.on("updateChatMessage", (message, _changes, options) => void throwAndWait(message, options));
  // Foundry's types accept only the hooks that they know. Before its version 6 the module had only the second.
  Hooks.on("diceSoNiceMessagePreProcess" as never, suppressOwnThrow as never);
  Hooks.on("diceSoNiceMessageProcessed" as never, suppressOwnThrow as never);
}
