// A bill's card: what each hero has put in, and what this viewer can do about the rest.
import { table } from "../../../platform/table";
import { say } from "../../../platform/words";
import { isOpen } from "../../../rules/cards/base";
import type { HouseCard } from "../../../rules/cards/house";
import type { Who } from "../../../rules/character";
import { type Bill, debtsPromised, shortfallOf } from "../../../rules/house/rules/cash/bill";
import { boxesOf, type Debt, DEBT_SIZES, DEBT_WORTH, type DebtSize } from "../../../rules/house/rules/cash/purse";
import type { Viewing } from "../../../ui/cards/registry";
import { optionsOf } from "../../../ui/labels";
import { type Block, mayPress, offered, type Tickbox } from "../face";

export const RULE = "cash";

export function debtKey(what: "size" | "name", actor: unknown): string {
  return `debt ${what} ${String(actor)}`;
}

function sizeLabel(size: DebtSize): string {
  return say(`House.cash.debt.${size}`, { worth: DEBT_WORTH[size] });
}

export function debtFact({ size, name }: Debt): { label: string; text: string } {
  return { label: sizeLabel(size), text: name };
}

/** Empty unless this viewer can change which box the hero puts in. */
function boxesToPress(card: HouseCard, actor: string, chosen: number): Tickbox[] {
  const hero = table.character(actor);
  const boxes = (hero ? boxesOf(hero, table) : []).map(({ worth, spent }) => ({
    act: "putIn",
    details: { card: card.id, actor, box: worth === chosen ? 0 : worth },
    label: String(worth),
    spoken: say("House.cash.putIn", { worth }),
    checked: worth === chosen,
    disabled: spent,
  }));
  return boxes.some((box) => mayPress(RULE, box)) ? boxes : [];
}

/** It suggests the lightest debt that would cover the rest. */
function borrowing({ card, draft }: Viewing<HouseCard>, bill: Bill, actor: string): Block {
  const sizes = DEBT_SIZES.filter((size) =>
    mayPress(RULE, { act: "borrow", details: { card: card.id, actor, size, name: "?" } }),
  );
  const sizeKey = debtKey("size", actor);
  const nameKey = debtKey("name", actor);
  const size =
    sizes.find((each) => each === draft[sizeKey]) ??
    sizes.find((each) => DEBT_WORTH[each] >= shortfallOf(bill)) ??
    sizes.at(-1);
  if (!size) return {};
  const options = sizes.flatMap((each) => optionsOf([each], size, () => sizeLabel(each)));
  return {
    choices: [{ key: sizeKey, label: say("House.cash.debtSize"), options }],
    input: { key: nameKey, label: say("House.cash.nameDebt"), value: draft[nameKey] },
    buttons: [{ act: "borrow", details: { card: card.id, actor, size }, label: say("House.cash.borrow") }],
  };
}

function heroBlocks(viewing: Viewing<HouseCard>, bill: Bill, { uuid: actor, name, img }: Who): Block[] {
  const { card } = viewing;
  const worth = bill.boxes.find((box) => box.actor === actor)?.worth ?? 0;
  const debts = debtsPromised(bill, actor);
  if (bill.answer !== "open" && worth === 0 && debts.length === 0) return [];
  const takeBack = debts.map((debt) => ({
    act: "takeBack",
    details: { card: card.id, actor, debt: debt.id },
    label: say("House.cash.takeBack", { name: debt.name }),
  }));
  const says = worth > 0 ? say("House.cash.putsIn", { worth }) : "";
  const own = {
    who: { name, img, says },
    facts: debts.map(debtFact),
    boxes: boxesToPress(card, actor, worth),
    buttons: offered(RULE, ...takeBack),
  };
  const debt = borrowing(viewing, bill, actor);
  return debt.buttons ? [own, debt] : [own];
}

function standing(card: HouseCard, bill: Bill): Block {
  const short = shortfallOf(bill);
  if (bill.answer === "paid") return { result: { tone: "success", headline: say("House.cash.paid"), lines: [] } };
  if (bill.answer === "refused") return { result: { tone: "failure", headline: say("House.cash.refused"), lines: [] } };
  if (!isOpen(card, table)) return { note: say("House.cash.lapsed") };
  const lines = [
    short > 0
      ? say("House.cash.howTo")
      : short < 0
        ? say("House.cash.noChange", { over: -short })
        : say("House.cash.notYet"),
  ];
  const details = { card: card.id };
  return {
    result: {
      tone: short > 0 ? "tie" : "success",
      headline: short > 0 ? say("House.cash.short", { short }) : say("House.cash.covered"),
      lines,
    },
    buttons: offered(
      RULE,
      { act: "pay", details, label: say("House.cash.pay"), primary: true },
      { act: "decline", details, label: say("House.cash.refuse") },
    ),
  };
}

export function billBlocks(viewing: Viewing<HouseCard>, bill: Bill): Block[] {
  const { card } = viewing;
  const isLapsed = bill.answer === "open" && !isOpen(card, table);
  return [
    ...(isLapsed ? [] : card.participants.flatMap((who) => heroBlocks(viewing, bill, who))),
    standing(card, bill),
  ];
}
