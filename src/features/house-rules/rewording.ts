// A house rule that changes a number replaces the translated texts that mention that number.
import { currentOptions } from "../../data/settings/table-options";
import { activeRules } from "../../rules/engine/registry";
import { viewOfRule } from "../../ui/blocks/registry";

/** The text that each replaced key had before. Undefined if it came from the fallback language. */
const originals = new Map<string, unknown>();

export function applyRewordings(): void {
  const { getProperty, setProperty } = foundry.utils;
  const { translations } = game.i18n;
  for (const [key, text] of originals) setProperty(translations, key, text);
  originals.clear();
  for (const { id } of activeRules(currentOptions())) {
    for (const key of viewOfRule(id).rewords ?? []) {
      if (!originals.has(`FM.${key}`)) originals.set(`FM.${key}`, getProperty(translations, `FM.${key}`));
      setProperty(translations, `FM.${key}`, game.i18n.localize(`FM.House.${id}.Words.${key}`));
    }
  }
}
