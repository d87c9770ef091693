// A character's own record of play: their latest rolls, their open questions, and the chips that have come and gone.
import { withOrWithout } from "../engine/collections";
import type { Character, CharacterRef, History } from "../model/character";
import type { EventEffect, QuestionEffect, RollEffect, TrackEffect } from "../model/effect";
import type { RecordedEvent, RecordedRoll } from "../model/history";

const ROLLS_KEPT = 30;
const EVENTS_KEPT = 40;

function withHistory(character: Character, changes: Partial<History>): Character {
  return { ...character, history: { ...character.history, ...changes } };
}

export function applyRoll(character: Character, { roll, held }: RollEffect): Character {
  const rolls = withOrWithout(character.history.rolls, roll, held, ROLLS_KEPT);
  return rolls === character.history.rolls ? character : withHistory(character, { rolls });
}

export function applyQuestion(character: Character, { question, held }: QuestionEffect): Character {
  const questions = withOrWithout(character.history.questions, question, held);
  return questions === character.history.questions ? character : withHistory(character, { questions });
}

export function applyEvent(character: Character, { event, held }: EventEffect): Character {
  // A roll's cost can be replaced by another before its removal has been written.
  const isReplaced = character.history.events.some(({ id, text }) => id === event.id && text !== event.text);
  const others = isReplaced ? withOrWithout(character.history.events, event, false) : character.history.events;
  const events = withOrWithout(others, event, held, EVENTS_KEPT);
  return events === character.history.events ? character : withHistory(character, { events });
}

/** Only what happens to heroes goes in the campaign log. */
export function recordEvent(who: CharacterRef, event: Omit<RecordedEvent, "at" | "public">): EventEffect[] {
  if (who.kind !== "hero") return [];
  return [
    { kind: "event", id: `${event.id}:event`, actor: who.uuid, event: { ...event, at: 0, public: false }, held: true },
  ];
}

/** Adds a change of chips to the totals, less the `earlier` amount that it replaces. */
export function withChipsCounted(character: Character, change: TrackEffect, earlier = 0): Character {
  if (change.track !== "chips") return character;
  const { earned, spent, taken } = character.history;
  const amount = change.operation === "add" ? change.amount : 0;
  const lost = Math.max(0, -amount) - Math.max(0, -earlier);
  return withHistory(character, {
    earned: earned + Math.max(0, amount) - Math.max(0, earlier),
    ...(change.taken ? { taken: taken + lost } : { spent: spent + lost }),
  });
}

/** Completes whatever `after` has gained. The rules know neither the time nor a roll's privacy, so this is done on storing. */
export function datedHistory(
  before: History,
  after: History,
  now: number,
  isPublic: (card: string) => boolean,
): History {
  return {
    ...after,
    rolls: after.rolls.map((roll) => (roll.at ? roll : { ...roll, at: now, public: isPublic(roll.id) })),
    events: after.events.map((event) => (event.at ? event : { ...event, at: now, public: isPublic(event.id) })),
    earnedAt: after.earned > before.earned ? now : after.earnedAt,
    spentAt: after.spent > before.spent ? now : after.spentAt,
  };
}

/** From 1; 0 before their first. */
export function latestActionOf(character: Character | undefined): number {
  return Math.max(0, ...(character?.history.rolls ?? []).map(({ action }) => action));
}

/** Their roll in answer to a request or help card, unless it was undone. Its own card may have been deleted. */
export function rollAnswering(prompt: string, character: Character | undefined): RecordedRoll | undefined {
  return character?.history.rolls.find((roll) => roll.prompt === prompt);
}
