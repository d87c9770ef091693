// Buttons under the piles and on the desk. Each feature adds its own, so whatever shows them knows no feature.
import { say } from "../platform/words";

export interface Tool {
  /** Its label is `FM.Tool.<id>`. */
  id: string;
  icon: string;
  /** Whether this user has the tool now. Unless this is given, it is the GM's. */
  offered?(): boolean;
  use(): unknown;
}

const tools: Tool[] = [];

export function registerTool(tool: Tool): void {
  tools.push(tool);
}

function offeredTools(): Tool[] {
  return tools.filter((tool) => tool.offered?.() ?? game.user.isGM);
}

export function toolViews(): { id: string; icon: string; label: string }[] {
  return offeredTools().map(({ id, icon }) => ({ id, icon, label: say(`Tool.${id}`) }));
}

export function useTool(id: string | undefined): unknown {
  return offeredTools()
    .find((tool) => tool.id === id)
    ?.use();
}
