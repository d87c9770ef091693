import { localize } from "../../platform/foundry/localize";
import { registerGMTask } from "../../platform/referee/gm-tasks";
import { announceTableChange } from "../../platform/world/changes";
import { addOnGame } from "../../rules/engine/registry";
import { registerTool, useTool } from "../../ui/apps/gm-tools";
import { openInPack } from "../../ui/apps/rulebook";
import { registerCardView } from "../../ui/cards/registry";
import { applyPreset, gameViews } from "../house-rules/presets";
import { openChooser } from "./chooser";
import { claimHero, createOwnHero, hasHero, offerHeroes } from "./claim";
import { postWelcome, welcomed } from "./welcome";

function needsHero(): boolean {
  return !game.user.isGM && offerHeroes.get() && !hasHero(game.user);
}

export function registerFirstEvening(): void {
  welcomed.register();
  offerHeroes.register();
  offerHeroes.onChange(announceTableChange);
  registerCardView("welcome", {
    template: "first-evening/welcome",
    view: () => ({
      icon: "desk",
      kicker: localize("Welcome.kicker"),
      title: localize("Welcome.title"),
      games: gameViews(),
    }),
    controls: {
      tool: (_card, { data }) => useTool(data.tool),
      play: (_card, { data }) => applyPreset(data.preset ?? ""),
      read: (_card, { data }) => openInPack(data.pack ?? "", data.entry),
    },
  });
  registerTool({ id: "claim", icon: "knack", offered: needsHero, use: openChooser });
  registerGMTask("claimHero", claimHero);
  registerGMTask("ownHero", createOwnHero);
  Hooks.once("ready", async () => {
    if (game.user.isActiveGM && !welcomed.get() && !addOnGame()) await postWelcome();
    await useTool("claim");
  });
}
