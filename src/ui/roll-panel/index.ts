import { localize, localizeRefusal } from "../../platform/foundry/localize";
import { warn } from "../../platform/foundry/notifications";
import { whyRefused } from "../../platform/world/trial";
import { showRollPanel } from "./panel";
import { likelyPlan, onRequestedTerms, type RollPlan, rollPlan } from "./plan";

/** Says why not, if the actor cannot be played. */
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
  choices?: Partial<RollPlan>,
): Promise<void> {
  if (!checkPlayable(actor)) return;
  const refusal = whyRefused({ type: "roll", actor: actor.uuid, skill, action: "defend" });
  if (refusal) return warn(localizeRefusal(refusal));
  const likely = likelyPlan(actor.uuid, skill);
  const plan = choices ? { ...likely, ...choices } : onRequestedTerms(likely);
  const undecided = plan.action === "attack" && (!plan.pool || plan.targets.length === 0);
  // Fists can answer the blow or strike at the target, and only the player knows which.
  const ambiguous = plan.action === "defend" && plan.targets.length > 0 && plan.pool === "grit";
  if (!quick || undecided || ambiguous) return showRollPanel(plan);
  if (rollingNow.has(plan.actor)) return;
  rollingNow.add(plan.actor);
  await rollPlan(plan).finally(() => rollingNow.delete(plan.actor));
}
