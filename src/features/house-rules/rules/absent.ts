import { table } from "../../../platform/table";
import { selectedHeroes } from "../../../platform/targets";
import { say } from "../../../platform/words";
import type { Character } from "../../../rules/character";
import { absenceOf, absentHeroes, PITCHED } from "../../../rules/house/rules/absent";
import { bigBonus } from "../../../rules/options";
import { totalOf } from "../../../rules/throws";
import type { Places } from "../../../ui/house-parts";
import { onLadder } from "../../../ui/labels";
import { type Block, type Button, type HouseFace, offered } from "../face";
import { askThenSend, optionsFor } from "../questions";

export { absent as rule } from "../../../rules/house/rules/absent";

const RULE = "absent";

function openLeave(): Promise<void> {
  const heroes = table.party().filter((hero) => !absenceOf(hero));
  return askThenSend(RULE, "leave", {
    title: say("Tool.absent"),
    note: say("House.absent.rule"),
    questions: [
      { name: "actor", label: say("House.hero"), options: optionsFor(heroes, selectedHeroes()[0]) },
      { name: "reason", label: say("House.absent.reason") },
    ],
    submitLabel: say("House.absent.mark"),
  });
}

function away(hero: Character): Block[] {
  const { uuid: actor, name } = hero;
  const reason = absenceOf(hero);
  const back = {
    act: "comeBack",
    details: { actor },
    label: say("House.absent.back"),
    spoken: say("House.absent.backSpoken", { name }),
  };
  return reason
    ? [{ icon: "door", text: say("House.absent.away", { name, reason }), buttons: offered(RULE, back) }]
    : [];
}

/** Whoever can pay from the roller's own pile is offered only that one, and so is the GM. */
function pitchButtons({ card, who, roll }: Places["dice"], helper: Character): Button[] {
  const paidBy = ({ uuid: payer, name }: Pick<Character, "uuid" | "name">): Button => ({
    act: "pitchIn",
    details: { card: card.id, revision: card.revision, actor: who.uuid, helper: helper.uuid, payer },
    icon: "chip",
    label: say("House.absent.pitchIn", { name: helper.name }),
    small: say("House.absent.terms", { name, total: onLadder(totalOf(roll) + bigBonus(card.options)) }),
  });
  const own = offered(RULE, paidBy(who));
  return own.length > 0 || game.user.isGM ? own : offered(RULE, ...table.party().map(paidBy));
}

export const face: HouseFace = {
  tools: [{ id: "absent", icon: "door", use: openLeave }],
  strip: () => absentHeroes(table).flatMap(away),
  vitals: ({ character }) => away(character),
  row: ({ character }) => (absenceOf(character) ? [{ note: absenceOf(character) }] : []),

  dice(subject) {
    const pitched = PITCHED.in(subject.roll);
    if (pitched) return [{ note: say("House.absent.paid", { name: pitched.name }) }];
    const buttons =
      subject.who.kind === "hero" ? absentHeroes(table).flatMap((helper) => pitchButtons(subject, helper)) : [];
    return buttons.length > 0 ? [{ buttons }] : [];
  },
};
