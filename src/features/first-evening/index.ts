import { Setting } from "../../data/settings/setting";
import { registerGMTask } from "../../platform/referee/gm-tasks";
import { announceTableChange } from "../../platform/world/changes";
import { registerTool, useTool } from "../../ui/apps/gm-tools";
import { openInPack } from "../../ui/apps/rulebook";
import { registerCardView } from "../../ui/cards/registry";
import { openChooser } from "./chooser";
import { claimHero } from "./claim";
import { hasHero, offerHeroes } from "./offer";
import { welcome } from "./welcome";

const welcomed = new Setting<boolean>("welcomed", false);

function needsHero(): boolean {
  return !game.user.isGM && offerHeroes.get() && !hasHero(game.user);
}

export function registerFirstEvening(): void {
  welcomed.register();
  offerHeroes.register();
  offerHeroes.onChange(announceTableChange);
  registerCardView("welcome", {
    template: "first-evening/welcome",
    view: () => ({}),
    controls: {
      tool: (_card, { data }) => useTool(data.tool),
      read: (_card, { data }) => openInPack(data.pack ?? "", data.entry),
    },
  });
  registerTool({
    id: "claim",
    icon: "knack",
    offered: needsHero,
    use: () => openChooser(),
  });
  registerGMTask("claimHero", async (id, sender) => claimHero(id, sender));
  Hooks.once("ready", async () => {
    if (game.user.isActiveGM && !welcomed.get()) await welcome(welcomed);
    await useTool("claim");
  });
}
