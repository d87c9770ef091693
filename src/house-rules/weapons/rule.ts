// Weapon and armor ratings, for physical attacks.
import { addCondition } from "../../rules/characters/conditions";
import { traitOf } from "../../rules/characters/traits";
import type { RuleDefinition } from "../../rules/engine/hooks";
import { RuleKey } from "../../rules/engine/rule-key";
import { RuleStateKey } from "../../rules/engine/rule-state";
import type { RollCard } from "../../rules/model/card";
import type { Effect } from "../../rules/model/effect";
import type { TargetResponse } from "../../rules/model/roll";
import type { Trait } from "../../rules/model/rule-state";
import { isArmed } from "../primary-weapon/hand";

const WEAPON: Trait = { key: "weapon", lowest: 0, highest: 4, usual: 0 };
const ARMOR: Trait = { ...WEAPON, key: "armor" };

const RATINGS = new RuleStateKey<{ weapon: number; armor: number }>("weapons");

/** The hit landed, and armor is why it does nothing. */
export function isStoppedByArmor(response: TargetResponse): boolean {
  if (!RATINGS.get(response)?.armor || response.unharmable) return false;
  return response.hit?.landed === true && response.hit.damage === 0;
}

/** The attacker gets a Setup against each target whose armor stopped the whole hit. */
function setupsForStoppedHits(card: RollCard): Effect[] {
  const round = card.options.firstSession ? null : card.moment;
  return card.answers.flatMap((response, index) => {
    if (!isStoppedByArmor(response)) return [];
    const id = `${card.id}:${index}:opening`;
    return addCondition(card.who.uuid, { id, kind: "setup", name: response.who.name, scene: card.scene, ...round });
  });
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
      const notes = [...hit.notes];
      if (weapon > 0) notes.push({ key: tieHits ? "House.weapons.tie" : "House.weapons.adds", values: { weapon } });
      if (armor > 0) notes.push({ key: "House.weapons.stops", values: { armor } });
      return { ...hit, landed: true, damage: hit.damage + weapon - armor, notes };
    },

    effects: setupsForStoppedHits,
  },
};
