// The dock: the one thing that the system keeps on show. It says what the table is waiting for, and play starts from it.
import { registerKey } from "../../platform/foundry/keybindings";
import { onTableChange } from "../../platform/world/changes";
import { characterOf } from "../../platform/world/table";
import { registerTool } from "../../ui/apps/gm-tools";
import { openRules } from "../../ui/apps/rulebook";
import { renderTemplate } from "../../ui/apps/templates";
import { onCardPlayed } from "../../ui/cards/latest";
import { Dock } from "./dock";
import { answersRead, watchForNews } from "./news";
import { changeDock, dockLayout, onDockChange } from "./state";
import { finishTipsFollowed, tipsDone } from "./tips";

async function showDock(): Promise<Dock> {
  watchForNews();
  onCardPlayed(finishTipsFollowed);
  const dock = new Dock(await renderTemplate("dock/frame", { isGM: game.user.isGM }));
  // Until it is drawn, so that it does not appear piece by piece.
  dock.element.hidden = true;
  document.body.append(dock.element);
  const draw = (): Promise<void> => dock.draw();
  onTableChange(() => void draw());
  onDockChange(draw);
  for (const setting of [dockLayout, tipsDone]) setting.onChange(() => void draw());
  Hooks.on("updateUser", () => void draw());
  Hooks.on("controlToken", (token, isSelected) => {
    const uuid = token.actor?.uuid ?? "";
    // Foundry may announce a selection before its list of selected tokens holds it.
    queueMicrotask(
      () => void changeDock(isSelected && characterOf(token.actor)?.kind === "hero" ? { hero: uuid } : {}),
    );
  });
  await draw();
  dock.element.hidden = false;
  return dock;
}

export function registerDock(): void {
  let dock: Dock | undefined;
  dockLayout.register();
  tipsDone.register();
  answersRead.register();
  registerTool({ id: "rules", anyGame: true, icon: "book", offered: () => true, use: () => openRules("Rolling") });
  registerKey("dock", "KeyK", () => dock?.focus());
  Hooks.once("ready", async () => {
    dock = await showDock();
  });
}
