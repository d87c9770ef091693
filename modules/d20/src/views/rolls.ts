// The parts that several cards share.
import type { Block, Button, CharacterRef, HouseCard, HouseCardView } from "field-manual-1931";
import { findBeing, isCharacter } from "../rules/being";
import type { Action } from "../rules/cards";
import { bonusOf, chanceToMeet, type D20Roll, type Plan, planFor, type Situation } from "../rules/d20";
import { MODULE_ID } from "../rules/engine";
import { findSkill } from "../rules/skills";
import { type DueRoll, rollsDueOn } from "../rules/waiting";
import { press, table, toolkit } from "../system";
import { joined, percent, plain, say, sayCount, signed, skillName } from "./words";

type DiceView = NonNullable<Block["dice"]>;

/** A creature that has been deleted may have been hidden to the last. */
export function isInPlainSight(who: CharacterRef): boolean {
  return isCharacter(who) || (findBeing(table(), who.uuid) !== undefined && !toolkit().isHidden(who));
}

export function diceOf({ faces, natural, total, terms, edge }: D20Roll): DiceView {
  const kept = faces.indexOf(natural);
  return {
    struck: [],
    dice: {
      faces: faces.map((face, index) => ({
        look: index === kept ? "hit" : "miss",
        label: String(face),
        aside: index !== kept,
      })),
      label: say("Check.spoken", { natural, total }),
      total: plain(total),
    },
    terms: [
      { label: say("Term.die"), value: String(natural) },
      ...terms.map(({ key, value }) => ({ label: say(`Term.${key}`), value: signed(value) })),
    ],
    total: plain(total),
    word: edge === "none" ? "" : say(`Edge.${edge}`),
    wordHint: "",
  };
}

/** For a folded card. */
export function totalsOf(
  rolls: readonly (D20Roll | null | undefined)[],
): NonNullable<HouseCardView["brief"]>["totals"] {
  const shown = rolls.flatMap((roll) => (roll ? { total: plain(roll.total), dice: diceOf(roll).dice } : []));
  return shown.length > 0 ? shown : undefined;
}

export function planText(plan: Plan): string {
  return joined([
    say("Check.plan", { bonus: signed(bonusOf(plan)) }),
    plan.edge !== "none" && say(`Edge.${plan.edge}`),
  ]);
}

export function paidText(paid: Action["paid"] | null): string {
  if (!paid || paid.points === null) return "";
  if (paid.isReaction) return say("Cost.reaction");
  return paid.points === 0 ? say("Cost.free") : sayCount("Points", paid.points);
}

function answerButtons(card: HouseCard, { who, skill: { key }, dc }: DueRoll, showsOdds: boolean): Button[] {
  const being = findBeing(table(), who.uuid);
  const skill = findSkill(table(), key);
  if (!being || !skill) return [];
  const button = (label: string, situation: Situation): Button => {
    const plan = planFor(being, skill, situation, table());
    const small = showsOdds && dc !== null ? percent(chanceToMeet(plan, dc)) : "";
    return { ...press("answer", { card: card.id, actor: who.uuid, ...situation }), label, small };
  };
  const bonus = signed(bonusOf(planFor(being, skill, {}, table())));
  return toolkit().offered(
    { id: MODULE_ID },
    { ...button(say("Check.rollNamed", { skill: skillName(skill), bonus }), {}), primary: true, icon: "dice" },
    { ...button(say("Edge.advantage"), { advantage: true }), quiet: true },
    { ...button(say("Edge.disadvantage"), { disadvantage: true }), quiet: true },
  );
}

/** A block for each roll that the card waits for. Only those who may make it get its buttons. */
export function dueBlocks(card: HouseCard, showsOdds = true): Block[] {
  if (card.state !== "open") return [];
  return rollsDueOn(card).map((due) => ({
    who: { ...due.who, says: say("Check.toRoll", { skill: skillName(due.skill) }) },
    buttons: answerButtons(card, due, showsOdds),
    note: findSkill(table(), due.skill.key) ? "" : say("Check.skillRemoved"),
  }));
}
