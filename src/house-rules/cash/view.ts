import { localize, localizeCount } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import { table } from "../../platform/world/table";
import { NUMBER_LIMIT } from "../../rules/engine/input";
import type { Character } from "../../rules/model/character";
import { confirm } from "../../ui/apps/dialogs";
import type { Block, Details, Press } from "../../ui/blocks/block";
import { openOverview } from "../../ui/blocks/overview";
import { commandOf, mayPress, offered } from "../../ui/blocks/presses";
import { askThenSend } from "../../ui/blocks/questions";
import type { HouseRuleView } from "../../ui/blocks/view";
import { billOn } from "./bill";
import { billBlocks, debtFact, debtKey, RULE } from "./bill-view";
import { boxesOf, boxesUnlocked, debtsOf } from "./purse";
import { CLEARED } from "./rule";

function purseOf(hero: Character, head: Block): Block[] {
  const boxes = boxesOf(hero, table).map(({ worth, spent }) => ({
    label: String(worth),
    checked: spent,
    spoken: localize(spent ? "House.cash.spentBox" : "House.cash.freeBox", { worth }),
  }));
  const debts = debtsOf(hero);
  const settling = debts.map(({ id, name }) => ({
    act: "settle",
    details: { actor: hero.uuid, debt: id, name },
    label: localize("House.cash.settle", { name }),
  }));
  return [
    { ...head, boxes, note: boxes.length > 0 ? "" : localize("House.cash.noBoxes") },
    { facts: debts.map(debtFact), buttons: offered(RULE, ...settling) },
  ];
}

function forTheGroup(): Block[] {
  const boxes = boxesUnlocked(table);
  const buttons = [
    { act: "unlock", details: { boxes: boxes + 1 }, label: localize("House.cash.unlock", { worth: boxes + 1 }) },
    { act: "unlock", details: { boxes: boxes - 1 }, label: localize("House.cash.lock", { worth: boxes }) },
  ];
  const clear = { act: "clear", label: localize("House.cash.clear") };
  return [
    {
      heading: localize("House.cash.group"),
      text: localizeCount("House.cash.unlocked", boxes),
      buttons: offered(RULE, ...buttons),
    },
    {
      buttons: [
        { ...clear, disabled: !mayPress(RULE, clear) },
        { act: "ask", label: localize("House.cash.ask"), primary: true },
      ],
    },
  ];
}

function sections(): Block[][] {
  return [forTheGroup(), ...table.party().map((hero) => purseOf(hero, { who: hero }))];
}

function openBill(): Promise<void> {
  return askThenSend(RULE, "ask", {
    title: localize("House.cash.ask"),
    note: localize("House.cash.rule"),
    questions: [
      { name: "amount", label: localize("House.cash.amount"), number: { lowest: 1, highest: NUMBER_LIMIT } },
      { name: "reason", label: localize("House.cash.reason") },
    ],
    submitLabel: localize("House.cash.present"),
  });
}

/** These make no card, so there is no Undo for them. */
async function sendIfSure(press: Press, title: string, line: string): Promise<void> {
  if (await confirm({ title, lines: [line], yes: title })) await send(commandOf(RULE, press));
}

export const view: HouseRuleView = {
  tools: [
    { id: "cash", icon: "coins", use: () => openOverview({ rule: RULE, title: localize("Tool.cash"), sections }) },
  ],

  skills: ({ character }) =>
    character.kind === "hero" ? purseOf(character, { heading: localize("House.cash.name") }) : [],

  card(shown) {
    if (CLEARED.get(shown.card))
      return {
        icon: "coins",
        title: localize("House.cash.cleared"),
        blocks: [{ text: localize("House.cash.clearedNote") }],
      };
    const bill = billOn(shown.card, table);
    return {
      icon: "coins",
      kicker: bill.reason,
      title: localize("House.cash.title", { amount: bill.amount }),
      blocks: billBlocks(shown, bill),
    };
  },

  controls: {
    ask: openBill,
    settle: (details: Details) =>
      sendIfSure(
        { act: "settle", details },
        localize("House.cash.settleIt"),
        localize("House.cash.askSettle", { name: String(details.name) }),
      ),
    borrow: (details: Details, draft) =>
      send(commandOf(RULE, { act: "borrow", details: { ...details, name: draft[debtKey("name", details.actor)] } })),
  },
};
