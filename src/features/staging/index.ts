import { send } from "../../platform/referee";
import { registerWriter } from "../../platform/referee/writers";
import { onTableChange } from "../../platform/world/changes";
import { table } from "../../platform/world/table";
import { entriesOf } from "../../rules/story/entries";
import { registerTool } from "../../ui/apps/gm-tools";
import { moveProps } from "./props";
import { stageAndShowPage } from "./stage";
import { stagedScene } from "./state";
import { writeFight, writeMap } from "./writers";

/** A scene that is imported again has the same id, and must not count as played. */
function forgetStagings({ id }: Scene, _options: unknown, userId: string): void {
  const entries = entriesOf(table.story(), "staged", "sprung").filter(({ map }) => map === id);
  if (userId === game.user.id && entries.length > 0)
    void send({ type: "strikeOut", entries: entries.map((entry) => entry.id) });
}

export function registerStaging(): void {
  registerWriter("map", writeMap);
  registerWriter("fight", writeFight);
  onTableChange(moveProps);
  Hooks.on("deleteScene", forgetStagings);
  registerTool({
    id: "stage",
    icon: "stage",
    offered: () => game.user.isGM && Boolean(game.scenes.current) && game.scenes.current !== stagedScene(),
    use: () => stageAndShowPage(game.scenes.current ?? undefined),
  });
}
