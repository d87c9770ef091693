import { OCCASIONS, type SummaryCard, type TrackChange } from "../../rules/model/card";
import { OPERATIONS, TRACKS } from "../../rules/model/pool";
import { choice, group, integer, integerOrNull, jsonOrNull, list, text } from "../fields";
import { boundarySchema, CardData, cardSchema, type CardSchema, characterRef } from "./card";

export class SummaryCardData extends CardData {
  static defineSchema(): CardSchema<SummaryCard> {
    const trackChange = group<TrackChange>({
      track: choice(TRACKS),
      before: integer(0),
      after: integer(0),
      max: integerOrNull(),
    });
    return {
      ...cardSchema(),
      ...boundarySchema(),
      occasion: choice(OCCASIONS),
      operation: choice(OPERATIONS),
      ended: integer(0),
      recap: jsonOrNull(),
      rows: list(
        group<SummaryCard["rows"][number]>({ who: characterRef(), movements: list(trackChange), fall: text() }),
      ),
    };
  }
}
