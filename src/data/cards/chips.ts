import type { AwardCard, TallyCard, TallyRow, WelcomeCard } from "../../rules/model/card";
import { group, list, text, whole } from "../fields";
import { CardData, type CardSchema, cardSchema, who } from "./card";

export class AwardCardData extends CardData {
  static defineSchema(): CardSchema<AwardCard> {
    return { ...cardSchema(), heroes: list(who()), amount: whole(1), reason: text() };
  }
}

export class TallyCardData extends CardData {
  static defineSchema(): CardSchema<TallyCard> {
    return {
      ...cardSchema(),
      rows: list(group<TallyRow>({ who: who(), earned: whole(0), spent: whole(0), left: whole(0) })),
    };
  }
}

export class WelcomeCardData extends CardData {
  static defineSchema(): CardSchema<WelcomeCard> {
    return cardSchema();
  }
}
