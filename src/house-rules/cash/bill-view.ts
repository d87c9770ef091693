// A bill's card: what each hero has put in, and what this viewer can do about the rest.
import { localize } from "../../platform/foundry/localize";
import { table } from "../../platform/world/table";
import { isOpen } from "../../rules/engine/cards";
import type { HouseCard } from "../../rules/model/card";
import type { CharacterRef } from "../../rules/model/character";
import type { Press } from "../../rules/model/command";
import type { Block, LabelledText, Tickbox } from "../../ui/blocks/block";
import { mayPress, offered } from "../../ui/blocks/presses";
import type { ShownCard } from "../../ui/cards/registry";
import { type Bill, debtsPromised, shortfallOf } from "./bill";
import { CASH } from "./key";
import { boxesOf, type Debt, DEBT_SIZES, DEBT_WORTH, type DebtSize } from "./purse";

/** Where the draft keeps the debt that a hero is about to take. */
export function debtKey(field: keyof Debt, actor: string): string {
  return `debt ${field} ${actor}`;
}

function sizeLabel(size: DebtSize): string {
  return localize(`House.cash.debt.${size}`, { worth: DEBT_WORTH[size] });
}

export function debtFact({ size, name }: Debt): LabelledText {
  return { label: sizeLabel(size), text: name };
}

/** Empty unless this viewer can change which box the hero puts in. */
function boxesToPress(card: HouseCard, actor: string, chosen: number): Tickbox[] {
  const hero = table.character(actor);
  const boxes = (hero ? boxesOf(hero, table) : []).map(({ worth, spent }) => ({
    ...CASH.press("putIn", { card: card.id, actor, box: worth === chosen ? 0 : worth }),
    label: String(worth),
    spoken: localize("House.cash.putIn", { worth }),
    checked: worth === chosen,
    disabled: spent,
  }));
  return boxes.some((box) => mayPress(CASH, box)) ? boxes : [];
}

/** Suggests the smallest debt that would cover the rest. */
function borrowBlocks({ card, draft }: ShownCard<HouseCard>, bill: Bill, actor: string): Block[] {
  // The name is filled in from the draft when the button is pressed.
  const press = (size: DebtSize): Press => CASH.press("borrow", { card: card.id, actor, size, name: "?" });
  const sizes = DEBT_SIZES.filter((size) => mayPress(CASH, press(size)));
  const sizeKey = debtKey("size", actor);
  const nameKey = debtKey("name", actor);
  const size =
    sizes.find((each) => each === draft[sizeKey]) ??
    sizes.find((each) => DEBT_WORTH[each] >= shortfallOf(bill)) ??
    sizes.at(-1);
  if (!size) return [];
  const options = sizes.map((each) => ({ value: each, label: sizeLabel(each), selected: each === size }));
  return [
    {
      choices: [{ key: sizeKey, label: localize("House.cash.debtSize"), options }],
      input: { key: nameKey, label: localize("House.cash.nameDebt"), value: draft[nameKey] },
      buttons: [{ ...press(size), label: localize("House.cash.borrow") }],
    },
  ];
}

function heroBlocks(shown: ShownCard<HouseCard>, bill: Bill, { uuid: actor, name, img }: CharacterRef): Block[] {
  const { card } = shown;
  const worth = bill.boxes.find((box) => box.actor === actor)?.worth ?? 0;
  const debts = debtsPromised(bill, actor);
  if (bill.answer === "refused") return [];
  if (bill.answer === "paid" && worth === 0 && debts.length === 0) return [];
  const takeBackButtons = debts.map((debt) => ({
    ...CASH.press("takeBack", { card: card.id, actor, debt: debt.id }),
    label: localize("House.cash.takeBack", { name: debt.name }),
  }));
  const contribution: Block = {
    who: { name, img, says: worth > 0 ? localize("House.cash.putsIn", { worth }) : "" },
    facts: debts.map(debtFact),
    boxes: boxesToPress(card, actor, worth),
    buttons: offered(CASH, ...takeBackButtons),
  };
  return [contribution, ...borrowBlocks(shown, bill, actor)];
}

function balanceOf(bill: Bill): Block["result"] {
  const short = shortfallOf(bill);
  if (short > 0) {
    return { tone: "tie", headline: localize("House.cash.short", { short }), lines: [localize("House.cash.howTo")] };
  }
  const line = short < 0 ? localize("House.cash.noChange", { over: -short }) : localize("House.cash.notYet");
  return { tone: "success", headline: localize("House.cash.covered"), lines: [line] };
}

function statusBlock(card: HouseCard, bill: Bill): Block {
  const lines = bill.by ? [localize("Card.pressedBy", { name: bill.by.name })] : [];
  if (bill.answer === "paid") return { result: { tone: "success", headline: localize("House.cash.paid"), lines } };
  if (bill.answer === "refused") {
    const undo = { ...CASH.press("reopen", { card: card.id }), icon: "undo", label: localize("Card.undo") };
    return {
      result: { tone: "failure", headline: localize("House.cash.refused"), lines },
      buttons: offered(CASH, undo),
    };
  }
  const buttons = offered(
    CASH,
    { ...CASH.press("pay", { card: card.id }), label: localize("House.cash.pay"), primary: true },
    { ...CASH.press("decline", { card: card.id }), label: localize("House.cash.refuse") },
  );
  return { result: balanceOf(bill), buttons };
}

export function billBlocks(shown: ShownCard<HouseCard>, bill: Bill): Block[] {
  const { card } = shown;
  if (bill.answer === "open" && !isOpen(card, table)) return [{ note: localize("House.cash.lapsed") }];
  return [...card.participants.flatMap((hero) => heroBlocks(shown, bill, hero)), statusBlock(card, bill)];
}
