import { HorrorData } from "../data/actors/opposition";
import { modelOf } from "../data/model";
import { actorAt } from "../platform/documents";
import { send } from "../platform/referee";
import { table } from "../platform/table";
import { say, warn } from "../platform/words";
import { PRESSURE_SKILL } from "../rules/skills";
import { turnsAllowed } from "../rules/turns";

/** The party, less those whom the GM has unticked and those who have left the scene. */
export function heroesUnder(pressure: string): string[] {
  const absent = modelOf(actorAt(pressure), HorrorData)?.absent ?? [];
  return table
    .party()
    .flatMap((hero) => (turnsAllowed(hero, table) > 0 && !absent.includes(hero.uuid) ? hero.uuid : []));
}

export async function rollPressure(actor: string, targets = heroesUnder(actor)): Promise<ChatMessage | null> {
  if (targets.length > 0)
    return (await send({ type: "roll", action: "attack", actor, skill: PRESSURE_SKILL, targets }))?.message ?? null;
  warn(say("Refusal.nobodyPresent"));
  return null;
}
