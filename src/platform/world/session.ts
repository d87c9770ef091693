import { CardData } from "../../data/cards/card";
import { modelOf } from "../../data/model";
import { isCardOf } from "../../rules/engine/cards";
import type { Card } from "../../rules/model/card";
import type { OpenQuestion } from "../../rules/model/character";
import { waitingCards } from "./card-index";
import { characterData, everyActor } from "./models";
import { characterOf, table } from "./table";

/** The advice needs only the latest of tonight's cards. */
const CARDS_READ = 100;

export function cardsSince(time: number): Card[] {
  const latest = game.messages.contents.slice(-CARDS_READ).filter(({ timestamp }) => (timestamp ?? 0) >= time);
  return latest.flatMap((message) => modelOf(message, CardData)?.toCard() ?? []);
}

/** From the askers' histories, and from the cards of any who have been deleted. */
export function openQuestions(): OpenQuestion[] {
  const askers = everyActor().filter((actor) => characterData(actor)?.history.questions.length);
  const stored = askers.flatMap((actor) => characterOf(actor)?.history.questions ?? []);
  const onCards = waitingCards()
    .map(table.card)
    .filter((card) => isCardOf(card, "knack"));
  return [...new Map([...stored, ...onCards].map((question) => [question.id, question])).values()];
}
