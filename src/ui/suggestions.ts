import { say } from "../platform/words";
import { type Option, optionsOf } from "./labels";

export type SuggestionList = "minorCost" | "seriousCost" | "badChoice";

/** `FM.Suggest.<list>.1`, `.2` and so on, for as long as the language has them. */
export function suggestions(list: SuggestionList): Option[] {
  const texts: string[] = [];
  while (game.i18n.has(`FM.Suggest.${list}.${texts.length + 1}`))
    texts.push(say(`Suggest.${list}.${texts.length + 1}`));
  return optionsOf(texts, "", (text) => text);
}
