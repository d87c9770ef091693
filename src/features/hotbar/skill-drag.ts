import { isJsonObject } from "../../data/json";

/** The drag data of a skill. */
export interface SkillDrag {
  type: typeof SKILL_DRAG;
  /** Not `uuid`, which Foundry would take for a document being dropped. */
  actorUuid: string;
  skill: string;
}

export const SKILL_DRAG = "FieldManualSkill";

export function isSkillDrag(data: unknown): data is SkillDrag {
  return isJsonObject(data) && data.type === SKILL_DRAG;
}
