import { send } from "../../../platform/referee";
import { table } from "../../../platform/table";
import { say, sayCount } from "../../../platform/words";
import type { Character } from "../../../rules/character";
import { CLEARED } from "../../../rules/house/rules/cash";
import { billOn } from "../../../rules/house/rules/cash/bill";
import { boxesOf, boxesUnlocked, debtsOf } from "../../../rules/house/rules/cash/purse";
import { NUMBER_LIMIT } from "../../../rules/refusal";
import { confirm } from "../../../ui/dialogs";
import { billBlocks, debtFact, debtKey, RULE } from "../cash/bill-view";
import { type Block, commandOf, type HouseFace, mayPress, offered, type Press } from "../face";
import { openOverview } from "../overview";
import { askThenSend } from "../questions";

export { cash as rule } from "../../../rules/house/rules/cash";

function purseOf(hero: Character, head: Block): Block[] {
  const boxes = boxesOf(hero, table).map(({ worth, spent }) => ({
    label: String(worth),
    checked: spent,
    spoken: say(spent ? "House.cash.spentBox" : "House.cash.freeBox", { worth }),
  }));
  const debts = debtsOf(hero);
  const settling = debts.map(({ id, name }) => ({
    act: "settle",
    details: { actor: hero.uuid, debt: id, name },
    label: say("House.cash.settle", { name }),
  }));
  return [
    { ...head, boxes, note: boxes.length > 0 ? "" : say("House.cash.noBoxes") },
    { facts: debts.map(debtFact), buttons: offered(RULE, ...settling) },
  ];
}

function forTheGroup(): Block[] {
  const boxes = boxesUnlocked(table);
  const buttons = [
    { act: "unlock", details: { boxes: boxes + 1 }, label: say("House.cash.unlock", { worth: boxes + 1 }) },
    { act: "unlock", details: { boxes: boxes - 1 }, label: say("House.cash.lock", { worth: boxes }) },
  ];
  const clear = { act: "clear", label: say("House.cash.clear") };
  return [
    {
      heading: say("House.cash.group"),
      text: sayCount("House.cash.unlocked", boxes),
      buttons: offered(RULE, ...buttons),
    },
    {
      buttons: [
        { ...clear, disabled: !mayPress(RULE, clear) },
        { act: "ask", label: say("House.cash.ask"), primary: true },
      ],
    },
  ];
}

function sections(): Block[][] {
  return [forTheGroup(), ...table.party().map((hero) => purseOf(hero, { who: hero }))];
}

function openBill(): Promise<void> {
  return askThenSend(RULE, "ask", {
    title: say("House.cash.ask"),
    note: say("House.cash.rule"),
    questions: [
      { name: "amount", label: say("House.cash.amount"), number: { lowest: 1, highest: NUMBER_LIMIT } },
      { name: "reason", label: say("House.cash.reason") },
    ],
    submitLabel: say("House.cash.present"),
  });
}

/** These make no card, so there is no Undo for them. */
async function sendIfSure(press: Press, title: string, line: string): Promise<void> {
  if (await confirm({ title, lines: [line], yes: title })) await send(commandOf(RULE, press));
}

export const face: HouseFace = {
  tools: [{ id: "cash", icon: "coins", use: () => openOverview({ rule: RULE, title: say("Tool.cash"), sections }) }],

  skills: ({ character }) => (character.kind === "hero" ? purseOf(character, { heading: say("House.cash.name") }) : []),

  card(viewing) {
    if (CLEARED.in(viewing.card))
      return { icon: "coins", title: say("House.cash.cleared"), blocks: [{ text: say("House.cash.clearedNote") }] };
    const bill = billOn(viewing.card, table);
    return {
      icon: "coins",
      kicker: bill.reason,
      title: say("House.cash.title", { amount: bill.amount }),
      blocks: billBlocks(viewing, bill),
    };
  },

  controls: {
    ask: openBill,
    settle: (details) =>
      sendIfSure(
        { act: "settle", details },
        say("House.cash.settleIt"),
        say("House.cash.askSettle", { name: String(details.name) }),
      ),
    borrow: (details, draft) =>
      send(commandOf(RULE, { act: "borrow", details: { ...details, name: draft[debtKey("name", details.actor)] } })),
  },
};
