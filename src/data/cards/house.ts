import type { HouseCard } from "../../rules/model/card";
import { list, record, text } from "../fields";
import { CardData, type CardSchema, cardSchema, who } from "./card";

export class HouseCardData extends CardData {
  static defineSchema(): CardSchema<HouseCard> {
    return {
      ...cardSchema(),
      rule: text(),
      participants: list(who()),
      house: list(record()),
      effects: list(record()),
      options: record(),
    };
  }
}
