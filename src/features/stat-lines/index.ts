import { OppositionData } from "../../data/actors/opposition";
import { modelOf } from "../../data/model";
import { registerTool } from "../../ui/apps/gm-tools";
import { registerSheetTool } from "../../ui/apps/sheet-tools";
import { copyStatLine } from "./copy";

async function open(): Promise<void> {
  const { openStatLines } = await import("./window");
  await openStatLines();
}

export function registerStatLines(): void {
  registerTool({ id: "notes", icon: "notes", use: open });
  registerSheetTool({
    id: "copy",
    icon: "copy",
    suits: (actor) => game.user.isGM && modelOf(actor, OppositionData) !== undefined,
    use: copyStatLine,
  });
}
