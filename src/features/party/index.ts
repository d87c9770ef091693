import { table } from "../../platform/world/table";
import { tokenOf } from "../../platform/world/zones";
import { registerTool } from "../../ui/apps/gm-tools";
import { registerCardView } from "../../ui/cards/registry";
import { openAwardForm } from "./award-form";
import { awardCardView, summaryCardView, tallyCardView } from "./cards";
import { placeParty } from "./placing";

export function hasHeroOffScene(): boolean {
  const scene = game.user.isGM ? game.scenes.current : undefined;
  return !!scene && table.party().some(({ uuid }) => !tokenOf(uuid, scene));
}

export function registerParty(): void {
  registerCardView("summary", summaryCardView);
  registerCardView("tally", tallyCardView);
  registerCardView("award", awardCardView);
  registerTool({ id: "award", icon: "chip", use: () => openAwardForm() });
  registerTool({
    id: "place",
    anyGame: true,
    icon: "party",
    offered: hasHeroOffScene,
    use: placeParty,
  });
}
