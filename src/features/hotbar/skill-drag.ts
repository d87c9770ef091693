import { isJsonObject } from "../../data/json";
import { closest } from "../../ui/apps/events";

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

/** For a skill or a Knack in the dock. A Knack is dragged as Foundry drags any item. */
export function startHotbarDrag(event: DragEvent): void {
  const { actor: actorUuid = "", skill, item } = closest(event, "[draggable]")?.dataset ?? {};
  const skillDrag: SkillDrag | undefined = skill ? { type: SKILL_DRAG, actorUuid, skill } : undefined;
  const drag = item ? { type: "Item", uuid: item } : skillDrag;
  if (drag) event.dataTransfer?.setData("text/plain", JSON.stringify(drag));
}
