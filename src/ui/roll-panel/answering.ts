// Which of the things that wait for the roller a plan answers. It is read from the waiting list at each use.
import { table } from "../../platform/world/table";
import { isCardOf } from "../../rules/engine/cards";
import type { Card, HelpCard, RequestCard, RollCard } from "../../rules/model/card";
import type { TargetResponse } from "../../rules/model/roll";
import { difficultyFor } from "../../rules/rolls/requests";
import { cardsAwaiting } from "../../rules/waiting/list";
import { draftOf } from "../cards/drafts";
import type { RollPlan } from "./plan";

type Roller = Pick<RollPlan, "actor" | "skill">;

export function attacksOn(actor: string): RollCard[] {
  return cardsAwaiting(table, actor, "defense", "roll");
}

export function requestsOf(actor: string): RequestCard[] {
  return cardsAwaiting(table, actor, "roll", "request");
}

export function helpAskedFor({ actor, skill }: Roller): HelpCard | undefined {
  return cardsAwaiting(table, actor, "helpedRoll", "help").findLast((card) => card.skill === skill);
}

export function defendsAgainst({ actor, skill }: Roller, attack: RollCard): boolean {
  return attack.answers.some(({ who, skills }) => who.uuid === actor && skills.includes(skill));
}

export function meetsRequest({ skill }: Roller, request: RequestCard): boolean {
  return !request.skill || request.skill === skill;
}

function preferring<Found extends Card>(id: string, cards: Found[]): Found | undefined {
  return cards.find((card) => card.id === id) ?? cards[0];
}

/** It may be one that the skill does not fit, or that has been answered since. The roll is then refused, not wasted. */
export function attackAnswered(plan: RollPlan): RollCard | undefined {
  if (plan.action !== "defend") return undefined;
  const attacks = attacksOn(plan.actor);
  const fitting = attacks.filter((attack) => defendsAgainst(plan, attack));
  const earlier = table.card(plan.answering);
  const waiting = preferring(plan.answering, fitting.length > 0 ? fitting : attacks);
  return waiting ?? (isCardOf(earlier, "roll") ? earlier : undefined);
}

/** The request that an Overcome with this skill would answer. As above, it may have been answered since. */
export function requestMet(plan: RollPlan): RequestCard | undefined {
  const earlier = table.card(plan.answering);
  const waiting = requestsOf(plan.actor).filter((request) => meetsRequest(plan, request));
  const isEarlierMet = isCardOf(earlier, "request") && meetsRequest(plan, earlier);
  return preferring(plan.answering, waiting) ?? (isEarlierMet ? earlier : undefined);
}

export function requestAnswered(plan: RollPlan): RequestCard | undefined {
  return plan.action === "overcome" && !plan.ownRoll ? requestMet(plan) : undefined;
}

export function cardAnswered(plan: RollPlan): RollCard | RequestCard | undefined {
  return attackAnswered(plan) ?? requestAnswered(plan);
}

export function responseIn(plan: RollPlan): TargetResponse | undefined {
  return attackAnswered(plan)?.answers.find(({ who }) => who.uuid === plan.actor);
}

/** A request sets the difficulty, or leaves it to the GM. */
export function difficultyOf(plan: RollPlan): number | null {
  const request = requestAnswered(plan);
  const roller = table.character(plan.actor);
  return request && roller ? difficultyFor(request, roller, plan.skill, table) : plan.difficulty;
}

/** Notes the card that the plan now answers, and takes over what has been ticked on it. */
export function withCardAnswered(plan: RollPlan): RollPlan {
  const id = cardAnswered(plan)?.id;
  return id ? { ...plan, answering: id, draft: { ...draftOf(id), ...plan.draft } } : plan;
}
