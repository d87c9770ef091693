// The choices behind a roll, before it is made.
import { send } from "../../platform/referee";
import { waitingCards } from "../../platform/world/card-index";
import { skillList, table } from "../../platform/world/table";
import { heroesReachedBy, releaseTargets, targetedActors } from "../../platform/world/targets";
import { rollAnswering } from "../../rules/characters/history";
import { usualPoolFor } from "../../rules/characters/skills";
import { isReaction, modifiersOfRoll } from "../../rules/commands/roll";
import { isCardOf, isOpen } from "../../rules/engine/cards";
import { Refused } from "../../rules/engine/refusal";
import type { CardOf, HelpCard, RequestCard, RollCard } from "../../rules/model/card";
import type { Character } from "../../rules/model/character";
import type { Command } from "../../rules/model/command";
import type { PoolName } from "../../rules/model/pool";
import type { Action, RollModifiers, TargetResponse } from "../../rules/model/roll";
import { PRESSURE_SKILL } from "../../rules/model/skills";
import { isOpposed, modifiersOfResponse } from "../../rules/rolls/opposing";
import { difficultyFor } from "../../rules/rolls/requests";
import { cannotHelp, isStillAsking, willingHelpers } from "../../rules/rolls/teamwork";
import type { Draft } from "../apps/control-types";
import { declarationFrom, withChipToSpare } from "./declaration";

export interface RollPlan {
  actor: string;
  skill: string;
  action: Action;
  difficulty: number | null;
  modifier: number;
  /** The ticked extras; see declaration.ts. */
  draft: Draft;
  targets: string[];
  pool: PoolName | null;
  /** The other side's skill in a contest; empty for the same one. */
  against: string;
  /** What a Setup is called. */
  name: string;
  /** Helpers ticked or unticked by hand. The rest follow the offers on the card that asked for help. */
  helping: Record<string, boolean>;
  /** The roll that a Defend answers, if one was waiting. */
  answering: string | null;
  /** The GM's request that the panel was opened for. Only the requested skill and difficulty answer it. */
  request?: string;
}

function openCardsOf<Type extends "roll" | "help" | "request">(type: Type): CardOf<Type>[] {
  const cards = waitingCards().map((id) => table.card(id));
  return cards.filter((card) => isCardOf(card, type)).filter((card) => isOpen(card, table));
}

export function targetedByUser(actor: string): string[] {
  return targetedActors().filter((uuid) => uuid !== actor);
}

/** The latest roll that waits for this character's answer, and that `skill` fits if one is given. */
export function rollAwaiting(actor: string, skill?: string): RollCard | undefined {
  return openCardsOf("roll").findLast(({ who: roller, answers }) =>
    answers.some(
      ({ who, roll, skills }) =>
        who.uuid === actor && !roll && table.character(roller.uuid) && (!skill || skills.includes(skill)),
    ),
  );
}

/**
 * The parts of a plan that follow from its skill. `answering` is set even for a skill that cannot defend,
 * so that such a Defend is refused instead of being rolled against nothing.
 */
export function withSkill(actor: string, skill: string): Pick<RollPlan, "skill" | "pool" | "answering"> {
  const awaiting = rollAwaiting(actor, skill) ?? rollAwaiting(actor);
  return { skill, pool: usualPoolFor(skill, skillList()), answering: awaiting?.id ?? null };
}

/** What a click on a skill most likely means. */
export function likelyPlan(actor: string, skill: string): RollPlan {
  const targets = skill === PRESSURE_SKILL ? heroesReachedBy(actor) : targetedByUser(actor);
  const usualAction = targets.length > 0 ? "attack" : "overcome";
  const action = rollAwaiting(actor, skill) ? "defend" : usualAction;
  return {
    actor,
    action,
    targets,
    ...withSkill(actor, skill),
    difficulty: null,
    modifier: 0,
    draft: {},
    against: "",
    name: "",
    helping: {},
  };
}

export function isTargeted({ action }: RollPlan): boolean {
  return isOpposed(action);
}

export function cardRespondedTo({ action, answering }: RollPlan): RollCard | undefined {
  const card = action === "defend" && answering ? table.card(answering) : undefined;
  return isCardOf(card, "roll") ? card : undefined;
}

export function responseIn(plan: RollPlan): TargetResponse | undefined {
  return cardRespondedTo(plan)?.answers.find(({ who }) => who.uuid === plan.actor);
}

