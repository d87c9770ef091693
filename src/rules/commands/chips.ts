import { refTo } from "../characters/character";
import { newCard } from "../engine/cards";
import { addToTrack } from "../engine/effects";
import { requireCharacter } from "../engine/guards";
import { optionalText, SENTENCE_LIMIT, wholeNumber } from "../engine/input";
import { entryOf } from "../engine/ledger";
import { refuse } from "../engine/refusal";
import type { Character } from "../model/character";
import type { Commands } from "../model/command";
import type { CommandContext, CommandResult } from "../model/table";

function requireReceiver({ table, sender }: CommandContext, uuid: string): Character {
  if (!sender.isGM) refuse("onlyGMGivesChips");
  const hero = requireCharacter(table, uuid);
  return hero.kind === "hero" ? hero : refuse("onlyHeroesHaveChips", { name: hero.name });
}

function awarded(context: CommandContext, heroes: Character[], amount: number, typedReason: unknown): CommandResult {
  const reason = optionalText(typedReason, SENTENCE_LIMIT);
  return { card: { ...newCard(context), type: "award", heroes: heroes.map(refTo), amount, reason } };
}

/** A chip each. */
export function award(context: CommandContext, command: Commands["award"]): CommandResult {
  const heroes = [...new Set(command.heroes)].map((uuid) => requireReceiver(context, uuid));
  return heroes.length > 0 ? awarded(context, heroes, 1, command.reason) : refuse("nobodyAsked");
}

/** Taking chips is a correction, and is not announced. */
export function giveChips(context: CommandContext, command: Commands["giveChips"]): CommandResult {
  const hero = requireReceiver(context, command.actor);
  const amount = wholeNumber(command.amount);
  if (amount > 0) return awarded(context, [hero], amount, command.reason);
  if (amount === 0 || entryOf(hero, context.id)) return { effects: [] };
  if (hero.chips + amount < 0) refuse("tooFewChips", { name: hero.name, chips: hero.chips });
  return { effects: [{ ...addToTrack(hero.uuid, "chips", amount, context.id), taken: true }] };
}
