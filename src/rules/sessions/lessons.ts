import type { RollCard } from "../model/card";
import { damageTo, outcomeOn } from "../rolls/roll-card";

export type Lesson = "setup" | "hit" | "failure";

/** What a newcomer could learn from this card as it stands. */
export function lessonsOn(card: RollCard): Lesson[] {
  const lessons: Record<Lesson, boolean> = {
    setup: card.setup !== null,
    hit: card.answers.some((response) => damageTo(card, response) > 0),
    failure: card.who.kind === "hero" && outcomeOn(card) === "failure",
  };
  return (["setup", "hit", "failure"] as const).filter((lesson) => lessons[lesson]);
}
