import type { Trait } from "../rules/house/slots";
import { type Option, optionsOf } from "./labels";

export function traitOptions({ lowest, highest }: Trait, chosen: number): Option[] {
  return optionsOf(
    Array.from({ length: highest - lowest + 1 }, (_, index) => String(lowest + index)),
    String(chosen),
    String,
  );
}
