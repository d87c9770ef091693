import type { CommandContext, CommandResult } from "field-manual-1931";
import { beingOf, changes, refTo } from "../being";
import { newCard, withContent } from "../cards";
import { rollD20 } from "../d20";
import { engine } from "../engine";
import { lackingInitiative } from "../order";
import { Stats } from "../stats";

export interface InitiativeCommands {
  /** The referee sends it unasked, as a fight starts and as anyone joins. */
  rollInitiative: { fight: string };
}

export function rollInitiative(context: CommandContext, command: InitiativeCommands["rollInitiative"]): CommandResult {
  const { id, table, sender } = context;
  engine.requireGM(sender);
  const fight = table.fight(command.fight) ?? engine.refuse("notInFight");
  const beings = lackingInitiative(fight, table).flatMap((member) => beingOf(member) ?? []);
  if (beings.length === 0) engine.refuse("alreadyDone");
  const rollers = beings
    .map((being) => {
      const terms = [{ key: "body", value: new Stats(being, table).essence("body") }];
      return { who: refTo(being), roll: rollD20(context, { terms, edge: "none" }) };
    })
    .sort((one, other) => other.roll.total - one.roll.total);
  // One who has had a turn is rolling again, so the rounds that have passed count against their conditions.
  const firstRound = (uuid: string): number => (fight.marks.some(({ who }) => who === uuid) ? 1 : fight.round);
  const effects = rollers.flatMap(({ who, roll }, index) =>
    changes(who, `${id}:${index}`, [
      { type: "initiative", fight: fight.id, round: firstRound(who.uuid), time: table.time, total: roll.total },
    ]),
  );
  // Even an empty card would tell the players that someone unseen has joined.
  const isUnseen = beings.every(({ uuid }) => table.isHidden(uuid));
  const card = newCard(context, "initiative", beings, isUnseen ? "secret" : "public");
  return { card: withContent(card, "initiative", { rollers }, effects) };
}
