// What this user has typed or ticked on each card. Every copy of the card, and the roll panel, shows the same.
import type { Draft } from "../apps/control-types";

type Listener = (card: string, changes: Draft) => void;

const EMPTY: Draft = Object.freeze({});
const drafts = new Map<string, Draft>();
const listeners: Listener[] = [];

/** The same object until it changes. */
export function draftOf(card: string): Draft {
  return drafts.get(card) ?? EMPTY;
}

export function changeDraft(card: string, changes: Draft): void {
  drafts.set(card, { ...draftOf(card), ...changes });
  for (const listener of listeners) listener(card, changes);
}

export function onDraftChange(listener: Listener): void {
  listeners.push(listener);
}
