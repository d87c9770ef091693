// The GM grants a milestone, and the hero's player spends it in the builder.
import { withOrWithout } from "../engine/collections";
import { type Character, KNACKS_PER_HERO, type Milestone } from "../model/character";
import type { MilestoneEffect } from "../model/effect";

export function applyMilestone(character: Character, { id, held }: MilestoneEffect): Character {
  const milestones = withOrWithout<Milestone>(character.milestones, { id, use: "", from: 0 }, held);
  return milestones === character.milestones ? character : { ...character, milestones };
}

export function unspentMilestones({ milestones }: Pick<Character, "milestones">): Milestone[] {
  return milestones.filter(({ use }) => use === "");
}

export function knacksAllowed(milestones: readonly Milestone[]): number {
  return KNACKS_PER_HERO + milestones.filter(({ use }) => use === "addKnack").length;
}
