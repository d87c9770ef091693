import { refTo } from "../characters/character";
import { newCard, requireOpen } from "../engine/cards";
import { requireChip, requireGM, requireOwned } from "../engine/guards";
import { requiredText, SENTENCE_LIMIT } from "../engine/input";
import { refuse } from "../engine/refusal";
import type { Character, Knack } from "../model/character";
import type { Commands } from "../model/command";
import type { CommandContext, CommandResult } from "../model/table";

function knackCard(context: CommandContext, user: Character, knack: Knack, question?: string): CommandResult {
  if (knack.shape === "bonus") refuse("knackNeedsRoll", { knack: knack.name });
  // The opposition has no chips, and so pays nothing.
  if (knack.shape === "spend" && user.kind === "hero") requireChip(user);
  const asked = knack.question ? requiredText(question, SENTENCE_LIMIT) : "";
  return {
    card: {
      ...newCard(context),
      type: "knack",
      who: refTo(user),
      knack,
      question: asked,
      answer: "",
      askedOn: "",
      shown: false,
    },
  };
}

function requireKnack({ knacks, name }: Character, id: string): Knack {
  return knacks.find((knack) => knack.id === id) ?? refuse("noSuchKnack", { name });
}

export function useKnack(context: CommandContext, command: Commands["useKnack"]): CommandResult {
  const user = requireOwned(context, command.actor);
  return knackCard(context, user, requireKnack(user, command.knack), command.question);
}

export function showKnack(context: CommandContext, command: Commands["showKnack"]): CommandResult {
  const owner = requireOwned(context, command.actor);
  const unused = { knack: requireKnack(owner, command.knack), question: "", answer: "", askedOn: "", shown: true };
  return { card: { ...newCard(context), type: "knack", who: refTo(owner), ...unused } };
}

export function castingKnackOf({ knacks }: Character): Knack | undefined {
  return knacks.find((knack) => knack.casting && knack.shape !== "bonus");
}

export function workRitual(context: CommandContext, command: Commands["workRitual"]): CommandResult {
  const user = requireOwned(context, command.actor);
  return knackCard(context, user, castingKnackOf(user) ?? refuse("cannotCast", { name: user.name }), command.question);
}

export function answerQuestion(context: CommandContext, command: Commands["answerQuestion"]): CommandResult {
  const { table, sender } = context;
  requireGM(sender);
  const card = table.card(command.card);
  const stored = table.character(command.actor ?? "")?.history.questions.find(({ id }) => id === command.card);
  if (!card && stored) {
    const answer = requiredText(command.text, SENTENCE_LIMIT);
    return { card: { ...stored, ...newCard(context), type: "knack", answer, askedOn: stored.id, shown: false } };
  }
  // The GM owes the answer even after the scene has ended.
  const asked = card?.type === "knack" && card.state === "open" ? card : requireOpen(table, command.card, "knack");
  if (!asked.question || asked.answer) refuse("alreadyDone");
  return { card: { ...asked, answer: requiredText(command.text, SENTENCE_LIMIT) } };
}
