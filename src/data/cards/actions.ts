import type { BreakingCard, GuardCard, KnackCard } from "../../rules/model/card";
import type { Knack } from "../../rules/model/character";
import { boolean, group, integer, text } from "../fields";
import { knackSchema } from "../knack";
import { CardData, type CardSchema, cardSchema, fightRound, characterRef } from "./card";

export class KnackCardData extends CardData {
  static defineSchema(): CardSchema<KnackCard> {
    const knack = group<Knack>({ id: text(), name: text(), ...knackSchema() });
    return {
      ...cardSchema(),
      who: characterRef(),
      knack,
      question: text(),
      answer: text(),
      askedOn: text(),
      shown: boolean(),
    };
  }
}

export class GuardCardData extends CardData {
  static defineSchema(): CardSchema<GuardCard> {
    return { ...cardSchema(), who: characterRef(), moment: fightRound(), action: integer(0) };
  }
}

export class BreakingCardData extends CardData {
  static defineSchema(): CardSchema<BreakingCard> {
    return { ...cardSchema(), who: characterRef(), choice: text(), agreed: boolean() };
  }
}
