import type { Character } from "../model/character";
import type { Effect } from "../model/effect";
import type { TableOptions } from "../model/options";
import type { CommandContext, Table, TableUser } from "../model/table";
import { turnsAllowed } from "../scenes/turns";
import { isLatestMove } from "../scenes/world-time";
import { isLogged } from "./add-on-state";
import type { PlainRule } from "./hooks";
import { entryOf } from "./ledger";
import { refuse } from "./refusal";
import { keepsPlainRule } from "./registry";

export function requireGM(sender: TableUser): void {
  if (!sender.isGM) refuse("gmOnly");
}

export function requireCharacter(table: Table, uuid: string): Character {
  return table.character(uuid) ?? refuse("characterGone");
}

export function requireOwned({ table, sender }: CommandContext, uuid: string): Character {
  const character = requireCharacter(table, uuid);
  if (!sender.owns(uuid)) refuse("notYours", { name: character.name });
  return character;
}

export function requireChip({ kind, name, chips }: Character): void {
  if (kind !== "hero") refuse("onlyHeroesHaveChips", { name });
  if (chips < 1) refuse("noChips", { name });
}

export function requireInPlay(character: Character, table: Table): void {
  // Neither a benched hero nor a bystander has a turn in a fight, but they may still be played.
  if (turnsAllowed({ ...character, benched: false, bystander: false }, table) === 0)
    refuse("isOut", { name: character.name });
}

/** The character, for a choice that is their player's. The GM steps in only where no player is there to make it. */
export function requirePlayersChoice(context: CommandContext, uuid: unknown): Character {
  const character = requireOwned(context, String(uuid));
  const hasPlayer = context.table.players().some((player) => player.owns(character.uuid));
  return context.sender.isGM && hasPlayer ? refuse("playersChoice", { name: character.name }) : character;
}

export function requireHero(character: Character): Character {
  return character.kind === "hero" ? character : refuse("notAHero", { name: character.name });
}

/** A change that has dropped off the end of a ledger can no longer be replaced, nor can time that has moved on since. */
export function requireReplaceable(table: Table, applied: readonly Effect[], changes: readonly Effect[]): void {
  for (const change of changes.filter(({ id }) => applied.some((effect) => effect.id === id))) {
    if (change.kind === "time" && !isLatestMove(change, table.time)) refuse("timeMovedOn");
    if (change.kind !== "track" && change.kind !== "state") continue;
    const character = table.character(change.actor);
    const isKept = character && (entryOf(character, change.id) || isLogged(character, change.id));
    if (character && !isKept) refuse("cardTooOld", { name: character.name });
  }
}

export function requirePlainRule(options: TableOptions, plain: PlainRule): void {
  if (!keepsPlainRule(options, plain)) refuse("notInThisGame");
}
