import { registerTool } from "../../ui/apps/gm-tools";
import { addToStrip } from "../../ui/apps/strip";
import { registerCombat } from "./combat";
import { TURN_CONTROLS } from "./controls";
import { registerEncounters } from "./encounters";
import { startFight } from "./start-fight";
import { registerTracker } from "./tracker";
import { roundView } from "./views";

export function registerTurns(): void {
  registerCombat();
  registerTool({
    id: "fight",
    icon: "attack",
    use: () => startFight({ ask: true }),
  });
  addToStrip("turns/round", () => roundView(game.combat), TURN_CONTROLS);
  registerEncounters();
  registerTracker();
}
