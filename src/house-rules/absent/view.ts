import { localize } from "../../platform/foundry/localize";
import { table } from "../../platform/world/table";
import { selectedHeroes } from "../../platform/world/targets";
import type { Character } from "../../rules/model/character";
import { bigBonus } from "../../rules/rolls/modifiers";
import { totalOf } from "../../rules/rolls/roll-result";
import type { Block, Button } from "../../ui/blocks/block";
import { offered } from "../../ui/blocks/presses";
import { askThenSend, optionsFor } from "../../ui/blocks/questions";
import type { HouseRuleView, Places } from "../../ui/blocks/view";
import { onLadder } from "../../ui/format/labels";
import { absenceOf, absentHeroes, PITCHED } from "./rule";

const RULE = "absent";

function openLeave(): Promise<void> {
  const heroes = table.party().filter((hero) => !absenceOf(hero));
  return askThenSend(RULE, "leave", {
    title: localize("Tool.absent"),
    note: localize("House.absent.rule"),
    questions: [
      { name: "actor", label: localize("House.hero"), options: optionsFor(heroes, selectedHeroes()[0]) },
      { name: "reason", label: localize("House.absent.reason") },
    ],
    submitLabel: localize("House.absent.mark"),
  });
}

function away(hero: Character): Block[] {
  const { uuid: actor, name } = hero;
  const reason = absenceOf(hero);
  const back = {
    act: "comeBack",
    details: { actor },
    label: localize("House.absent.back"),
    spoken: localize("House.absent.backSpoken", { name }),
  };
  return reason
    ? [{ icon: "door", text: localize("House.absent.away", { name, reason }), buttons: offered(RULE, back) }]
    : [];
}

/** Whoever can pay from the roller's own pile is offered only that one, and so is the GM. */
function pitchButtons({ card, who, roll }: Places["dice"], helper: Character): Button[] {
  const paidBy = ({ uuid: payer, name }: Pick<Character, "uuid" | "name">): Button => ({
    act: "pitchIn",
    details: { card: card.id, revision: card.revision, actor: who.uuid, helper: helper.uuid, payer },
    icon: "chip",
    label: localize("House.absent.pitchIn", { name: helper.name }),
    small: localize("House.absent.terms", { name, total: onLadder(totalOf(roll) + bigBonus(card.options)) }),
  });
  const own = offered(RULE, paidBy(who));
  return own.length > 0 || game.user.isGM ? own : offered(RULE, ...table.party().map(paidBy));
}

export const view: HouseRuleView = {
  tools: [{ id: "absent", icon: "door", use: openLeave }],
  strip: () => absentHeroes(table).flatMap(away),
  vitals: ({ character }) => away(character),
  row: ({ character }) => (absenceOf(character) ? [{ note: absenceOf(character) }] : []),

  dice(subject) {
    const pitched = PITCHED.get(subject.roll);
    if (pitched) return [{ note: localize("House.absent.paid", { name: pitched.name }) }];
    const buttons =
      subject.who.kind === "hero" ? absentHeroes(table).flatMap((helper) => pitchButtons(subject, helper)) : [];
    return buttons.length > 0 ? [{ buttons }] : [];
  },
};
