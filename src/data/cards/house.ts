import type { HouseCard } from "../../rules/model/card";
import { json, list, text } from "../fields";
import { CardData, type CardSchema, cardSchema, characterRef } from "./card";

export class HouseCardData extends CardData {
  static defineSchema(): CardSchema<Omit<HouseCard, "addOn">> {
    return {
      ...cardSchema(),
      rule: text(),
      participants: list(characterRef()),
      house: list(json()),
      effects: list(json()),
      options: json(),
    };
  }
}
