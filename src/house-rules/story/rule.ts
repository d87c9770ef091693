// Story fields: who a hero is, and hooks that the GM may pull.
import { textOf } from "../../rules/characters/traits";
import { requireCharacter, requireGM, requireHero } from "../../rules/engine/guards";
import type { RuleDefinition } from "../../rules/engine/hooks";
import { newHouseCard } from "../../rules/engine/house-cards";
import { requiredText, SENTENCE_LIMIT } from "../../rules/engine/input";
import { refuse } from "../../rules/engine/refusal";
import { RuleKey } from "../../rules/engine/rule-key";
import { RuleStateKey } from "../../rules/engine/rule-state";
import type { Character } from "../../rules/model/character";
import type { HouseCommand } from "../../rules/model/command";
import type { CommandContext, CommandResult } from "../../rules/model/table";
import { compelCard, COMPELS } from "../compels/rule";

export const STORY_FIELDS = ["concept", "want", "need"] as const;

export const PULLED = new RuleStateKey<string>("hook");

/** They are written one to a line. */
export function hooksOf(hero: Character): string[] {
  return [
    ...new Set(
      textOf(hero, "hooks")
        .split(/[\r\n]+/)
        .flatMap((line) => line.trim() || []),
    ),
  ];
}

function pull(context: CommandContext, command: HouseCommand): CommandResult {
  const { table, sender } = context;
  requireGM(sender);
  const hero = requireHero(requireCharacter(table, String(command.actor)));
  const hook = requiredText(command.hook, SENTENCE_LIMIT);
  if (!hooksOf(hero).includes(hook)) refuse("hookGone", { name: hero.name });
  const isCompel = COMPELS.isOn(table.options);
  return {
    card: isCompel ? compelCard(context, hero, hook, true) : PULLED.with(newHouseCard(context, command, [hero]), hook),
  };
}

export const STORY = new RuleKey("story");

export const story: RuleDefinition = {
  id: STORY.id,
  theme: "story",
  rule: { inForecast: true, commands: { pull } },
};
