// Weapon and armor ratings, for physical attacks.
import { addCondition } from "../../rules/characters/conditions";
import { traitOf } from "../../rules/characters/traits";
import type { RuleDefinition } from "../../rules/engine/hooks";
import { RuleKey } from "../../rules/engine/rule-key";
import { RuleStateKey } from "../../rules/engine/rule-state";
import type { TargetResponse } from "../../rules/model/roll";
import type { Trait } from "../../rules/model/rule-state";
import type { LocalizedText } from "../../rules/model/text";
import { isArmed } from "../primary-weapon/hand";

const WEAPON: Trait = { key: "weapon", lowest: 0, highest: 4, usual: 0 };
const ARMOR: Trait = { ...WEAPON, key: "armor" };

const RATINGS = new RuleStateKey<{ weapon: number; armor: number }>("weapons");

/** The hit landed, and armor is why it does nothing. */
export function isTurnedAside(response: TargetResponse): boolean {
  return Boolean(
    RATINGS.get(response)?.armor && response.hit?.landed && response.hit.damage === 0 && !response.unharmable,
  );
}

export const WEAPONS = new RuleKey("weapons");

export const weapons: RuleDefinition = {
  id: WEAPONS.id,
  theme: "harm",
  changes: "damage",
  rule: {
    inForecast: true,
    traits: () => [WEAPON, ARMOR],

    response(response, { table, attacker, target, pool }) {
      const weapon = attacker.kind === "hero" && !isArmed(attacker, table) ? 0 : traitOf(attacker, WEAPON);
      return pool === "grit" ? RATINGS.with(response, { weapon, armor: traitOf(target, ARMOR) }) : response;
    },

    hit(hit, response) {
      const { weapon = 0, armor = 0 } = RATINGS.get(response) ?? {};
      const tieHits = hit.margin === 0 && weapon > 0;
      if (!hit.landed && !tieHits) return hit;
      const notes: LocalizedText[] = [
        ...(weapon > 0 ? [{ key: tieHits ? "House.weapons.tie" : "House.weapons.adds", values: { weapon } }] : []),
        ...(armor > 0 ? [{ key: "House.weapons.stops", values: { armor } }] : []),
      ];
      return { ...hit, landed: true, damage: hit.damage + weapon - armor, notes: [...hit.notes, ...notes] };
    },

    effects: ({ id, who, answers, scene, moment, options }) =>
      answers.flatMap((response, index) => {
        const setup = { id: `${id}:${index}:opening`, kind: "setup", name: response.who.name, scene } as const;
        return isTurnedAside(response)
          ? addCondition(who.uuid, { ...setup, ...(options.firstSession ? {} : moment) })
          : [];
      }),
  },
};
