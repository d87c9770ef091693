import { CARD_STATES, type Boundary, type Card, type CardBase } from "../../rules/model/card";
import { type CharacterRef, KINDS } from "../../rules/model/character";
import type { Effect } from "../../rules/model/effect";
import type { FightRound } from "../../rules/model/fight";
import { choice, group, groupOrNull, integer, json, jsonOrNull, list, text, type AnyField } from "../fields";
import { type SchemaFor, SystemModel } from "../model";
import { withDetails, withOptionsChanged } from "./rule-details";

/** `place` orders the effects that are pending on all cards. Card order would not do: an old card can be changed. */
export type PendingEffect = Effect & { place?: number };

/** What the referee keeps on a card besides the game's own state. */
export interface Bookkeeping {
  /** Effects that are decided and may not have been applied yet. */
  pending: PendingEffect[];
  /** The ids of the latest commands that changed the card, so that a resent command is not executed twice. */
  commands: string[];
}

/** A card's id and type are those of its chat message, and are not in `system`. */
export type CardSchema<Shape> = SchemaFor<Omit<Shape, "id" | "type"> & Bookkeeping>;

export function cardSchema(): CardSchema<CardBase> {
  return {
    scene: integer(0),
    state: choice(CARD_STATES),
    madeUnder: jsonOrNull(),
    added: jsonOrNull(),
    pending: list(json()),
    commands: list(text()),
  };
}

export function characterRefSchema(): SchemaFor<CharacterRef> {
  return { uuid: text(), name: text(), img: text(), kind: choice(KINDS) };
}

export function characterRef(): AnyField {
  return group<CharacterRef>(characterRefSchema());
}

export function boundarySchema(): SchemaFor<Boundary> {
  return { mark: jsonOrNull(), clocks: list(json()) };
}

export function fightRound(): AnyField {
  return groupOrNull<FightRound>({ fight: text(), round: integer(0) });
}

const cards = new WeakMap<CardData, Card>();

export abstract class CardData extends SystemModel<ChatMessage> implements Bookkeeping {
  declare pending: PendingEffect[];
  declare commands: string[];

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    cards.delete(this);
  }

  protected get cardType(): string {
    return this.parent.type;
  }

  /** The same object until the message changes. */
  toCard(): Card {
    const known = cards.get(this);
    if (known) return known;
    // CardSchema gives each card model exactly the fields of the rules' card of its type.
    const { pending, commands, ...state } = this.toObject() as Card & Bookkeeping;
    const card = withOptionsChanged(Object.assign(state, { id: this.parent.id, type: this.cardType }), withDetails);
    cards.set(this, card);
    return card;
  }
}
