import type { BriefingCard, HelpCard, MoveCard, RequestCard } from "../../rules/model/card";
import { MOVE_WARNINGS } from "../../rules/model/scene";
import { choice, flag, integer, integerOrNull, list, text } from "../fields";
import { CardData, type CardSchema, cardSchema, who } from "./card";

export class RequestCardData extends CardData {
  static defineSchema(): CardSchema<RequestCard> {
    return {
      ...cardSchema(),
      heroes: list(who()),
      reason: text(),
      skill: text(),
      difficulty: integerOrNull(),
      relative: flag(),
      reaction: flag(),
    };
  }
}

export class HelpCardData extends CardData {
  static defineSchema(): CardSchema<HelpCard> {
    return { ...cardSchema(), who: who(), skill: text(), helpers: list(who()), action: integer(0) };
  }
}

export class BriefingCardData extends CardData {
  static defineSchema(): CardSchema<BriefingCard> {
    return { ...cardSchema(), place: text(), fighting: flag(), features: list(text()), zones: list(text()) };
  }
}

export class MoveCardData extends CardData {
  static defineSchema(): CardSchema<MoveCard> {
    return { ...cardSchema(), who: who(), from: text(), to: text(), warning: choice(MOVE_WARNINGS) };
  }
}
