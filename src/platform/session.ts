import { CardData } from "../data/cards/card";
import { modelOf } from "../data/model";
import { type Played, sessionIn, tallyOf } from "../rules/session";
import { send } from "./referee";
import { table } from "./table";

function* newestFirst(): Generator<Played> {
  for (const message of game.messages.contents.reverse()) {
    const card = modelOf(message, CardData)?.toCard();
    if (card) yield { card, age: (Date.now() - (message.timestamp ?? 0)) / 60_000 };
  }
}

export function currentSession(): Played[] {
  return sessionIn(newestFirst());
}

export async function closeSession(): Promise<ChatMessage | null> {
  const session = currentSession();
  return (
    (await send({ type: "closeSession", rows: session.length > 0 ? tallyOf(session, table.party()) : [] }))?.message ??
    null
  );
}
