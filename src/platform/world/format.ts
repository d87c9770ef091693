import { FORMAT } from "../../data/format";
import { Setting } from "../../data/settings/setting";
import { localize } from "../foundry/localize";

/** The format of the world's stored data. It is 0 until a GM first opens the world. */
export const recordedFormat = new Setting<number>("format", 0);

export function worldFormat(): number {
  return recordedFormat.get() || FORMAT;
}

/** Why this system may not write to the world now. Empty if it may. */
export function formatProblem(): string {
  const formats = { world: worldFormat(), system: FORMAT };
  if (formats.world === FORMAT) return "";
  return formats.world < FORMAT ? localize("Format.older") : localize("Format.newer", formats);
}
