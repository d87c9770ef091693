import type { AwardCard, TallyCard, WelcomeCard } from "../../rules/model/card";
import type { TallyRow } from "../../rules/model/story";
import { group, integer, integerOrNull, jsonOrNull, list, text } from "../fields";
import { boundarySchema, CardData, cardSchema, type CardSchema, characterRef } from "./card";

export class AwardCardData extends CardData {
  static defineSchema(): CardSchema<AwardCard> {
    return { ...cardSchema(), heroes: list(characterRef()), amount: integer(1), reason: text() };
  }
}

export class TallyCardData extends CardData {
  static defineSchema(): CardSchema<TallyCard> {
    return {
      ...cardSchema(),
      ...boundarySchema(),
      by: text(),
      log: jsonOrNull(),
      rows: list(
        group<TallyRow>({
          who: characterRef(),
          start: integerOrNull(),
          earned: integer(0),
          spent: integer(0),
          taken: integerOrNull(),
          left: integer(0),
        }),
      ),
    };
  }
}

export class WelcomeCardData extends CardData {
  static defineSchema(): CardSchema<WelcomeCard> {
    return cardSchema();
  }
}
