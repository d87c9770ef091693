import { NamedData } from "../../data/actors/opposition";
import { modelOf } from "../../data/model";
import { actorAt } from "../../platform/foundry/documents";

export interface Motives {
  want: string;
  line: string;
}

/** A villain's want and line, for the GM alone. */
export function motivesOf(uuid: string): Motives | null {
  const villain = game.user.isGM ? modelOf(actorAt(uuid), NamedData) : undefined;
  return villain?.want || villain?.line ? { want: villain.want, line: villain.line } : null;
}