export function helpAskedFor({ actor, skill }: Pick<RollPlan, "actor" | "skill">): HelpCard | undefined {
  return openCardsOf("help").findLast(
    (card) => card.who.uuid === actor && card.skill === skill && isStillAsking(card, table),
  );
}

export function helpersOf(plan: Pick<RollPlan, "actor" | "skill" | "action" | "helping">): string[] {
  const lead = table.character(plan.actor);
  if (plan.action === "defend" || !lead) return [];
  const card = helpAskedFor(plan);
  const helping: Record<string, boolean> = {};
  for (const { uuid } of card ? willingHelpers(card, table) : []) helping[uuid] = true;
  Object.assign(helping, plan.helping);
  const ticked = Object.keys(helping).filter((uuid) => helping[uuid]);
  return ticked.filter((uuid) => {
    const helper = table.character(uuid);
    return helper && !cannotHelp(helper, lead, plan.skill, table);
  });
}

/** The difficulty that the plan's request sets for this skill. Undefined if the request does not allow the skill. */
export function requestedDifficulty(
  { actor, request = "" }: Pick<RollPlan, "actor" | "request">,
  skill: string,
): number | null | undefined {
  const card = table.card(request);
  const roller = table.character(actor);
  if (!isCardOf(card, "request") || !roller) return undefined;
  const allowsSkill = !card.skill || card.skill === skill;
  return allowsSkill ? difficultyFor(card, roller, skill, table) : undefined;
}

/** Makes an Overcome roll the answer to the GM's latest request that allows its skill, if there is one. */
export function withRequest(plan: RollPlan): RollPlan {
  const { actor, skill } = plan;
  const isAsked = ({ id, heroes }: RequestCard): boolean =>
    heroes.some(({ uuid }) => uuid === actor) && !rollAnswering(id, table.character(actor));
  const requests = openCardsOf("request")
    .filter(isAsked)
    .map(({ id }) => ({ request: id, difficulty: requestedDifficulty({ actor, request: id }, skill) }));
  const { request, difficulty = null } = requests.findLast((each) => each.difficulty !== undefined) ?? {};
  return request && plan.action === "overcome" ? { ...plan, request, difficulty } : plan;
}

/** The id of the card that this roll answers: a request from the GM, or a call for help. */
function promptOf(plan: RollPlan): string | undefined {
  const matchesRequest = plan.action === "overcome" && requestedDifficulty(plan, plan.skill) === plan.difficulty;
  return matchesRequest ? plan.request : helpAskedFor(plan)?.id;
}

/** Whether the roll can be made without using the roller's turn. */
export function isFree(plan: RollPlan, roller: Character): boolean {
  return isReaction(table, roller, { action: plan.action, prompt: promptOf(plan), helpers: helpersOf(plan) });
}

export function commandFor(plan: RollPlan): Command {
  const { actor, action, modifier, answering, difficulty, targets, pool, against, name } = plan;
  const declaration = { actor, modifier, ...declarationFrom(plan.draft, actor, plan.skill) };
  if (action === "defend" && answering)
    return { type: "defend", card: answering, revision: cardRespondedTo(plan)?.revision, ...declaration };
  const help = action !== "defend" && { helpers: helpersOf(plan), prompt: promptOf(plan) };
  return { type: "roll", action, difficulty, targets, pool, against, name, ...declaration, ...help };
}

/** Everything that would be added to the dice. Undefined if the plan would be refused; pressing Roll says why. */
export function modifiersOfPlan(plan: RollPlan, character: Character): RollModifiers | undefined {
  const roller = withChipToSpare(character);
  const card = cardRespondedTo(plan);
  const response = responseIn(plan);
  const choices = { ...declarationFrom(plan.draft, roller.uuid, plan.skill), modifier: Math.trunc(plan.modifier) };
  try {
    if (card && response) return modifiersOfResponse(table, roller, choices, response, card);
    return modifiersOfRoll(roller, { ...plan, ...choices, helpers: helpersOf(plan) }, table);
  } catch (error) {
    if (error instanceof Refused) return undefined;
    throw error;
  }
}

export async function sendRoll(plan: RollPlan): Promise<ChatMessage | null> {
  const done = await send(commandFor(plan));
  // A target left over from an attack would make the next roll one too.
  if (done && isTargeted(plan)) releaseTargets();
  return done?.message ?? null;
}
