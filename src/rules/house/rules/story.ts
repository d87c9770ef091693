// Story fields: who a hero is, and hooks that the GM may pull.
import type { Character } from "../../character";
import { refuse, SENTENCE_LIMIT, someText } from "../../refusal";
import { type Request, requireCharacter, requireGM, type Verdict } from "../../table";
import { newHouseCard } from "../cards";
import { requireHero } from "../choosing";
import type { HouseCommand, RuleMaker } from "../points";
import { Slot, textOf } from "../slots";
import { compelCard } from "./compels";

export const STORY_FIELDS = ["concept", "want", "need"] as const;

export const PULLED = new Slot<string>("hook");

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

function pull(request: Request, command: HouseCommand): Verdict {
  const { table, sender } = request;
  requireGM(sender);
  const hero = requireHero(requireCharacter(table, String(command.actor)));
  const hook = someText(command.hook, SENTENCE_LIMIT);
  if (!hooksOf(hero).includes(hook)) refuse("hookGone", { name: hero.name });
  const isCompel = table.options.house.some(({ id }) => id === "compels");
  return {
    card: isCompel ? compelCard(request, hero, hook, true) : PULLED.on(newHouseCard(request, command, [hero]), hook),
  };
}

export const story: RuleMaker = () => ({ inForecast: true, commands: { pull } });
