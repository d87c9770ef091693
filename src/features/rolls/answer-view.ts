import { actorAt } from "../../platform/documents";
import { rollObjection, table } from "../../platform/table";
import { say } from "../../platform/words";
import { isOpen } from "../../rules/cards/base";
import type { Answer, RollCard } from "../../rules/cards/roll";
import { footingOfAnswer } from "../../rules/commands/opposing";
import { hasConceded } from "../../rules/turns";
import type { Viewing } from "../../ui/cards/registry";
import { declared, extrasView, withChipToSpare } from "../../ui/declaring";
import { house } from "../../ui/house-parts";
import { bonusLabel, listInUse, optionsOf, percent, skillName } from "../../ui/labels";
import { reachWarning } from "../../ui/reach";
import { oddsOfAnswer } from "../../ui/roll-panel/odds";
import { hitView } from "./hit-view";
import { throwView } from "./throw-view";

function defendButtons({ card, message, draft }: Viewing<RollCard>, answer: Answer): object | null {
  const { who, skills, guarded } = answer;
  const defender = table.character(who.uuid);
  if (!defender || rollObjection({ type: "defend", card: card.id, actor: who.uuid, skill: skills[0] ?? "" }))
    return null;
  const buttons = skills.map((skill) => {
    const footing = footingOfAnswer(table, withChipToSpare(defender), declared(draft, who.uuid, skill), answer, card);
    const bonus = bonusLabel(footing, card.options);
    const chance = percent(oddsOfAnswer(card, answer, footing)[0] ?? 0);
    return {
      skill,
      label: say(card.action === "contest" ? "Card.rollWith" : "Card.defendWith", { skill: skillName(skill), bonus }),
      chance: message.isContentVisible && say(card.harm ? "Card.unhurtChance" : "Card.winChance", { chance }),
    };
  });
  return {
    buttons,
    guarded,
    extras: extrasView(draft, defender, skills),
    house: house.parts("choices", { draft, roller: defender, action: card.action, answer }),
    others:
      game.user.isGM &&
      optionsOf(
        listInUse().skills.filter((skill) => !skills.includes(skill)),
        "",
        skillName,
      ),
  };
}

function waitingNote(card: RollCard, { who: { uuid, name } }: Answer): string {
  const defender = table.character(uuid);
  if (!isOpen(card, table) || (defender && hasConceded(defender, table))) return say("Card.neverDefended", { name });
  return say(actorAt(uuid) ? "Card.waiting" : "Card.gone", { name });
}

function woundOffer({ card, draft }: Viewing<RollCard>, { who }: Answer): object | null {
  if (rollObjection({ type: "takeWound", card: card.id, actor: who.uuid, name: "?" })) return null;
  const key = `wound ${who.uuid}`;
  return {
    key,
    control: "takeWound",
    actor: who.uuid,
    text: draft[key],
    label: say("Wound.name"),
    button: say("Wound.take"),
  };
}

export function answerView(viewing: Viewing<RollCard>, answer: Answer): object {
  const { card, message } = viewing;
  const { who, roll } = answer;
  const warning = message.isContentVisible && reachWarning(answer, card.roll.skill);
  const parts = house.parts("answer", { ...viewing, answer });
  if (!roll)
    return { who, warning, house: parts, note: waitingNote(card, answer), defend: defendButtons(viewing, answer) };
  return {
    who,
    warning,
    heading: say(card.action === "contest" ? "Card.opposes" : "Card.defends", { name: who.name }),
    roll: throwView(viewing, who, roll),
    house: parts,
    result: hitView(card, answer, message.isContentVisible),
    wound: woundOffer(viewing, answer),
  };
}
