// An explosive is thrown at a whole zone, and everyone there defends against a share of the total.
import { addCondition } from "../../rules/characters/conditions";
import { requireOwned } from "../../rules/engine/guards";
import type { RuleDefinition } from "../../rules/engine/hooks";
import { requiredText } from "../../rules/engine/input";
import { refuse } from "../../rules/engine/refusal";
import { RuleStateKey } from "../../rules/engine/rule-state";
import type { RollCard } from "../../rules/model/card";
import type { HouseCommand, RollCommand } from "../../rules/model/command";
import type { TargetResponse } from "../../rules/model/roll";
import type { CommandContext, CommandResult } from "../../rules/model/table";
import { requireCardResponse } from "../../rules/rolls/card-guards";
import { poolAimedAt } from "../../rules/rolls/opposing";
import { withResponse } from "../../rules/rolls/roll-card";
import { canBeAttacked } from "../../rules/scenes/turns";
import { zoneUnder } from "../../rules/scenes/zones";
import { THROWN, withThrowingReach } from "../primary-weapon/throwing";
import { BLAST, EXPLOSIVES, SPARED } from "./blast";

const CATCHING_MARGIN = 3;
/** A skill list's own skill for throwing, if it has one. */
export const THROWING_SKILL = "throw";

/** On the answer of whoever has caught it, what they hold. */
export const CAUGHT = new RuleStateKey<string>("caught");

function shareOf(total: number, among: number): number {
  // Adding 0 turns the −0 of a small negative total into 0.
  return Math.ceil(total / among) + 0;
}

function couldCatch({ roll, harm }: RollCard, { hit }: TargetResponse): boolean {
  const isThrown = BLAST.get(roll) !== undefined || THROWN.get(roll) !== undefined || roll.skill === THROWING_SKILL;
  return isThrown && harm?.pool === "grit" && hit !== null && -hit.margin >= CATCHING_MARGIN;
}

export function catcherOn(card: RollCard): TargetResponse | undefined {
  return card.answers.find((response) => CAUGHT.get(response) && couldCatch(card, response));
}

function catchIt(context: CommandContext, command: HouseCommand): CommandResult {
  requireOwned(context, String(command.actor));
  const { card, response } = requireCardResponse(context.table, command);
  if (!couldCatch(card, response)) refuse("cannotCatch", { margin: CATCHING_MARGIN });
  if (catcherOn(card)) refuse("alreadyCaught");
  return { card: withResponse(card, CAUGHT.with(response, requiredText(command.name))) };
}

/** A catch that a reroll has spoiled is forgotten. While one stands, the explosive has not gone off. */
function afterCatch(card: RollCard, response: TargetResponse): TargetResponse {
  const catcher = catcherOn(card);
  const kept = CAUGHT.get(response) && response !== catcher ? CAUGHT.with(response, "") : response;
  if (!BLAST.get(response)) return kept;
  if (!catcher || response === catcher) return SPARED.with(kept, false);
  const nothing = {
    landed: false,
    damage: 0,
    woundable: false,
    headline: { key: "House.explosives.spared" },
    notes: [],
  };
  return SPARED.with({ ...kept, hit: response.hit && { margin: response.hit.margin, ...nothing } }, true);
}

/** The GM's word on who is there is final. */
function requireWholeZone(context: CommandContext, command: RollCommand): void {
  const { table, sender } = context;
  const thrower = requireOwned(context, command.actor);
  if (poolAimedAt(thrower, command) !== "grit") refuse("blastIsPhysical");
  const targets = [...(command.targets ?? [])];
  if ((command.choices?.blastOn ?? targets.join()) !== targets.join()) refuse("blastRetargeted");
  const [zone, ...others] = new Set(targets.flatMap((uuid) => zoneUnder(uuid, table) || []));
  if (sender.isGM || !zone) return;
  if (others.length > 0) refuse("blastHasOneZone");
  const allies = table
    .party()
    .filter((hero) => hero.uuid !== thrower.uuid && canBeAttacked(hero, table) && zoneUnder(hero.uuid, table) === zone);
  const missed = allies.find(({ uuid }) => !targets.includes(uuid));
  if (missed) refuse("blastTakesAllies", { name: missed.name });
}

export const explosives: RuleDefinition = {
  id: EXPLOSIVES.id,
  theme: "arms",
  rule: {
    allowsManyTargets: (choices) => Boolean(choices.explosive),

    check(context, command) {
      if (command.type === "roll" && command.action === "attack" && command.choices?.explosive)
        requireWholeZone(context, command);
    },

    modifiers(modifiers, { action, response, choices, opponents }) {
      const among = new Set(opponents.map(({ uuid }) => uuid)).size;
      return action === "attack" && !response && choices.explosive && among > 0
        ? BLAST.with(modifiers, among)
        : modifiers;
    },

    response(response, attack) {
      const among = BLAST.get(attack.modifiers);
      return among ? BLAST.with(withThrowingReach(response, attack), among) : response;
    },

    attackTotal: (total, response) => shareOf(total, BLAST.get(response) ?? 1),
    rollCard: (card) => ({ ...card, answers: card.answers.map((response) => afterCatch(card, response)) }),

    effects(card) {
      const catcher = catcherOn(card);
      const { id, scene, moment, options } = card;
      if (!catcher) return [];
      const setup = {
        id: `${id}:${card.answers.indexOf(catcher)}:caught`,
        kind: "setup",
        name: CAUGHT.get(catcher) ?? "",
        scene,
      } as const;
      return [addCondition(catcher.who.uuid, { ...setup, ...(options.firstSession ? {} : moment) })];
    },

    commands: { catch: catchIt },
  },
};
