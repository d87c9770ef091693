// The buttons in the dock's menu and on the GM's desk. Features register them here, so those two import no feature.
import { localize } from "../../platform/foundry/localize";
import { addOnGame } from "../../rules/engine/registry";
import type { Tool } from "./control-types";

export interface ToolView {
  id: string;
  icon: string;
  label: string;
}

const tools: Tool[] = [];

export function registerTool(tool: Tool): void {
  tools.push(tool);
}

function offeredTools(): Tool[] {
  return tools.filter((tool) => (tool.anyGame || !addOnGame()) && (tool.offered?.() ?? game.user.isGM));
}

export function toolViews(): ToolView[] {
  return offeredTools().map(({ id, icon }) => ({ id, icon, label: localize(`Tool.${id}`) }));
}

export function useTool(id: string | undefined): unknown {
  return offeredTools()
    .find((tool) => tool.id === id)
    ?.use();
}
