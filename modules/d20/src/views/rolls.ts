// The parts that several cards share.
import type { Block, Button, CharacterRef, HouseCard, HouseCardView } from "field-manual-1931";
import { findBeing, isCharacter } from "../rules/being";
import type { Paid } from "../rules/cards";
import { bonusOf, chanceToMeet, type D20Roll, type Plan, planFor, type Situation } from "../rules/d20";
import { MODULE_ID } from "../rules/engine";
import { findSkill } from "../rules/skills";
import { type DueRoll, rollsDueOn } from "../rules/waiting";
import { press, table, toolkit } from "../system";
import { joined, percent, plain, say, sayCount, signed, skillName } from "./words";

type DiceView = NonNullable<Block["dice"]>;

/** A creature that has been deleted may have been hidden to the last. */
export function isInPlainSight(who: CharacterRef): boolean {
  return isCharacter(who) || (findBeing(table(), who.uuid) !== undefined && !table().isHidden(who.uuid));
}

/** Whether this user may know their numbers, and so the odds against them. */
export function mayObserve({ uuid }: CharacterRef): boolean {
  const actor: unknown = fromUuidSync(uuid);
  return actor instanceof Actor && actor.testUserPermission(game.user, "OBSERVER");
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

export function paidText(paid: Paid | null): string {
  if (!paid || paid.points === null) return "";
  if (paid.isReaction) return say("Cost.reaction");
  return paid.points === 0 ? say("Cost.free") : sayCount("Points", paid.points);
}

function blocksForRoll(card: HouseCard, due: DueRoll, showsOdds: boolean): Block[] {
  const { who, skill: named, dc } = due;
  const being = findBeing(table(), who.uuid);
  const skill = findSkill(table(), named.key);
  const heading = { who: { ...who, says: say("Check.toRoll", { skill: skillName(named) }) } };
  if (!being || !skill) return [{ ...heading, note: skill ? "" : say("Check.skillRemoved") }];
  const plan = planFor(being, skill, due.situation ?? {}, table());
  const offer = (situation: Situation, looks: Omit<Button, "act">): Button[] =>
    toolkit().offered(
      { id: MODULE_ID },
      { ...press("answer", { card: card.id, actor: who.uuid, ...situation }), ...looks },
    );
  const label = say("Check.rollNamed", { skill: skillName(skill), bonus: signed(bonusOf(plan)) });
  const odds = showsOdds && dc !== null && percent(chanceToMeet(plan, dc));
  const small = joined([plan.edge !== "none" && say(`Edge.${plan.edge}`), odds]);
  const withEdge = (["advantage", "disadvantage"] as const).flatMap((edge) =>
    offer({ [edge]: true }, { label: say(`Edge.${edge}`), quiet: true }),
  );
  return [{ ...heading, buttons: offer({}, { label, small, primary: true, icon: "dice" }) }, { buttons: withEdge }];
}

/** Blocks for each roll that the card waits for. Only those who may make it get its buttons. */
export function dueBlocks(card: HouseCard, showsOdds = true): Block[] {
  if (card.state !== "open") return [];
  return rollsDueOn(card).flatMap((due) => blocksForRoll(card, due, showsOdds));
}
