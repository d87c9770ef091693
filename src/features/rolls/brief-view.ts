// A roll in one line, for a folded card and for the dock.
import { localize } from "../../platform/foundry/localize";
import { choosesFor } from "../../platform/world/why-refused";
import type { RollCard } from "../../rules/model/card";
import type { CharacterRef } from "../../rules/model/character";
import type { RollResult, TargetResponse } from "../../rules/model/roll";
import { damageTo, succeeded } from "../../rules/rolls/roll-card";
import { totalOf } from "../../rules/rolls/roll-result";
import type { BriefView } from "../../ui/cards/partials";
import type { ShownCard } from "../../ui/cards/registry";
import { diceAndTerms } from "../../ui/format/dice";
import { ladderName, signed } from "../../ui/format/labels";
import { hitView } from "./hit-view";
import { outcomeView } from "./outcome-view";
import { waitingNote } from "./response-view";

/** The one target whose result this viewer most needs. */
function responseOfInterest({ card: { answers }, part }: ShownCard<RollCard>): TargetResponse | undefined {
  if (answers.length === 1) return answers[0];
  const isMine = ({ uuid }: CharacterRef): boolean => !game.user.isGM && choosesFor(uuid);
  return answers.find(({ who }) => (part ? who.uuid === part.actor : isMine(who)));
}

function attackResult({ card, message }: ShownCard<RollCard>, response: TargetResponse): BriefView {
  const { name } = response.who;
  const hit = hitView(card, response, message.isContentVisible);
  if (hit) return { tone: hit.tone, text: localize("Card.resultFor", { name, result: hit.headline }) };
  return { text: response.roll ? "" : waitingNote(card, response) };
}

function resultForMany(card: RollCard): BriefView {
  const hit = card.answers.filter((response) => damageTo(card, response) > 0).length;
  const waiting = card.answers.filter(({ roll }) => !roll).length;
  return {
    text: localize(waiting > 0 ? "Card.manyWaiting" : "Card.manyHit", { hit, waiting, count: card.answers.length }),
  };
}

function resultOfRoll(shown: ShownCard<RollCard>, response: TargetResponse | undefined): BriefView {
  const { card } = shown;
  if (response && (card.harm || !response.roll)) return attackResult(shown, response);
  if (card.harm) return resultForMany(card);
  const outcome = outcomeView(card);
  if (card.setup?.holder && succeeded(card))
    return {
      tone: outcome?.tone,
      text: localize("Setup.given", { holder: card.setup.holder.name, name: card.setup.name }),
    };
  return outcome ? { tone: outcome.tone, text: outcome.headline } : { text: ladderName(totalOf(card.roll)) };
}

/** There is room for one set of dice. A hero's defense is what the table is watching, so it takes the attack's place. */
export function rollBrief(shown: ShownCard<RollCard>): BriefView {
  const { card, message } = shown;
  const response = responseOfInterest(shown);
  const defense = response?.roll;
  const totalOfRoll = (roll: RollResult, withDice: boolean): NonNullable<BriefView["totals"]>[number] => ({
    total: signed(totalOf(roll)),
    dice: withDice && diceAndTerms(roll).dice,
  });
  if (!message.isContentVisible) {
    const isMine = response !== undefined && !game.user.isGM && choosesFor(response.who.uuid);
    return isMine
      ? { ...attackResult(shown, response), totals: defense ? [totalOfRoll(defense, true)] : [] }
      : { text: "" };
  }
  const showsDefense = Boolean(defense) && response?.who.kind === "hero";
  const totals = [totalOfRoll(card.roll, !showsDefense), ...(defense ? [totalOfRoll(defense, showsDefense)] : [])];
  return { ...resultOfRoll(shown, response), totals };
}
