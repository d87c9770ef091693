import { registerErrand } from "../../platform/referee/errands";
import { Setting } from "../../platform/settings";
import { announceTableChange } from "../../platform/table";
import { registerCard } from "../../ui/cards/registry";
import { registerTool, useTool } from "../../ui/gm-tools";
import { openInPack } from "../../ui/rulebook";
import { hasHero, offerHeroes } from "./offer";

const welcomed = new Setting<boolean>("welcomed", false);

function needsHero(): boolean {
  return !game.user.isGM && offerHeroes.get() && !hasHero(game.user);
}

export function registerFirstEvening(): void {
  welcomed.register();
  offerHeroes.register();
  offerHeroes.onChange(announceTableChange);
  registerCard("welcome", () => ({
    template: "first-evening/welcome",
    view: () => ({}),
    controls: {
      tool: (_card, { data }) => useTool(data.tool),
      read: (_card, { data }) => openInPack(data.pack ?? "", data.entry),
    },
  }));
  registerTool({
    id: "claim",
    icon: "knack",
    offered: needsHero,
    use: async () => (await import("./chooser")).openChooser(),
  });
  registerErrand("claimHero", async (id, sender) => (await import("./claim")).claimHero(id, sender));
  Hooks.once("ready", async () => {
    if (game.user.isActiveGM && !welcomed.get()) await (await import("./welcome")).welcome(welcomed);
    await useTool("claim");
  });
}
