import { HeroData } from "../../data/actors/hero";
import { modelOf } from "../../data/model";
import { registerTool } from "../../ui/apps/gm-tools";
import { registerSheetTool } from "../../ui/apps/sheet-tools";

/** Without a hero, it builds a new one. */
export async function buildHero(hero?: Actor): Promise<void> {
  const { openBuilder } = await import("./window");
  await openBuilder(hero);
}

export function registerBuilder(): void {
  const suits = (actor: Actor): boolean => Boolean(modelOf(actor, HeroData)) && actor.isOwner && !actor.pack;
  registerSheetTool({ id: "builder", icon: "builder", suits, use: buildHero });
  registerTool({ id: "newHero", icon: "builder", use: () => buildHero() });
}
