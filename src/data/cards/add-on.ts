import type { CardType, HouseCard } from "../../rules/model/card";
import { json } from "../fields";
import type { CardSchema } from "./card";
import { HouseCardData } from "./house";

/** To the rules, an add-on game's card is a house rule's, whatever its message's sub-type. */
export class AddOnCardData extends HouseCardData {
  static override defineSchema(): CardSchema<HouseCard> {
    return { ...super.defineSchema(), addOn: json() };
  }

  protected override get cardType(): CardType {
    return "house";
  }
}
