import { localize, localizeRefusal } from "../../platform/foundry/localize";
import { warn } from "../../platform/foundry/notifications";
import { whyRefused } from "../../platform/world/why-refused";
import { withCardAnswered } from "./answering";
import { isAmbiguous, likelyPlan } from "./likely-plan";
import { showRollPanel } from "./panel";
import type { RollPlan } from "./plan";
import { sendRoll } from "./plan-command";

/** Whether this is an actor that can take part in play. If not, it warns the user. */
export function checkPlayable(actor: unknown): actor is Actor {
  if (!(actor instanceof Actor)) warn(localize("Refusal.notAnActor"));
  else if (actor.pack) warn(localize("Refusal.inCompendium", { name: actor.name }));
  else return true;
  return false;
}

const rollingNow = new Set<string>();

/** A click on a skill. `quick` skips the panel, unless the roll has a question that only the panel can ask. */
export async function startRoll(
  actor: unknown,
  skill: string,
  quick = false,
  choices: Partial<RollPlan> = {},
): Promise<void> {
  if (!checkPlayable(actor)) return;
  // An Overcome needs no target, so it is refused only if this user cannot roll this skill at all.
  const refusal = whyRefused({ type: "roll", actor: actor.uuid, skill, action: "overcome" });
  if (refusal) return warn(localizeRefusal(refusal));
  const likely = likelyPlan(actor.uuid, skill);
  const actionChosen = likely.actionChosen || choices.action !== undefined;
  const plan = withCardAnswered({ ...likely, actionChosen, ...choices, draft: { ...likely.draft, ...choices.draft } });
  const undecided = plan.action === "attack" && (!plan.pool || plan.targets.length === 0);
  if (!quick || undecided || isAmbiguous(plan)) return showRollPanel(plan);
  if (rollingNow.has(plan.actor)) return;
  rollingNow.add(plan.actor);
  await sendRoll(() => plan).finally(() => rollingNow.delete(plan.actor));
}
