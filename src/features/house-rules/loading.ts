// Fetches a rule's code, once.
import { learnRule } from "../../rules/house/points";
import { registerTool } from "../../ui/gm-tools";
import { type HouseFace, type HouseModule, isOn } from "./face";

const MODULES = import.meta.glob<HouseModule>("./rules/*.ts");

const faces = new Map<string, HouseFace>();

export function faceOfRule(id: string): HouseFace | undefined {
  return faces.get(id);
}

/** A rule that this version does not have stays unknown, and so has no effect. */
export async function loadRule(id: string): Promise<HouseFace | undefined> {
  if (faces.has(id)) return faces.get(id);
  const fetched = await MODULES[`./rules/${id.replace(/[A-Z]/g, "-$&").toLowerCase()}.ts`]?.();
  // Another call may have learned the rule meanwhile.
  if (!fetched || faces.has(id)) return fetched?.face;
  learnRule(id, fetched.rule);
  faces.set(id, fetched.face);
  for (const tool of fetched.face.tools ?? [])
    registerTool({ ...tool, offered: () => isOn(id) && (tool.offered?.() ?? game.user.isGM) });
  return fetched.face;
}
