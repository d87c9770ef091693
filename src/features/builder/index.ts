import { HeroData } from "../../data/actors/hero";
import { modelOf } from "../../data/model";
import { registerTool } from "../../ui/apps/gm-tools";
import { registerSheetTool } from "../../ui/apps/sheet-tools";

async function build(hero?: Actor): Promise<void> {
  const { openBuilder } = await import("./window");
  await openBuilder(hero);
}

export function registerBuilder(): void {
  const suits = (actor: Actor): boolean => Boolean(modelOf(actor, HeroData)) && actor.isOwner && !actor.pack;
  registerSheetTool({ id: "builder", icon: "builder", suits, use: build });
  registerTool({ id: "newHero", icon: "builder", use: () => build() });
}
