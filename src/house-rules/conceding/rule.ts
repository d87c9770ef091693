// Conceding: a hero leaves a conflict on terms that the GM accepts, for two chips.
import { refTo } from "../../rules/characters/character";
import { addCondition } from "../../rules/characters/conditions";
import { newCard, requireOpen } from "../../rules/engine/cards";
import { addToTrack } from "../../rules/engine/effects";
import { requireCharacter, requireGM, requireInPlay, requireOwned } from "../../rules/engine/guards";
import type { RuleDefinition } from "../../rules/engine/hooks";
import { requiredText, SENTENCE_LIMIT } from "../../rules/engine/input";
import { refuse } from "../../rules/engine/refusal";
import { type HandlersFor, RuleKey } from "../../rules/engine/rule-key";
import type { CardBase } from "../../rules/model/card";
import type { CharacterRef } from "../../rules/model/character";
import type { ActorCommand, CardCommand } from "../../rules/model/command";
import type { Effect } from "../../rules/model/effect";
import type { CommandContext, CommandResult } from "../../rules/model/table";

export interface ConcessionCard extends CardBase {
  type: "concession";
  who: CharacterRef;
  /** How they lose, and at what price. */
  terms: string;
  confirmed: boolean;
}

declare module "../../rules/model/card" {
  interface CardTypes {
    concession: ConcessionCard;
  }
}

export interface ConcedingCommands {
  concede: ActorCommand & { terms: string };
  confirm: CardCommand;
}

export const CONCEDING = new RuleKey<ConcedingCommands>("conceding");

export const CHIPS_FOR_CONCEDING = 2;

function concede(context: CommandContext, command: ConcedingCommands["concede"]): CommandResult {
  const hero = requireOwned(context, command.actor);
  if (hero.kind !== "hero") refuse("onlyHeroesHaveChips", { name: hero.name });
  requireInPlay(hero, context.table);
  const terms = requiredText(command.terms, SENTENCE_LIMIT);
  return { card: { ...newCard(context), type: "concession", who: refTo(hero), terms, confirmed: false } };
}

function confirm({ table, sender }: CommandContext, command: ConcedingCommands["confirm"]): CommandResult {
  requireGM(sender);
  const card = requireOpen(table, command.card, "concession");
  if (card.confirmed) refuse("alreadyDone");
  requireInPlay(requireCharacter(table, card.who.uuid), table);
  return { card: { ...card, confirmed: true } };
}

function effectsOfConcession({ id, who, scene, confirmed }: ConcessionCard): Effect[] {
  if (!confirmed) return [];
  return [
    addToTrack(who.uuid, "chips", CHIPS_FOR_CONCEDING, `${id}:chips`),
    addCondition(who.uuid, { id, kind: "concession", scene }),
  ];
}

export const conceding: RuleDefinition = {
  id: CONCEDING.id,
  theme: "manual",
  ownSetting: true,
  cardEffects: { concession: effectsOfConcession },
  rule: {
    inForecast: true,
    inPrint: true,
    waitingOnCard: (card) =>
      card.type === "concession" && !card.confirmed
        ? [{ kind: "concession", card: card.id, who: card.who, forGM: true }]
        : [],
    commands: { concede, confirm } satisfies HandlersFor<ConcedingCommands>,
  },
};
