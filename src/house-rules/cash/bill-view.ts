// A bill's card: what each hero has put in, and what this viewer can do about the rest.
import { localize } from "../../platform/foundry/localize";
import { table } from "../../platform/world/table";
import { isOpen } from "../../rules/engine/cards";
import type { HouseCard } from "../../rules/model/card";
import type { CharacterRef } from "../../rules/model/character";
import type { Block, Tickbox } from "../../ui/blocks/block";
import { mayPress, offered } from "../../ui/blocks/presses";
import type { ShownCard } from "../../ui/cards/registry";
import { optionsOf } from "../../ui/format/labels";
import { type Bill, debtsPromised, shortfallOf } from "./bill";
import { boxesOf, type Debt, DEBT_SIZES, DEBT_WORTH, type DebtSize } from "./purse";

export const RULE = "cash";

export function debtKey(what: "size" | "name", actor: unknown): string {
  return `debt ${what} ${String(actor)}`;
}

function sizeLabel(size: DebtSize): string {
  return localize(`House.cash.debt.${size}`, { worth: DEBT_WORTH[size] });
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
    spoken: localize("House.cash.putIn", { worth }),
    checked: worth === chosen,
    disabled: spent,
  }));
  return boxes.some((box) => mayPress(RULE, box)) ? boxes : [];
}

/** It suggests the lightest debt that would cover the rest. */
function borrowing({ card, draft }: ShownCard<HouseCard>, bill: Bill, actor: string): Block {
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
    choices: [{ key: sizeKey, label: localize("House.cash.debtSize"), options }],
    input: { key: nameKey, label: localize("House.cash.nameDebt"), value: draft[nameKey] },
    buttons: [{ act: "borrow", details: { card: card.id, actor, size }, label: localize("House.cash.borrow") }],
  };
}

function heroBlocks(shown: ShownCard<HouseCard>, bill: Bill, { uuid: actor, name, img }: CharacterRef): Block[] {
  const { card } = shown;
  const worth = bill.boxes.find((box) => box.actor === actor)?.worth ?? 0;
  const debts = debtsPromised(bill, actor);
  if (bill.answer !== "open" && worth === 0 && debts.length === 0) return [];
  const takeBack = debts.map((debt) => ({
    act: "takeBack",
    details: { card: card.id, actor, debt: debt.id },
    label: localize("House.cash.takeBack", { name: debt.name }),
  }));
  const says = worth > 0 ? localize("House.cash.putsIn", { worth }) : "";
  const own = {
    who: { name, img, says },
    facts: debts.map(debtFact),
    boxes: boxesToPress(card, actor, worth),
    buttons: offered(RULE, ...takeBack),
  };
  const debt = borrowing(shown, bill, actor);
  return debt.buttons ? [own, debt] : [own];
}

function standing(card: HouseCard, bill: Bill): Block {
  const short = shortfallOf(bill);
  if (bill.answer === "paid") return { result: { tone: "success", headline: localize("House.cash.paid"), lines: [] } };
  if (bill.answer === "refused")
    return { result: { tone: "failure", headline: localize("House.cash.refused"), lines: [] } };
  if (!isOpen(card, table)) return { note: localize("House.cash.lapsed") };
  const lines = [
    short > 0
      ? localize("House.cash.howTo")
      : short < 0
        ? localize("House.cash.noChange", { over: -short })
        : localize("House.cash.notYet"),
  ];
  const details = { card: card.id };
  return {
    result: {
      tone: short > 0 ? "tie" : "success",
      headline: short > 0 ? localize("House.cash.short", { short }) : localize("House.cash.covered"),
      lines,
    },
    buttons: offered(
      RULE,
      { act: "pay", details, label: localize("House.cash.pay"), primary: true },
      { act: "decline", details, label: localize("House.cash.refuse") },
    ),
  };
}

export function billBlocks(shown: ShownCard<HouseCard>, bill: Bill): Block[] {
  const { card } = shown;
  const isLapsed = bill.answer === "open" && !isOpen(card, table);
  return [...(isLapsed ? [] : card.participants.flatMap((who) => heroBlocks(shown, bill, who))), standing(card, bill)];
}
