import { exactRatings } from "../../rules/characters/own-ratings";
import type { SkillList } from "../../rules/model/skills";
import type { StatBlock } from "./block";
import { actorKindOf } from "./traits";

export interface ActorData {
  name: string;
  type: string;
  /** The fields depend on `type`; see the data models. */
  system: Record<string, unknown>;
}

export function actorDataFor(block: StatBlock, list: SkillList): ActorData {
  const { name, kind, skills, house, grit, resolve, armed, want, line, ...horror } = block;
  const named = { name, type: actorKindOf(kind) };
  const ratings = { skills: exactRatings(list, skills), ...(Object.keys(house).length > 0 && { house }) };
  if (kind === "mook") return { ...named, system: { ...ratings, grit, armed } };
  const system = { ...ratings, grit, resolve, want, line };
  if (kind === "antagonist") return { ...named, system };
  return { ...named, system: { ...system, ...horror, form: kind === "horror" ? "vulnerable" : kind } };
}
