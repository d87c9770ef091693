// Asking for a roll, and asking for help with one.
import { newCard } from "../cards/base";
import { requireOpen } from "../cards/card";
import { difficultyFor, isStillAsking, type Terms } from "../cards/prompts";
import { type Character, ratingOf, whoIs } from "../character";
import { optionalText, refuse, Refused, SENTENCE_LIMIT, wholeNumber } from "../refusal";
import { type Request, requireCharacter, requireGM, requireOwned, type Table, type Verdict } from "../table";
import { cannotHelp, mostHelpers, willingHelpers } from "../teamwork";
import { type Declaration, requireSkill } from "../throws";
import type { PartOfCard } from "./answer";
import { roll } from "./roll";

export function requestRoll(
  request: Request,
  command: Partial<Terms> & { heroes: string[]; reason?: string; reaction?: boolean },
): Verdict {
  const { table, sender } = request;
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
  const why = optionalText(command.reason, SENTENCE_LIMIT);
  return {
    card: {
      ...newCard(request),
      type: "request",
      ...terms,
      heroes: heroes.map(whoIs),
      reason: why,
      reaction: Boolean(command.reaction),
    },
  };
}

export function answerRequest(request: Request, command: PartOfCard & Declaration & { helpers?: string[] }): Verdict {
  const { card: prompt, actor, modifier, plusOne, setup, knack, choices, helpers } = command;
  const roller = requireOwned(request, actor);
  const card = requireOpen(request.table, prompt, "request");
  const skill = card.skill || command.skill;
  const difficulty = difficultyFor(card, roller, skill, request.table);
  return roll(request, {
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

export function askForHelp(request: Request, command: { actor: string; skill: string }): Verdict {
  const lead = requireOwned(request, command.actor);
  const skill = requireSkill(lead, command.skill);
  requireRoomForHelp(lead, skill, 0, request.table);
  return {
    card: {
      ...newCard(request),
      type: "help",
      who: whoIs(lead),
      skill,
      helpers: [],
      action: request.table.latestAction(lead.uuid),
    },
  };
}

export function offerHelp(request: Request, command: PartOfCard & { helping: boolean }): Verdict {
  const { table } = request;
  const helper = requireOwned(request, command.actor);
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
  return { card: { ...card, helpers: [...others, whoIs(helper)] } };
}
