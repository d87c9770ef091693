// Format 1 read a character's latest rolls, open questions and chips from the chat log. Format 2 stores them on the
// character, so this step fills in their history from whatever the log still has.
import { dequal } from "dequal";
import { applyQuestion, applyRoll, datedHistory, withChipsCounted } from "../../rules/characters/history";
import { effectsOf } from "../../rules/engine/card-effects";
import { groupedBy } from "../../rules/engine/collections";
import { isActorEffect } from "../../rules/engine/effects";
import type { Card } from "../../rules/model/card";
import { BLANK_CHARACTER, NO_HISTORY, type History } from "../../rules/model/character";
import type { ActorEffect } from "../../rules/model/effect";
import { isJsonObject, type JsonObject } from "../json";
import { documentsIn, type Step, type Surroundings } from "./step";

const BETWEEN_SESSIONS_MS = 6 * 60 * 60_000;

interface LoggedCard {
  card: Card;
  /** The ids of the effects that it has yet to apply. The referee will count those as it applies them. */
  pending: string[];
  at: number;
  isPublic: boolean;
}

function loggedCard({ _id, type, system, timestamp, whisper }: JsonObject): LoggedCard[] {
  if (!isJsonObject(system) || system.state === "undone" || !("state" in system)) return [];
  // A message with a `state` is a card. These are the fields of format 2 that `effectsOf` reads.
  const card = { mark: null, clocks: [], askedOn: "", ...system, id: _id, type } as unknown as Card;
  const pending = documentsIn(system.pending).map(({ id }) => String(id));
  return [{ card, pending, at: Number(timestamp) || 1, isPublic: Array.isArray(whisper) && whisper.length === 0 }];
}

/** Where format 1 took the session to begin: after the last deal or tally, or a night's gap. */
function startOfSession(log: readonly LoggedCard[]): number {
  const endsOne = ({ card, at }: LoggedCard, index: number): boolean =>
    card.type === "tally" ||
    (card.type === "summary" && card.occasion === "session") ||
    (log[index + 1]?.at ?? at) - at > BETWEEN_SESSIONS_MS;
  return log.findLastIndex(endsOne) + 1;
}

type Past = (LoggedCard & { effect: ActorEffect; isThisSession: boolean })[];

/** Every actor's step reads the same log. */
const pasts = new WeakMap<Surroundings["messages"], Map<string, Past>>();

function pastOf({ uuid, messages }: Surroundings): Past {
  if (!pasts.has(messages)) {
    const log = messages.flatMap(loggedCard);
    const start = startOfSession(log);
    const past = log.flatMap((logged, index) =>
      effectsOf(logged.card)
        .filter(isActorEffect)
        .map((effect) => ({ ...logged, effect, isThisSession: index >= start })),
    );
    pasts.set(
      messages,
      groupedBy(past, ({ effect }) => effect.actor),
    );
  }
  return pasts.get(messages)?.get(uuid) ?? [];
}

function historyFrom(past: Past, ledger: readonly JsonObject[]): History {
  let character = BLANK_CHARACTER;
  for (const { effect, pending, at, isPublic, isThisSession } of past) {
    const { history } = character;
    const isApplied = !pending.includes(effect.id) || ledger.some(({ id }) => id === effect.id);
    if (effect.kind === "roll") character = applyRoll(character, effect);
    else if (effect.kind === "question") character = applyQuestion(character, effect);
    else if (effect.kind === "track" && isThisSession && isApplied) character = withChipsCounted(character, effect);
    character = { ...character, history: datedHistory(history, character.history, at, () => isPublic) };
  }
  return character.history;
}

export const TO_FORMAT_2: Step = {
  to: 2,
  Actor({ system }, around) {
    if (!isJsonObject(system) || !dequal(system.history ?? NO_HISTORY, NO_HISTORY)) return;
    const history = historyFrom(pastOf(around), documentsIn(system.ledger));
    if (!dequal(history, NO_HISTORY)) system.history = history;
  },
};
