import { HeroData } from "../../data/actors/hero";
import { modelOf } from "../../data/model";
import { registerSheetTool } from "../../ui/apps/sheet-tools";
import { printHero } from "./printer";

export function registerPrint(): void {
  registerSheetTool({
    id: "print",
    icon: "print",
    suits: (actor) => Boolean(modelOf(actor, HeroData)) && !actor.limited,
    use: printHero,
  });
}
