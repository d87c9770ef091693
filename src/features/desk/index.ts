import { registerKey } from "../../platform/foundry/keybindings";
import { registerTool, useTool } from "../../ui/apps/gm-tools";
import { addToStrip } from "../../ui/apps/strip";
import { coachView, dismissAdvice, registerCoach, silenceCoach } from "./coach";
import { openDesk } from "./window";

export function registerDesk(): void {
  registerCoach();
  registerTool({ id: "desk", icon: "desk", use: openDesk });
  registerKey("desk", "KeyG", () => useTool("desk"), true);
  addToStrip("desk/coach", () => (game.user.isGM ? coachView() : null), {
    award: () => useTool("award"),
    dismiss: ({ data }) => dismissAdvice(data.advice ?? ""),
    silence: silenceCoach,
  });
}
