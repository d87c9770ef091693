// Every hero's chips, shown beside Foundry's list of players, where they are in view with all windows closed.
import { actorAt } from "../../platform/foundry/documents";
import { onTableChange } from "../../platform/world/changes";
import { table } from "../../platform/world/table";
import { setupsOf } from "../../rules/characters/conditions";
import { bindControls } from "../../ui/apps/controls";
import { redraw } from "../../ui/apps/redraw";
import { toolViews } from "../../ui/apps/gm-tools";
import { renderTemplate } from "../../ui/apps/templates";
import { chipsView } from "../../ui/format/chips";
import { PARTY_CONTROLS } from "./commands";

let panel: HTMLElement | undefined;

async function draw(): Promise<void> {
  if (!panel) return;
  const heroes = table.party().map((hero) => {
    const { uuid, name, img, chips } = hero;
    return { uuid, name, img, chips: chipsView(chips), setups: setupsOf(hero, table), canOpen: actorAt(uuid)?.visible };
  });
  redraw(panel, await renderTemplate("party/piles", { heroes, isGM: game.user.isGM, tools: toolViews() }));
}

export function registerPiles(): void {
  Hooks.on("renderPlayers", (_players, element) => {
    if (!panel) {
      panel = element.ownerDocument.createElement("div");
      panel.className = "fm fm-piles";
      bindControls(panel, () => PARTY_CONTROLS);
    }
    if (!element.contains(panel)) element.append(panel);
    void draw();
  });
  onTableChange(() => void draw());
}
