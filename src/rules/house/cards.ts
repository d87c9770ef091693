import { newCard } from "../cards/base";
import { requireOpen } from "../cards/card";
import type { HouseCard } from "../cards/house";
import { type Who, whoIs } from "../character";
import { refuse } from "../refusal";
import type { Request, Table } from "../table";
import type { HouseCommand } from "./points";

export function newHouseCard(request: Request, { rule }: HouseCommand, participants: readonly Who[]): HouseCard {
  const { options } = request.table;
  return {
    ...newCard(request),
    type: "house",
    rule,
    participants: participants.map(whoIs),
    house: [],
    effects: [],
    options,
  };
}

export function requireHouseCard(table: Table, { card: id = "", rule }: HouseCommand): HouseCard {
  const card = requireOpen(table, id, "house");
  return card.rule === rule ? card : refuse("cardGone");
}
