// Buttons that other features add to the header of a character sheet.
import { localize } from "../../platform/foundry/localize";
import type { ToolView } from "./gm-tools";

export interface SheetTool {
  /** Its label is `FM.Tool.<id>`. */
  id: string;
  icon: string;
  /** Whether this user gets the tool on this actor's sheet. */
  suits(actor: Actor): boolean;
  use(actor: Actor): unknown;
}

const tools: SheetTool[] = [];

export function registerSheetTool(tool: SheetTool): void {
  tools.push(tool);
}

export function sheetToolViews(actor: Actor): ToolView[] {
  return tools.filter((tool) => tool.suits(actor)).map(({ id, icon }) => ({ id, icon, label: localize(`Tool.${id}`) }));
}

export function useSheetTool(id: string | undefined, actor: Actor): unknown {
  return tools.find((tool) => tool.id === id && tool.suits(actor))?.use(actor);
}
