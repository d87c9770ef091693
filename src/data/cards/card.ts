import { type Card, CARD_STATES, type CardBase } from "../../rules/model/card";
import { type CharacterRef, KINDS } from "../../rules/model/character";
import type { Effect } from "../../rules/model/effect";
import type { FightRound } from "../../rules/model/fight";
import { type AnyField, choice, group, groupOrNull, list, record, text, whole } from "../fields";
import { type SchemaFor, SystemModel } from "../model";

/** `place` orders the effects that are waiting on all cards, since an old card can be changed after a new one. */
export type PendingEffect = Effect & { place?: number };

/** What the referee keeps on a card besides the game's own state. */
export interface Bookkeeping {
  /** Effects that are decided and may not have been applied yet. */
  pending: PendingEffect[];
  /** The latest commands that changed the card, so that a repeat is known for one. */
  commands: string[];
}

/** The message holds a card's id and type. */
export type CardSchema<Shape> = SchemaFor<Omit<Shape, "id" | "type"> & Bookkeeping>;

export function cardSchema(): CardSchema<CardBase> {
  return { scene: whole(0), state: choice(CARD_STATES), pending: list(record()), commands: list(text()) };
}

export function whoSchema(): SchemaFor<CharacterRef> {
  return { uuid: text(), name: text(), img: text(), kind: choice(KINDS) };
}

export function who(): AnyField {
  return group<CharacterRef>(whoSchema());
}

export function moment(): AnyField {
  return groupOrNull<FightRound>({ fight: text(), round: whole(0) });
}

export abstract class CardData extends SystemModel<ChatMessage> implements Bookkeeping {
  declare pending: PendingEffect[];
  declare commands: string[];

  toCard(): Card {
    // CardSchema gives each card model exactly the fields of the rules' card of its type.
    const { pending, commands, ...state } = this.toObject() as Card & Bookkeeping;
    return Object.assign(state, { id: this.parent.id, type: this.parent.type });
  }
}
