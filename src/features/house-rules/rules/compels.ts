import { objection } from "../../../platform/objection";
import { send } from "../../../platform/referee";
import { table } from "../../../platform/table";
import { selectedHeroes } from "../../../platform/targets";
import { say } from "../../../platform/words";
import { isOpen } from "../../../rules/cards/base";
import type { HouseCard } from "../../../rules/cards/house";
import { type Compel, COMPEL } from "../../../rules/house/rules/compels";
import { bigBonus } from "../../../rules/options";
import { NAME_LIMIT } from "../../../rules/refusal";
import { heroesPresent } from "../../../rules/table";
import type { Viewing } from "../../../ui/cards/registry";
import { signed } from "../../../ui/labels";
import { type Block, commandOf, type HouseFace, mayPress } from "../face";
import { askThenSend, optionsFor } from "../questions";

export { compels as rule } from "../../../rules/house/rules/compels";

const RULE = "compels";

function openOffer(): Promise<void> {
  const heroes = heroesPresent(table);
  return askThenSend(RULE, "offer", {
    title: say("Tool.compel"),
    note: say("House.compels.rule"),
    questions: [
      { name: "actor", label: say("House.hero"), options: optionsFor(heroes, selectedHeroes()[0]) },
      { name: "text", label: say("House.compels.complication"), long: true },
    ],
    submitLabel: say("House.compels.offer"),
  });
}

function choice({ card, draft }: Viewing<HouseCard>, { text }: Compel, name: string): Block[] {
  const details = { card: card.id };
  if (!mayPress(RULE, { act: "accept", details }))
    return [{ note: say(isOpen(card, table) ? "House.compels.waiting" : "House.compels.lapsed", { name }) }];
  const usualName = say("House.compels.usualName", { text }).replace(/\s+/g, " ").slice(0, NAME_LIMIT);
  const refusing = { act: "decline", details: { ...details, name: usualName } };
  const disabled = objection(commandOf(RULE, refusing)) !== null;
  const small = disabled
    ? say("Refusal.noChips", { name })
    : say("House.compels.costs", { bonus: signed(bigBonus(table.options)) });
  return [
    {
      buttons: [
        {
          act: "accept",
          details,
          label: say("House.compels.accept"),
          small: say("House.compels.gains"),
          primary: true,
        },
      ],
    },
    {
      ...(!disabled && { input: { key: "refusal", label: say("House.compels.nameIt"), value: draft.refusal } }),
      buttons: [{ ...refusing, label: say("House.compels.refuse"), small, disabled }],
    },
  ];
}

export const face: HouseFace = {
  tools: [{ id: "compel", icon: "hook", use: openOffer }],

  card(viewing) {
    const compel = COMPEL.in(viewing.card);
    const hero = viewing.card.participants[0];
    const head = { kicker: say("House.compels.kicker"), title: hero?.name ?? "", portrait: hero?.img };
    if (!compel || !hero) return { ...head, blocks: [] };
    const { text, hooked, answer, setup } = compel;
    const quote = { label: say(hooked ? "House.compels.hook" : "House.compels.complication"), text };
    if (answer === "open") return { ...head, blocks: [{ quote }, ...choice(viewing, compel, hero.name)] };
    const told = {
      icon: answer === "accepted" ? "chip" : "setup",
      text: say(`House.compels.answer.${answer}`, { name: hero.name, setup }),
    };
    return { ...head, blocks: [{ quote }, told] };
  },

  controls: {
    decline: (details, draft) =>
      send(commandOf(RULE, { act: "decline", details: { ...details, name: draft.refusal?.trim() || details.name } })),
  },
};
