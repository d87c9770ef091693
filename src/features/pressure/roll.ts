import { localize } from "../../platform/foundry/localize";
import { warn } from "../../platform/foundry/notifications";
import { send } from "../../platform/referee";
import { heroesReachedBy } from "../../platform/world/targets";
import { PRESSURE_SKILL } from "../../rules/model/skills";

export async function rollPressure(actor: string, targets = heroesReachedBy(actor)): Promise<ChatMessage | null> {
  if (targets.length === 0) {
    warn(localize("Refusal.nobodyPresent"));
    return null;
  }
  const result = await send({ type: "roll", action: "attack", actor, skill: PRESSURE_SKILL, targets });
  return result?.message ?? null;
}
