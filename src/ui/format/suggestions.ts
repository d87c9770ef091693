import { localize } from "../../platform/foundry/localize";
import type { SelectOption } from "../apps/control-types";
import { optionsOf } from "./labels";

export type SuggestionList = "minorCost" | "seriousCost" | "badChoice";

/** `FM.Suggest.<list>.1`, `.2` and so on, for as long as the language has them. */
export function suggestions(list: SuggestionList): SelectOption[] {
  const texts: string[] = [];
  while (game.i18n.has(`FM.Suggest.${list}.${texts.length + 1}`))
    texts.push(localize(`Suggest.${list}.${texts.length + 1}`));
  return optionsOf(texts, "", (text) => text);
}
