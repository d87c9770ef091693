import type { RollCard } from "../../rules/model/card";
import type { CharacterRef, Wound } from "../../rules/model/character";
import { POOLS } from "../../rules/model/pool";
import {
  ACTIONS,
  type Bonus,
  BONUS_SOURCES,
  type Cost,
  COST_CHOICES,
  type Harm,
  OUTCOMES,
  type RollResult,
  type SetupMade,
  type TargetResponse,
} from "../../rules/model/roll";
import { REACHES } from "../../rules/model/scene";
import { choice, flag, group, groupOrNull, list, record, recordOrNull, text, whole, wholeOrNull } from "../fields";
import type { SchemaFor } from "../model";
import { CardData, type CardSchema, cardSchema, moment, who, whoSchema } from "./card";

function rollResultSchema(): SchemaFor<RollResult> {
  return {
    skill: text(),
    rating: wholeOrNull(),
    bonuses: list(group<Bonus>({ source: choice(BONUS_SOURCES), value: whole(0), id: text(), name: text() })),
    dice: list(whole(0)),
    reroll: list(whole(0)),
    faces: list(record()),
    refaces: list(record()),
    house: list(record()),
    by: text(),
    action: whole(0),
  };
}

export class RollCardData extends CardData {
  static defineSchema(): CardSchema<RollCard> {
    const answer = group<TargetResponse>({
      who: who(),
      skills: list(text()),
      roll: groupOrNull<RollResult>(rollResultSchema()),
      unharmable: flag(),
      guarded: flag(),
      reach: choice(REACHES),
      wound: groupOrNull<Wound>({ id: text(), name: text() }),
      hit: recordOrNull(),
      house: list(record()),
    });
    return {
      ...cardSchema(),
      action: choice(ACTIONS),
      who: who(),
      roll: group<RollResult>(rollResultSchema()),
      difficulty: wholeOrNull(),
      harm: groupOrNull<Harm>({ pool: choice(POOLS), flatDamage: wholeOrNull() }),
      setup: groupOrNull<SetupMade>({ name: text(), holder: groupOrNull<CharacterRef>(whoSchema()) }),
      answers: list(answer),
      cost: groupOrNull<Cost>({ outcome: choice(OUTCOMES), text: text(), choice: choice(COST_CHOICES) }),
      gift: flag(),
      ticks: list(text()),
      moment: moment(),
      prompt: text(),
      revision: whole(0),
      options: record(),
      house: list(record()),
      effects: list(record()),
    };
  }
}
