// The cards of the first Setup, hit and failure that each user sees carry a line that explains the rule.
import { Setting } from "../../data/settings/setting";
import { localize } from "../../platform/foundry/localize";
import { table } from "../../platform/world/table";
import type { RollCard } from "../../rules/model/card";
import { type Lesson, lessonsOn } from "../../rules/sessions/lessons";
import { redrawCard } from "../../ui/cards/body";

/** The card that taught each lesson, by user and lesson. A client setting, so it needs no write to the world. */
const taught = new Setting<Record<string, string>>("lessons", {}, { scope: "client" });

function keyOf(lesson: Lesson): string {
  return `${game.user.id}-${lesson}`;
}

export function lessonsView(card: RollCard): string[] {
  return lessonsOn(card).flatMap((lesson) =>
    taught.get()[keyOf(lesson)] === card.id ? localize(`Lesson.${lesson}`) : [],
  );
}

function recordLessons(message: ChatMessage): void {
  const card = message.isContentVisible ? table.card(message.id ?? "") : undefined;
  const fresh = card?.type === "roll" ? lessonsOn(card).filter((lesson) => !taught.get()[keyOf(lesson)]) : [];
  if (card && fresh.length > 0)
    void taught.set({ ...taught.get(), ...Object.fromEntries(fresh.map((lesson) => [keyOf(lesson), card.id])) });
}

export function registerLessons(): void {
  taught.register();
  taught.onChange(() => Object.values(taught.get()).forEach(redrawCard));
  Hooks.on("createChatMessage", recordLessons);
  Hooks.on("updateChatMessage", recordLessons);
}
