import { sceneLayoutOf } from "../../platform/world/zones";
import { registerTool } from "../../ui/apps/gm-tools";
import { registerCardView } from "../../ui/cards/registry";
import { announceScene } from "./announce";
import { briefingCardView, moveCardView } from "./cards";
import { labelZone, unlabelZone } from "./drawing";
import { noteMove } from "./movement";
import { openSceneForm } from "./scene-form";

/** Listeners for a document's `pre` hook, which runs only in the tab that writes, and for the hook that follows it. */
interface HookPair<Changed> {
  before(document: Changed): void;
  after(document: Changed, ...rest: unknown[]): void;
}

/** Calls back after a change that this tab made, so that only one tab acts on it. */
function afterOwnChange<Changed extends object>(callback: (document: Changed) => Promise<void>): HookPair<Changed> {
  const changedHere = new WeakSet<Changed>();
  return {
    before(document) {
      changedHere.add(document);
    },
    after(document, ...rest) {
      // A failed write leaves its document in the set, so also check the user id, which is every hook's last argument.
      if (changedHere.delete(document) && rest.at(-1) === game.user.id) void callback(document);
    },
  };
}

function announceActivatedScenes(): void {
  const activation = afterOwnChange(async (scene: Scene) => {
    if (sceneLayoutOf(scene).features.length > 0) await announceScene(scene);
  });
  Hooks.on("preUpdateScene", (scene, changes) => {
    if (changes.active && !scene.active) activation.before(scene);
  });
  Hooks.on("updateScene", activation.after);
}

function syncZoneLabels(): void {
  const change = afterOwnChange(async (region: RegionDocument) => {
    if (region.parent && sceneLayoutOf(region.parent).zones.includes(region.id ?? "")) await labelZone(region);
  });
  Hooks.on("preUpdateRegion", change.before);
  Hooks.on("updateRegion", change.after);

  const deletion = afterOwnChange(async ({ id, parent }: RegionDocument) => {
    if (parent) await unlabelZone(parent, id ?? "");
  });
  Hooks.on("preDeleteRegion", deletion.before);
  Hooks.on("deleteRegion", deletion.after);
}

export function registerZones(): void {
  registerTool({ id: "scene", icon: "zone", use: openSceneForm });
  registerCardView("briefing", briefingCardView);
  registerCardView("move", moveCardView);
  Hooks.on("preUpdateToken", noteMove);
  announceActivatedScenes();
  syncZoneLabels();
}
