import { CardData } from "../../data/cards/card";
import { modelOf } from "../../data/model";
import { isCardOf } from "../../rules/engine/cards";
import type { Card } from "../../rules/model/card";
import type { OpenQuestion } from "../../rules/model/character";
import { waitingList } from "../../rules/waiting/list";
import { table } from "./table";

/** The advice needs only the latest of tonight's cards. */
const CARDS_READ = 100;

export function cardsSince(time: number): Card[] {
  const latest = game.messages.contents.slice(-CARDS_READ).filter(({ timestamp }) => (timestamp ?? 0) >= time);
  return latest.flatMap((message) => modelOf(message, CardData)?.toCard() ?? []);
}

export function openQuestions(): OpenQuestion[] {
  const items = waitingList(table).filter(({ kind }) => kind === "question");
  return items.flatMap((item) => {
    const card = table.card(item.card);
    return isCardOf(card, "knack") ? [card] : table.questions().filter(({ id }) => id === item.card);
  });
}
