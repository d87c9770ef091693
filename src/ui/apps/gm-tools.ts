// Buttons under the piles and on the desk. Each feature adds its own, so whatever shows them knows no feature.
import { localize } from "../../platform/foundry/localize";
import type { Tool } from "./control-types";

const tools: Tool[] = [];

export function registerTool(tool: Tool): void {
  tools.push(tool);
}

function offeredTools(): Tool[] {
  return tools.filter((tool) => tool.offered?.() ?? game.user.isGM);
}

export function toolViews(): { id: string; icon: string; label: string }[] {
  return offeredTools().map(({ id, icon }) => ({ id, icon, label: localize(`Tool.${id}`) }));
}

export function useTool(id: string | undefined): unknown {
  return offeredTools()
    .find((tool) => tool.id === id)
    ?.use();
}
