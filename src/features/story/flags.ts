import { preparedCues } from "../../platform/world/prepared";
import { isSameName } from "../../rules/engine/text";
import type { Command } from "../../rules/model/command";

/** A flag that has a button on a page does what that button does, however it is set. */
export function flagCommand(name: string, isSet: boolean): Command {
  const [cue] = [...preparedCues().values()]
    .filter((each) => each.kind === "flag")
    .filter((each) => isSameName(each.name, String(name)));
  return isSet ? { type: "setFlag", name, then: cue?.then } : { type: "clearFlag", name };
}
