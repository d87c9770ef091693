import { registerTool } from "../../ui/apps/gm-tools";
import { springScene } from "../staging/stage";
import { maySpring } from "../staging/state";
import { registerCombat } from "./combat";
import { registerEncounters } from "./encounters";
import { startFight } from "./start-fight";
import { registerTracker } from "./tracker";

export function registerTurns(): void {
  registerCombat();
  registerTool({
    id: "fight",
    anyGame: true,
    icon: "attack",
    use: () => (maySpring() ? springScene() : startFight({ ask: true })),
  });

  registerEncounters();
  registerTracker();
}
