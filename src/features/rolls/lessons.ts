// The first Setup, hit and failure that each user sees explain themselves.
import { Setting } from "../../platform/settings";
import { table } from "../../platform/table";
import { say } from "../../platform/words";
import type { RollCard } from "../../rules/cards/roll";
import { type Lesson, lessonsOn } from "../../rules/lessons";
import { redrawCards } from "../../ui/cards/body";

/** The card that taught each lesson, by user and lesson. Kept by the browser, so that it costs the table no write. */
const taught = new Setting<Record<string, string>>("lessons", {}, { scope: "client" });

function keyOf(lesson: Lesson): string {
  return `${game.user.id}-${lesson}`;
}

export function lessonsView(card: RollCard): string[] {
  return lessonsOn(card).flatMap((lesson) => (taught.get()[keyOf(lesson)] === card.id ? say(`Lesson.${lesson}`) : []));
}

function noteLessons(message: ChatMessage): void {
  const card = message.isContentVisible ? table.card(message.id ?? "") : undefined;
  const fresh = card?.type === "roll" ? lessonsOn(card).filter((lesson) => !taught.get()[keyOf(lesson)]) : [];
  if (card && fresh.length > 0)
    void taught.set({ ...taught.get(), ...Object.fromEntries(fresh.map((lesson) => [keyOf(lesson), card.id])) });
}

export function registerLessons(): void {
  taught.register();
  taught.onChange(redrawCards);
  Hooks.on("createChatMessage", noteLessons);
  Hooks.on("updateChatMessage", noteLessons);
}
