// A character's own record of play: their latest rolls, their open questions, and the chips that have come and gone.
import { withOrWithout } from "../engine/collections";
import type { Character, History } from "../model/character";
import type { QuestionEffect, RollEffect, TrackEffect } from "../model/effect";
import type { RecordedRoll } from "../model/history";

const ROLLS_KEPT = 30;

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
