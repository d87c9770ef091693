// The top of the roll panel: what waits for the roller, and why they cannot act.
import { localize, localizeRefusal } from "../../platform/foundry/localize";
import { table } from "../../platform/world/table";
import { whyRefused } from "../../platform/world/why-refused";
import { bestOf } from "../../rules/characters/skills";
import type { RequestCard, RollCard } from "../../rules/model/card";
import type { Character } from "../../rules/model/character";
import { isDecided, isOutOfTurns, turnsAllowed, upNow } from "../../rules/scenes/turns";
import { skillName } from "../format/labels";
import { attackAnswered, attacksOn, defendsAgainst, requestAnswered, requestMet, requestsOf } from "./answering";
import type { RollPlan } from "./plan";
import { commandFor, isFree } from "./plan-command";

interface Switch {
  text: string;
  button: string;
  card: string;
  skill: string;
}

export interface NoticesView {
  cannotAct: string;
  /** The GM's request that this skill could answer. */
  request: { label: string; ticked: boolean } | false;
  /** What waits for the roller and would not be answered by this roll. */
  unanswered: Switch[];
}

/** The panel's own fields already ask for these. */
const STILL_CHOOSING = ["noTarget", "choosePool", "tooManyTargets", "notAWholeNumber", "noChips"];

function whyCannotAct(plan: RollPlan, roller: Character): string {
  const { name, uuid } = roller;
  if (plan.action !== "defend" && turnsAllowed({ ...roller, benched: false }, table) === 0)
    return localize("Refusal.isOut", { name });
  const refusal = whyRefused(commandFor(plan));
  if (refusal && !STILL_CHOOSING.includes(refusal.reason)) return localizeRefusal(refusal);
  if (plan.action === "defend" && !attackAnswered(plan)) return localize("Panel.noAttack", { name });
  const fight = table.fightOf(uuid);
  if (!fight || isFree(plan, roller)) return "";
  if (isOutOfTurns(roller, table)) return localize("Refusal.turnUsed", { name });
  const isUp = upNow(fight, table).some((member) => member.uuid === uuid);
  return isUp || isDecided(fight, table) ? "" : localize("Panel.notUp", { name });
}

function requestLabel({ skill, reason }: RequestCard): string {
  const asked = skill ? skillName(skill) : localize("Request.anySkill");
  return localize(reason ? "Panel.askedFor" : "Panel.asked", { skill: asked, reason });
}

function switchToDefense(attack: RollCard, plan: RollPlan, roller: Character): Switch {
  const skills = attack.answers.find(({ who }) => who.uuid === roller.uuid)?.skills ?? [];
  return {
    text: localize("Card.waiting", { name: roller.name }),
    button: localize("Panel.defendFirst"),
    card: attack.id,
    skill: defendsAgainst(plan, attack) ? plan.skill : bestOf(roller.skills, skills),
  };
}

function switchToRequest(request: RequestCard): Switch {
  const { id: card, skill } = request;
  return { text: requestLabel(request), button: localize("Knack.roll", { skill: skillName(skill) }), card, skill };
}

export function noticesView(plan: RollPlan, roller: Character): NoticesView {
  const met = requestMet(plan);
  const attacks = plan.action === "defend" ? [] : attacksOn(roller.uuid).slice(0, 1);
  const requests = met ? [] : requestsOf(roller.uuid).slice(0, 1);
  return {
    cannotAct: whyCannotAct(plan, roller),
    request: met !== undefined && { label: requestLabel(met), ticked: requestAnswered(plan) !== undefined },
    unanswered: [...attacks.map((attack) => switchToDefense(attack, plan, roller)), ...requests.map(switchToRequest)],
  };
}
