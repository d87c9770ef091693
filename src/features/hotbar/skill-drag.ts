/** What a skill carries while it is dragged. */
export interface SkillDrag {
  type: typeof SKILL_DRAG;
  /** Not `uuid`, which Foundry would take for a document being dropped. */
  actorUuid: string;
  skill: string;
}

export const SKILL_DRAG = "FieldManualSkill";

export function isSkillDrag(data: object): data is SkillDrag {
  return "type" in data && data.type === SKILL_DRAG;
}
