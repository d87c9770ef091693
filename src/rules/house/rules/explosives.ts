// An explosive is thrown at a whole zone, and everyone there defends against a share of the total.
import { type Answer, type RollCard, withAnswer } from "../../cards/roll";
import { poolAimedAt } from "../../commands/opposing";
import type { RollCommand } from "../../commands/roll";
import { hold } from "../../holdings";
import { refuse, someText } from "../../refusal";
import { type Request, requireOwned, type Verdict } from "../../table";
import { requireSide } from "../answers";
import { BLAST, isStanding, SPARED, THROWN, withThrowingReach, zoneUnder } from "../arms";
import type { HouseCommand, RuleMaker } from "../points";
import { Slot } from "../slots";

const CATCHING_MARGIN = 3;
/** A skill list's own skill for throwing, if it has one. */
export const THROWING_SKILL = "throw";

/** On the answer of whoever has caught it, what they hold. */
export const CAUGHT = new Slot<string>("caught");

function shareOf(total: number, among: number): number {
  // Adding 0 turns the −0 of a small negative total into 0.
  return Math.ceil(total / among) + 0;
}

function couldCatch({ roll, harm }: RollCard, { hit }: Answer): boolean {
  const isThrown = BLAST.in(roll) !== undefined || THROWN.in(roll) !== undefined || roll.skill === THROWING_SKILL;
  return isThrown && harm?.pool === "grit" && hit !== null && -hit.margin >= CATCHING_MARGIN;
}

export function catcherOn(card: RollCard): Answer | undefined {
  return card.answers.find((answer) => CAUGHT.in(answer) && couldCatch(card, answer));
}

function catchIt(request: Request, command: HouseCommand): Verdict {
  requireOwned(request, String(command.actor));
  const { card, answer } = requireSide(request.table, command);
  if (!couldCatch(card, answer)) refuse("cannotCatch", { margin: CATCHING_MARGIN });
  if (catcherOn(card)) refuse("alreadyCaught");
  return { card: withAnswer(card, CAUGHT.on(answer, someText(command.name))) };
}

/** A catch that a reroll has spoiled is forgotten. While one stands, the explosive has not gone off. */
function afterCatch(card: RollCard, answer: Answer): Answer {
  const catcher = catcherOn(card);
  const kept = CAUGHT.in(answer) && answer !== catcher ? CAUGHT.on(answer, "") : answer;
  if (!BLAST.in(answer)) return kept;
  if (!catcher || answer === catcher) return SPARED.on(kept, false);
  const nothing = {
    landed: false,
    damage: 0,
    woundable: false,
    headline: { key: "House.explosives.spared" },
    notes: [],
  };
  return SPARED.on({ ...kept, hit: answer.hit && { margin: answer.hit.margin, ...nothing } }, true);
}

/** The GM's word on who is there is final. */
function requireWholeZone(request: Request, command: RollCommand): void {
  const { table, sender } = request;
  const thrower = requireOwned(request, command.actor);
  if (poolAimedAt(thrower, command) !== "grit") refuse("blastIsPhysical");
  const targets = [...(command.targets ?? [])];
  if ((command.choices?.blastOn ?? targets.join()) !== targets.join()) refuse("blastRetargeted");
  const [zone, ...others] = new Set(targets.flatMap((uuid) => zoneUnder(uuid, table) || []));
  if (sender.isGM || !zone) return;
  if (others.length > 0) refuse("blastHasOneZone");
  const allies = table
    .party()
    .filter((hero) => hero.uuid !== thrower.uuid && isStanding(hero, table) && zoneUnder(hero.uuid, table) === zone);
  const missed = allies.find(({ uuid }) => !targets.includes(uuid));
  if (missed) refuse("blastTakesAllies", { name: missed.name });
}

export const explosives: RuleMaker = () => ({
  manyTargets: (choices) => Boolean(choices.explosive),

  check(request, command) {
    if (command.type === "roll" && command.action === "attack" && command.choices?.explosive)
      requireWholeZone(request, command);
  },

  footing(footing, { action, answer, choices, opponents }) {
    const among = new Set(opponents.map(({ uuid }) => uuid)).size;
    return action === "attack" && !answer && choices.explosive && among > 0 ? BLAST.on(footing, among) : footing;
  },

  aim(answer, aiming) {
    const among = BLAST.in(aiming.footing);
    return among ? BLAST.on(withThrowingReach(answer, aiming), among) : answer;
  },

  threat: (total, answer) => shareOf(total, BLAST.in(answer) ?? 1),
  card: (card) => ({ ...card, answers: card.answers.map((answer) => afterCatch(card, answer)) }),

  effects(card) {
    const catcher = catcherOn(card);
    const { id, scene, moment, options } = card;
    if (!catcher) return [];
    const setup = {
      id: `${id}:${card.answers.indexOf(catcher)}:caught`,
      kind: "setup",
      name: CAUGHT.in(catcher) ?? "",
      scene,
    } as const;
    return [hold(catcher.who.uuid, { ...setup, ...(options.firstSession ? {} : moment) })];
  },

  commands: { catch: catchIt },
});
