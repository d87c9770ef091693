import type { AwardCard, TallyCard, TallyRow, WelcomeCard } from "../../rules/model/card";
import { group, integer, list, text } from "../fields";
import { CardData, type CardSchema, cardSchema, characterRef } from "./card";

export class AwardCardData extends CardData {
  static defineSchema(): CardSchema<AwardCard> {
    return { ...cardSchema(), heroes: list(characterRef()), amount: integer(1), reason: text() };
  }
}

export class TallyCardData extends CardData {
  static defineSchema(): CardSchema<TallyCard> {
    return {
      ...cardSchema(),
      rows: list(group<TallyRow>({ who: characterRef(), earned: integer(0), spent: integer(0), left: integer(0) })),
    };
  }
}

export class WelcomeCardData extends CardData {
  static defineSchema(): CardSchema<WelcomeCard> {
    return cardSchema();
  }
}
