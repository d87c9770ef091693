// "Clue: The receipt. It is for nine miles of wire.", and handouts, whose text is a quotation under their title.
import { NAME_LIMIT } from "../../rules/engine/input";
import { nameKey, shortened } from "../../rules/engine/text";
import type { Clue } from "../../rules/model/story";
import { stableId } from "../stable-id";
import { detailOf, type Entry } from "./entries";
import { CLUE_LABELS } from "./labels";
import { asMarkdown } from "./markdown";
import type { Conditional } from "./model";
import { PageDraft } from "./page";
import { capitalized, trimmed, withoutBrackets } from "./phrases";
import { fitsIn } from "./problems";
import { Reading } from "./reading";

const TITLE_LENGTH = 60;

/** A colon, a dash, or a full stop that ends no abbreviation. */
const END_OF_TITLE = /: | [-–—] |—|(?<!\b(?:Dr|Mr|Mrs|Ms|St|No|Prof|Capt|Sgt|Lt|\p{Lu}))\. /u;

export function titleAndText(whole: string): Pick<Clue, "title" | "text"> {
  const end = END_OF_TITLE.exec(whole);
  if (end && end.index <= TITLE_LENGTH)
    return {
      title: trimmed(whole.slice(0, end.index)),
      text: capitalized(whole.slice(end.index + end[0].length).trim()),
    };
  return fitsIn(whole, NAME_LIMIT)
    ? { title: trimmed(whole), text: "" }
    : { title: shortened(whole, TITLE_LENGTH), text: whole };
}

function clueIn(entry: Entry): Omit<Clue, "id"> & Conditional {
  const { text: whole, when } = withoutBrackets(entry.value);
  const isHandout = entry.label !== "clue" && entry.lines.some(({ role }) => role === "quote");
  const { title, text } = isHandout ? { title: trimmed(whole), text: "" } : titleAndText(whole);
  const form = CLUE_LABELS.find((label) => label === entry.label) ?? "clue";
  const untitled = entry.body
    ? `${capitalized(entry.word)}: ${shortened(entry.body.replace(/\n.*/s, ""), TITLE_LENGTH / 2)}`
    : "";
  return {
    form,
    title: capitalized(title) || untitled,
    text: [text, ...entry.items, entry.body].filter(Boolean).join("\n"),
    when,
  };
}

/** A title with no text is the clue of that title from elsewhere, if there is one. So those with text go first. */
export function defineClues(entries: readonly Entry[], reading: Reading): void {
  const { clues, problems } = reading;
  const read = entries.map((entry) => ({ entry, ...clueIn(entry) }));
  for (const { entry, form, title, text } of read.toSorted((one, other) => Number(!one.text) - Number(!other.text))) {
    const earlier = clues.get(title);
    if (!problems.allowsName(title, entry.line) || !problems.allowsText(text, entry.line)) continue;
    if (earlier && text && text !== earlier.text) problems.add("twice", entry.line, title);
    const clue = earlier ?? { id: stableId(reading.id, "clue", nameKey(title)), form, title, text };
    clues.add(title, clue);
    if (detailOf(entry, "suggests")) reading.suggestions.set(clue, trimmed(detailOf(entry, "suggests")));
  }
}

export function placeClue(entry: Entry, draft: PageDraft, reading: Reading): void {
  const { title, text, when } = clueIn(entry);
  const clue = reading.clues.get(title);
  if (!clue || (text && text !== clue.text)) return;
  const suggests = reading.suggestions.get(clue) ?? "";
  const button = draft.button({ kind: "clue", clue, suggests, ...reading.condition({ when }, entry.line) }, clue.title);
  if (!text && !reading.mayRepeat(clue.text)) return draft.replace(entry, button);
  const lines = clue.text.split("\n").map(asMarkdown);
  draft.replace(
    entry,
    clue.form === "clue" ? `${button} ${lines.join(" ")}` : `${button}\n\n! ${lines.join("\n!\n! ")}\n`,
  );
}
