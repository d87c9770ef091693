import { localize } from "../../platform/foundry/localize";
import type { Clue } from "../../rules/model/story";
import type { KnownClue } from "../../rules/story/entries";
import { listOf } from "./labels";

/** For the `fm-clue` partial. */
export interface ClueView extends Pick<Clue, "form" | "title" | "img"> {
  label: string;
  paragraphs: string[];
  /** Says who knows it, unless everyone does. */
  only: string | false;
}

export function clueView({ clue: { form, title, text, img }, to }: Pick<KnownClue, "clue" | "to">): ClueView {
  return {
    form,
    title,
    img,
    label: localize(`Clue.form.${form}`),
    paragraphs: text.split("\n").filter(Boolean),
    only: to.length > 0 && localize("Clue.only", { names: listOf(to.map(({ name }) => name)) }),
  };
}
