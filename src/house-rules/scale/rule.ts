// Scale: the larger side has the better of every exchange.
import { traitOf } from "../../rules/characters/traits";
import type { RuleDefinition } from "../../rules/engine/hooks";
import { RuleKey } from "../../rules/engine/rule-key";
import { RuleStateKey } from "../../rules/engine/rule-state";
import type { Character } from "../../rules/model/character";
import type { Trait } from "../../rules/model/rule-state";
import type { LocalizedText } from "../../rules/model/text";
import { bonus } from "../../rules/rolls/modifiers";
import { BLAST } from "../explosives/blast";

const SIZE: Trait = { key: "scale", lowest: 0, highest: 9, usual: 0 };
const HARM_PER_STEP = 2;
const LABEL = "House.scale.name";

/** `extra` is what an attack on several targets is owed against this one, beyond the bonus that it has against all. */
const GAP = new RuleStateKey<{ steps: number; extra: number }>("scale");

function stepsOver(one: Character, other: Character): number {
  return traitOf(one, SIZE) - traitOf(other, SIZE);
}

export const SCALE = new RuleKey("scale");

export const scale: RuleDefinition = {
  id: SCALE.id,
  theme: "harm",
  settings: { gives: ["bonus", "harm", "both"] },
  rule: ({ gives }) => ({
    inForecast: true,
    traits: () => [SIZE],

    modifiers(modifiers, { roller, action, opponents, response }) {
      if (gives === "harm" || action !== "attack" || opponents.length === 0) return modifiers;
      // A bonus in the total would be divided with it.
      if (BLAST.get(modifiers)) return modifiers;
      const steps = response
        ? -(GAP.get(response)?.steps ?? 0)
        : Math.min(...opponents.map((opponent) => stepsOver(roller, opponent)));
      return steps > 0
        ? { ...modifiers, bonuses: [...modifiers.bonuses, bonus("house", steps, { id: LABEL, name: "" })] }
        : modifiers;
    },

    response(response, { attacker, target, modifiers }) {
      const steps = stepsOver(attacker, target);
      const counted = modifiers.bonuses.find(({ id }) => id === LABEL)?.value ?? 0;
      return GAP.with(response, { steps, extra: gives === "harm" ? 0 : Math.max(0, steps - counted) });
    },

    attackTotal: (total, response) => total + (GAP.get(response)?.extra ?? 0),

    hit(hit, response) {
      const { steps = 0, extra = 0 } = GAP.get(response) ?? {};
      const harm = hit.landed && gives !== "bonus" ? HARM_PER_STEP * steps : 0;
      const notes: LocalizedText[] = [
        ...(extra > 0 ? [{ key: "House.scale.extra", values: { extra } }] : []),
        ...(harm === 0
          ? []
          : [{ key: harm > 0 ? "House.scale.adds" : "House.scale.stops", values: { harm: Math.abs(harm) } }]),
      ];
      return { ...hit, damage: hit.damage + harm, notes: [...hit.notes, ...notes] };
    },
  }),
};
