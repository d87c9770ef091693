import { OCCASIONS, type SummaryCard, type TrackChange } from "../../rules/model/card";
import { OPERATIONS, TRACKS } from "../../rules/model/pool";
import { choice, group, list, text, whole, wholeOrNull } from "../fields";
import { CardData, type CardSchema, cardSchema, who } from "./card";

export class SummaryCardData extends CardData {
  static defineSchema(): CardSchema<SummaryCard> {
    const movement = group<TrackChange>({
      track: choice(TRACKS),
      before: whole(0),
      after: whole(0),
      max: wholeOrNull(),
    });
    return {
      ...cardSchema(),
      occasion: choice(OCCASIONS),
      operation: choice(OPERATIONS),
      ended: whole(0),
      rows: list(group<SummaryCard["rows"][number]>({ who: who(), movements: list(movement), fall: text() })),
    };
  }
}
