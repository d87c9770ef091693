import { registerKey } from "../../platform/foundry/keybindings";
import { registerTool, useTool } from "../../ui/apps/gm-tools";
import { registerCoach } from "./coach";
import { openDesk } from "./window";

export function registerDesk(): void {
  registerCoach();
  registerTool({ id: "desk", icon: "desk", use: openDesk });
  registerKey("desk", "KeyG", () => useTool("desk"), true);
}
