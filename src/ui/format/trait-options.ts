import type { Trait } from "../../rules/model/rule-state";
import type { SelectOption } from "../apps/control-types";
import { optionsOf } from "./labels";

export function traitOptions({ lowest, highest }: Trait, chosen: number): SelectOption[] {
  return optionsOf(
    Array.from({ length: highest - lowest + 1 }, (_, index) => String(lowest + index)),
    String(chosen),
    String,
  );
}
