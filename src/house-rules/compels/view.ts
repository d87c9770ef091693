import { localize } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import { table } from "../../platform/world/table";
import { selectedHeroes } from "../../platform/world/targets";
import { whyRefused } from "../../platform/world/trial";
import { heroesPresent } from "../../rules/characters/character";
import { isOpen } from "../../rules/engine/cards";
import { NAME_LIMIT } from "../../rules/engine/input";
import type { HouseCard } from "../../rules/model/card";
import { bigBonus } from "../../rules/rolls/modifiers";
import type { Block, Details } from "../../ui/blocks/block";
import { commandOf, mayPress } from "../../ui/blocks/presses";
import { askThenSend, optionsFor } from "../../ui/blocks/questions";
import type { HouseRuleView } from "../../ui/blocks/view";
import type { ShownCard } from "../../ui/cards/registry";
import { signed } from "../../ui/format/labels";
import { type Compel, COMPEL } from "./rule";

const RULE = "compels";

function openOffer(): Promise<void> {
  const heroes = heroesPresent(table);
  return askThenSend(RULE, "offer", {
    title: localize("Tool.compel"),
    note: localize("House.compels.rule"),
    questions: [
      { name: "actor", label: localize("House.hero"), options: optionsFor(heroes, selectedHeroes()[0]) },
      { name: "text", label: localize("House.compels.complication"), long: true },
    ],
    submitLabel: localize("House.compels.offer"),
  });
}

function choice({ card, draft }: ShownCard<HouseCard>, { text }: Compel, name: string): Block[] {
  const details = { card: card.id };
  if (!mayPress(RULE, { act: "accept", details }))
    return [{ note: localize(isOpen(card, table) ? "House.compels.waiting" : "House.compels.lapsed", { name }) }];
  const usualName = localize("House.compels.usualName", { text }).replace(/\s+/g, " ").slice(0, NAME_LIMIT);
  const refusing = { act: "decline", details: { ...details, name: usualName } };
  const disabled = whyRefused(commandOf(RULE, refusing)) !== null;
  const small = disabled
    ? localize("Refusal.noChips", { name })
    : localize("House.compels.costs", { bonus: signed(bigBonus(table.options)) });
  return [
    {
      buttons: [
        {
          act: "accept",
          details,
          label: localize("House.compels.accept"),
          small: localize("House.compels.gains"),
          primary: true,
        },
      ],
    },
    {
      ...(!disabled && { input: { key: "refusal", label: localize("House.compels.nameIt"), value: draft.refusal } }),
      buttons: [{ ...refusing, label: localize("House.compels.refuse"), small, disabled }],
    },
  ];
}

export const view: HouseRuleView = {
  tools: [{ id: "compel", icon: "hook", use: openOffer }],

  card(shown) {
    const compel = COMPEL.get(shown.card);
    const hero = shown.card.participants[0];
    const head = { kicker: localize("House.compels.kicker"), title: hero?.name ?? "", portrait: hero?.img };
    if (!compel || !hero) return { ...head, blocks: [] };
    const { text, hooked, answer, setup } = compel;
    const quote = { label: localize(hooked ? "House.compels.hook" : "House.compels.complication"), text };
    if (answer === "open") return { ...head, blocks: [{ quote }, ...choice(shown, compel, hero.name)] };
    const told = {
      icon: answer === "accepted" ? "chip" : "setup",
      text: localize(`House.compels.answer.${answer}`, { name: hero.name, setup }),
    };
    return { ...head, blocks: [{ quote }, told] };
  },

  controls: {
    decline: (details: Details, draft) =>
      send(commandOf(RULE, { act: "decline", details: { ...details, name: draft.refusal?.trim() || details.name } })),
  },
};
