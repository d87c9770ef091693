import { localize } from "../../platform/foundry/localize";
import { table } from "../../platform/world/table";
import { selectedHeroes } from "../../platform/world/targets";
import type { Character, CharacterRef } from "../../rules/model/character";
import { bigBonus } from "../../rules/rolls/modifiers";
import { totalOf } from "../../rules/rolls/roll-result";
import type { Block, Button } from "../../ui/blocks/block";
import { offered } from "../../ui/blocks/presses";
import { askThenSend, characterOptions } from "../../ui/blocks/questions";
import type { HouseRuleView, Places } from "../../ui/blocks/view";
import { ladderLabel } from "../../ui/format/labels";
import { absenceOf, ABSENT, absentHeroes, PITCHED } from "./rule";

function askWhoIsAbsent(): Promise<void> {
  const heroes = table.party().filter((hero) => !absenceOf(hero));
  return askThenSend(ABSENT, "leave", {
    title: localize("Tool.absent"),
    note: localize("House.absent.rule"),
    questions: [
      { name: "actor", label: localize("House.hero"), options: characterOptions(heroes, selectedHeroes()[0]) },
      { name: "reason", label: localize("House.absent.reason") },
    ],
    submitLabel: localize("House.absent.mark"),
  });
}

function absenceBlocks(hero: Character): Block[] {
  const { uuid: actor, name } = hero;
  const reason = absenceOf(hero);
  if (!reason) return [];
  const buttons = offered(ABSENT, {
    ...ABSENT.press("comeBack", { actor }),
    label: localize("House.absent.back"),
    spoken: localize("House.absent.backSpoken", { name }),
  });
  return [{ icon: "door", text: localize("House.absent.away", { name, reason }), buttons }];
}

/** The roller pays if this user can spend their chips. Otherwise a player is offered each hero of their own. */
function pitchInButtons({ card, who, roll }: Places["dice"], helper: Character): Button[] {
  const details = { card: card.id, revision: card.revision, actor: who.uuid, helper: helper.uuid };
  const total = ladderLabel(totalOf(roll) + bigBonus(card.options));
  const paidBy = (payer: CharacterRef): Button => ({
    ...ABSENT.press("pitchIn", { ...details, payer: payer.uuid }),
    icon: "chip",
    label: localize("House.absent.pitchIn", { name: helper.name }),
    small: localize("House.absent.terms", { name: payer.name, total }),
  });
  const paidByRoller = offered(ABSENT, paidBy(who));
  if (paidByRoller.length > 0 || game.user.isGM) return paidByRoller;
  return offered(ABSENT, ...table.party().map(paidBy));
}

export const view: HouseRuleView = {
  tools: [{ id: "absent", icon: "door", use: askWhoIsAbsent }],
  strip: () => absentHeroes(table).flatMap(absenceBlocks),
  vitals: ({ character }) => absenceBlocks(character),
  row: ({ character }) => (absenceOf(character) ? [{ note: absenceOf(character) }] : []),

  dice(subject) {
    const pitched = PITCHED.get(subject.roll);
    if (pitched) return [{ note: localize("House.absent.paid", { name: pitched.name }) }];
    if (subject.who.kind !== "hero") return [];
    const buttons = absentHeroes(table).flatMap((helper) => pitchInButtons(subject, helper));
    return buttons.length > 0 ? [{ buttons }] : [];
  },
};
