// What the module's cards wait for, and the one command that answers them.
import type { CharacterRef, CommandContext, CommandResult, HouseCard, Table, WaitingItem } from "field-manual-1931";
import { findBeing, isCharacter, requireOwn } from "./being";
import { contentOf, requireCard } from "./cards";
import { answerCheck } from "./commands/checks";
import { answerContest, dueIn } from "./commands/contests";
import { concentrationOf } from "./conditions";
import type { Situation } from "./d20";
import { refuse } from "./engine";
import { answerAction } from "./resolve";
import type { SkillRef } from "./skills";

export interface AnswerCommands {
  answer: Situation & { card: string; actor: string };
}

export interface DueRoll {
  who: CharacterRef;
  skill: SkillRef;
  dc: number | null;
  situation?: Situation;
}

export function rollsDueOn(card: HouseCard): DueRoll[] {
  const check = contentOf(card, "check");
  if (check) {
    const { rollers, ...terms } = check;
    return rollers.filter(({ roll }) => !roll).map(({ who }) => ({ who, ...terms }));
  }
  const contest = contentOf(card, "contest");
  if (contest) {
    const sides = dueIn(contest).sides.flatMap((side) => contest.sides[side] ?? []);
    // A creature's roll follows its opponent's, so it is asked for only where there is no character to wait for.
    const asked = sides.some(({ who }) => isCharacter(who))
      ? sides.filter(({ who }) => isCharacter(who))
      : sides.slice(0, 1);
    return asked.map((side) => ({ ...side, dc: null }));
  }
  const { outcomes = [], defense, dc = null, situation } = contentOf(card, "action") ?? {};
  return defense
    ? outcomes.filter(({ result }) => result === "waiting").map(({ who }) => ({ who, skill: defense, dc, situation }))
    : [];
}

export function waitingOnCard(card: HouseCard): WaitingItem[] {
  const { who = null, casting } = contentOf(card, "action") ?? {};
  if (casting && casting.ritualEnds !== null) return [{ kind: "d20Ritual", card: card.id, who, forGM: true }];
  const privacy = card.addOn?.privacy;
  return rollsDueOn(card).map((due) => ({
    kind: "d20Roll",
    card: card.id,
    who: due.who,
    forGM: privacy === "secret",
    despiteHiding: privacy === "hidden",
  }));
}

/** A ritual whose caster has lost their concentration waits for nothing. */
export function withoutBrokenRituals(items: WaitingItem[], table: Table): WaitingItem[] {
  return items.filter(
    ({ kind, card, who }) =>
      kind !== "d20Ritual" || concentrationOf(findBeing(table, who?.uuid ?? ""), table)?.card === card,
  );
}

export function answer(context: CommandContext, command: AnswerCommands["answer"]): CommandResult {
  const card = requireCard(context, command.card);
  const being = requireOwn(context, command.actor);
  const check = contentOf(card, "check");
  if (check) return { card: answerCheck(context, card, check, being, command) };
  const contest = contentOf(card, "contest");
  if (contest) return { card: answerContest(context, card, contest, being, command) };
  const action = contentOf(card, "action") ?? refuse("nothingToRoll", { name: being.name });
  return { card: answerAction(context, card, action, being, command) };
}
