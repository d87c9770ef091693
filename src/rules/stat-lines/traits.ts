// The numbers that the rules in force add to opposition.
import type { Kind } from "../character";
import { houseRules } from "../house/points";
import type { TableOptions } from "../options";
import { STAT_KINDS, type StatKind } from "./block";
import type { NamedTrait } from "./lexicon";

export function actorKindOf(kind: StatKind): Kind {
  return kind === "mook" || kind === "antagonist" ? kind : "horror";
}

export function traitsUnder(options: Partial<TableOptions>, nameOf: (key: string) => string): NamedTrait[] {
  const traits = new Map<string, NamedTrait>();
  for (const kind of STAT_KINDS) {
    for (const trait of houseRules(options).flatMap((rule) => rule.traits?.(actorKindOf(kind)) ?? [])) {
      traits.set(trait.key, {
        ...trait,
        name: nameOf(trait.key),
        kinds: [...(traits.get(trait.key)?.kinds ?? []), kind],
      });
    }
  }
  return [...traits.values()];
}
