import type { BriefingCard, HelpCard, MoveCard, RequestCard } from "../../rules/model/card";
import { MOVE_WARNINGS } from "../../rules/model/scene";
import { boolean, choice, integer, integerOrNull, json, list, text } from "../fields";
import { CardData, cardSchema, type CardSchema, characterRef } from "./card";

export class RequestCardData extends CardData {
  static defineSchema(): CardSchema<RequestCard> {
    return {
      ...cardSchema(),
      heroes: list(characterRef()),
      reason: text(),
      skill: text(),
      difficulty: integerOrNull(),
      relative: boolean(),
      reaction: boolean(),
      anyOne: boolean(),
      prize: list(json()),
      price: list(json()),
    };
  }
}

export class HelpCardData extends CardData {
  static defineSchema(): CardSchema<HelpCard> {
    return { ...cardSchema(), who: characterRef(), skill: text(), helpers: list(characterRef()), action: integer(0) };
  }
}

export class BriefingCardData extends CardData {
  static defineSchema(): CardSchema<BriefingCard> {
    return { ...cardSchema(), place: text(), fighting: boolean(), features: list(text()), zones: list(text()) };
  }
}

export class MoveCardData extends CardData {
  static defineSchema(): CardSchema<MoveCard> {
    return { ...cardSchema(), who: characterRef(), from: text(), to: text(), warning: choice(MOVE_WARNINGS) };
  }
}
