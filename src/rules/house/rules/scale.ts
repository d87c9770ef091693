// Scale: the larger side has the better of every exchange.
import type { Character } from "../../character";
import type { Saying } from "../../refusal";
import { bonus } from "../../throws";
import { BLAST } from "../arms";
import type { RuleMaker } from "../points";
import { Slot, type Trait, traitOf } from "../slots";

const SCALE: Trait = { key: "scale", lowest: 0, highest: 9, usual: 0 };
const HARM_PER_STEP = 2;
const LABEL = "House.scale.name";

/** `extra` is what an attack on several targets is owed against this one, beyond the bonus that it has against all. */
const GAP = new Slot<{ steps: number; extra: number }>("scale");

function stepsOver(one: Character, other: Character): number {
  return traitOf(one, SCALE) - traitOf(other, SCALE);
}

export const scale: RuleMaker = ({ gives }) => ({
  inForecast: true,
  traits: () => [SCALE],

  footing(footing, { roller, action, opponents, answer }) {
    if (gives === "harm" || action !== "attack" || opponents.length === 0) return footing;
    // A bonus in the total would be divided with it.
    if (BLAST.in(footing)) return footing;
    const steps = answer
      ? -(GAP.in(answer)?.steps ?? 0)
      : Math.min(...opponents.map((opponent) => stepsOver(roller, opponent)));
    return steps > 0
      ? { ...footing, bonuses: [...footing.bonuses, bonus("house", steps, { id: LABEL, name: "" })] }
      : footing;
  },

  aim(answer, { attacker, target, footing }) {
    const steps = stepsOver(attacker, target);
    const counted = footing.bonuses.find(({ id }) => id === LABEL)?.value ?? 0;
    return GAP.on(answer, { steps, extra: gives === "harm" ? 0 : Math.max(0, steps - counted) });
  },

  threat: (total, answer) => total + (GAP.in(answer)?.extra ?? 0),

  hit(hit, answer) {
    const { steps = 0, extra = 0 } = GAP.in(answer) ?? {};
    const harm = hit.landed && gives !== "bonus" ? HARM_PER_STEP * steps : 0;
    const notes: Saying[] = [
      ...(extra > 0 ? [{ key: "House.scale.extra", values: { extra } }] : []),
      ...(harm === 0
        ? []
        : [{ key: harm > 0 ? "House.scale.adds" : "House.scale.stops", values: { harm: Math.abs(harm) } }]),
    ];
    return { ...hit, damage: hit.damage + harm, notes: [...hit.notes, ...notes] };
  },
});
