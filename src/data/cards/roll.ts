import {
  ACTIONS,
  type Answer,
  type Cost,
  COST_CHOICES,
  type Harm,
  type RollCard,
  type SetupMade,
} from "../../rules/cards/roll";
import type { Who } from "../../rules/character";
import { OUTCOMES } from "../../rules/outcome";
import { POOLS } from "../../rules/pools";
import { type Bonus, BONUS_SOURCES, type Throw } from "../../rules/throws";
import type { Wound } from "../../rules/wounds";
import { REACHES } from "../../rules/zones";
import { choice, flag, group, groupOrNull, list, record, recordOrNull, text, whole, wholeOrNull } from "../fields";
import type { SchemaFor } from "../model";
import { CardData, type CardSchema, cardSchema, moment, who, whoSchema } from "./card";

function throwSchema(): SchemaFor<Throw> {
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
    const answer = group<Answer>({
      who: who(),
      skills: list(text()),
      roll: groupOrNull<Throw>(throwSchema()),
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
      roll: group<Throw>(throwSchema()),
      difficulty: wholeOrNull(),
      harm: groupOrNull<Harm>({ pool: choice(POOLS), flatDamage: wholeOrNull() }),
      setup: groupOrNull<SetupMade>({ name: text(), holder: groupOrNull<Who>(whoSchema()) }),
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
