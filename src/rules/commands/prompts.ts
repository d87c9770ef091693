// Asking for a roll, and asking for help with one.
import { ratingOf, refTo } from "../characters/character";
import { newCard, requireOpen } from "../engine/cards";
import { requireCharacter, requireGM, requireOwned } from "../engine/guards";
import { optionalText, SENTENCE_LIMIT, wholeNumber } from "../engine/input";
import { refuse, Refused } from "../engine/refusal";
import type { Character } from "../model/character";
import type { Commands } from "../model/command";
import type { CommandContext, CommandResult, Table } from "../model/table";
import { requireSkill } from "../rolls/modifiers";
import { difficultyFor } from "../rolls/requests";
import { cannotHelp, isStillAsking, mostHelpers, willingHelpers } from "../rolls/teamwork";
import { checkedStakes } from "../story/stakes";
import { cardsAwaiting } from "../waiting/list";
import { roll } from "./roll";

export function requestRoll(context: CommandContext, command: Commands["requestRoll"]): CommandResult {
  const { table, sender } = context;
  requireGM(sender);
  const heroes = [...new Set(command.heroes)].map((uuid) => requireCharacter(table, uuid));
  const { skill = "", difficulty = null, relative = false } = command;
  if (heroes.length === 0) refuse("nobodyAsked");
  if (skill) heroes.forEach((hero) => requireSkill(hero, skill));
  const terms = {
    skill,
    difficulty: difficulty === null ? null : wholeNumber(difficulty),
    relative: Boolean(relative),
  };
  const reason = optionalText(command.reason, SENTENCE_LIMIT);
  const isAsked = ({ uuid }: Character): boolean =>
    cardsAwaiting(table, uuid, "roll", "request").some(
      (card) => card.reason === reason && card.skill === skill && card.difficulty === terms.difficulty,
    );
  const unasked = heroes.filter((hero) => !command.once || !isAsked(hero));
  if (unasked.length === 0) refuse("alreadyAsked");
  return {
    card: {
      ...newCard(context),
      type: "request",
      ...terms,
      heroes: unasked.map(refTo),
      reason,
      reaction: Boolean(command.reaction),
      anyOne: Boolean(command.anyOne),
      prize: checkedStakes(command.prize),
      price: checkedStakes(command.price),
    },
  };
}

export function answerRequest(context: CommandContext, command: Commands["answerRequest"]): CommandResult {
  const { card: prompt, actor, modifier, plusOne, setup, knack, choices, helpers } = command;
  const roller = requireOwned(context, actor);
  const card = requireOpen(context.table, prompt, "request");
  const skill = card.skill || command.skill;
  const difficulty = difficultyFor(card, roller, skill, context.table);
  return roll(context, {
    action: "overcome",
    actor,
    skill,
    difficulty,
    prompt,
    modifier,
    plusOne,
    setup,
    knack,
    choices,
    helpers,
  });
}

function requireRoomForHelp(lead: Character, skill: string, helpers: number, table: Table): void {
  const most = mostHelpers(ratingOf(lead, skill), table.options);
  if (most === 0) refuse("blankLead", { name: lead.name });
  if (helpers >= most) refuse("helpCapped", { name: lead.name, most });
}

export function askForHelp(context: CommandContext, command: Commands["askForHelp"]): CommandResult {
  const lead = requireOwned(context, command.actor);
  const skill = requireSkill(lead, command.skill);
  requireRoomForHelp(lead, skill, 0, context.table);
  return {
    card: {
      ...newCard(context),
      type: "help",
      who: refTo(lead),
      skill,
      helpers: [],
      action: context.table.latestAction(lead.uuid),
    },
  };
}

export function offerHelp(context: CommandContext, command: Commands["offerHelp"]): CommandResult {
  const { table } = context;
  const helper = requireOwned(context, command.actor);
  const card = requireOpen(table, command.card, "help");
  const lead = requireCharacter(table, card.who.uuid);
  if (!isStillAsking(card, table)) refuse("alreadyRolled", { name: lead.name });
  const others = card.helpers.filter(({ uuid }) => uuid !== helper.uuid);
  const isHelping = others.length < card.helpers.length;
  if (isHelping === command.helping) refuse("alreadyDone");
  if (isHelping) return { card: { ...card, helpers: others } };

  const refusal = cannotHelp(helper, lead, card.skill, table);
  if (refusal) throw new Refused(refusal.reason, refusal.values);
  requireRoomForHelp(lead, card.skill, willingHelpers(card, table).length, table);
  return { card: { ...card, helpers: [...others, refTo(helper)] } };
}
