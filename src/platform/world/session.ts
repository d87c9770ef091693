import { CardData } from "../../data/cards/card";
import { modelOf } from "../../data/model";
import { type LoggedCard, sessionIn } from "../../rules/sessions/session";

function* newestFirst(): Generator<LoggedCard> {
  for (const message of game.messages.contents.reverse()) {
    const card = modelOf(message, CardData)?.toCard();
    if (card) yield { card, age: (Date.now() - (message.timestamp ?? 0)) / 60_000 };
  }
}

export function currentSession(): LoggedCard[] {
  return sessionIn(newestFirst());
}
