import { refTo } from "../characters/character";
import type { HouseCard } from "../model/card";
import type { CharacterRef } from "../model/character";
import type { HouseCommand } from "../model/command";
import type { CommandContext, Table } from "../model/table";
import { newCard, requireOpen } from "./cards";
import { refuse } from "./refusal";

export function newHouseCard(
  context: CommandContext,
  { rule }: HouseCommand,
  participants: readonly CharacterRef[],
): HouseCard {
  const { options } = context.table;
  return {
    ...newCard(context),
    type: "house",
    rule,
    participants: participants.map(refTo),
    house: [],
    effects: [],
    options,
  };
}

export function requireHouseCard(table: Table, { card: id = "", rule }: HouseCommand): HouseCard {
  const card = requireOpen(table, id, "house");
  return card.rule === rule ? card : refuse("cardGone");
}
