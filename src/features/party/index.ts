import { table } from "../../platform/table";
import { tokenOf } from "../../platform/zones";
import { registerCard } from "../../ui/cards/registry";
import { registerTool } from "../../ui/gm-tools";
import { registerPiles } from "./piles";

function hasHeroOffScene(): boolean {
  const scene = game.user.isGM ? game.scenes.current : undefined;
  return !!scene && table.party().some(({ uuid }) => !tokenOf(uuid, scene));
}

export function registerParty(): void {
  registerPiles();
  registerCard("summary", async () => (await import("./cards")).summaryFace);
  registerCard("tally", async () => (await import("./cards")).tallyFace);
  registerCard("award", async () => (await import("./cards")).awardFace);
  registerTool({ id: "award", icon: "chip", use: async () => (await import("../../ui/award-form")).openAwardForm() });
  registerTool({
    id: "place",
    icon: "party",
    offered: hasHeroOffScene,
    use: async () => (await import("./placing")).placeParty(),
  });
}
