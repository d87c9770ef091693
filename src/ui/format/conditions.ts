import { localize } from "../../platform/foundry/localize";
import type { Condition } from "../../rules/model/story";

/** "If We were seen". */
export function conditionLabel({ name, unless }: Condition): string {
  return localize(unless ? "Cue.unless" : "Cue.if", { name });
}
