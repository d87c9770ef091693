import { registerWriter } from "../../platform/referee/writers";
import { onTableChange } from "../../platform/world/changes";
import { registerTool } from "../../ui/apps/gm-tools";
import { moveProps } from "./props";
import { stageAndShowPage } from "./stage";
import { stagedScene } from "./state";
import { writeFight, writeMap } from "./writers";

export function registerStaging(): void {
  registerWriter("map", writeMap);
  registerWriter("fight", writeFight);
  onTableChange(moveProps);
  registerTool({
    id: "stage",
    icon: "stage",
    offered: () => game.user.isGM && Boolean(game.scenes.current) && game.scenes.current !== stagedScene(),
    use: () => stageAndShowPage(game.scenes.current ?? undefined),
  });
}
