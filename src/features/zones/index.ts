import { sceneLayoutOf } from "../../platform/world/zones";
import { registerTool } from "../../ui/apps/gm-tools";
import { registerCardView } from "../../ui/cards/registry";
import { announceScene } from "./announce";
import { briefingCardView, moveCardView } from "./cards";
import { labelZone, unlabelZone } from "./drawing";
import { warnOfMove } from "./movement";
import { openSceneForm } from "./scene-form";

/** Calls back after a change that this tab made, so that only one tab follows it up. */
function afterOwnChange<Changed extends object>(
  then: (document: Changed) => unknown,
): [(document: Changed) => void, (document: Changed, ...rest: unknown[]) => void] {
  const changedHere = new WeakSet<Changed>();
  // A write that fails leaves its note behind, so the user is checked too. Every such hook names them last.
  return [
    (document) => void changedHere.add(document),
    (document, ...rest) => void (changedHere.delete(document) && rest.at(-1) === game.user.id && then(document)),
  ];
}

function keepScenesInStep(): void {
  const [willActivate, activated] = afterOwnChange(
    (scene: Scene) => sceneLayoutOf(scene).features.length > 0 && announceScene(scene),
  );
  Hooks.on("preUpdateScene", (scene, changes) => void (changes.active && !scene.active && willActivate(scene)));
  Hooks.on("updateScene", activated);

  const isZone = ({ id, parent }: RegionDocument): boolean =>
    !!parent && sceneLayoutOf(parent).zones.includes(id ?? "");
  const [willChange, changed] = afterOwnChange(async (region: RegionDocument) => isZone(region) && labelZone(region));
  Hooks.on("preUpdateRegion", willChange);
  Hooks.on("updateRegion", changed);
  const [willGo, gone] = afterOwnChange(
    async ({ id, parent }: RegionDocument) => parent && unlabelZone(parent, id ?? ""),
  );
  Hooks.on("preDeleteRegion", willGo);
  Hooks.on("deleteRegion", gone);
}

export function registerZones(): void {
  registerTool({ id: "scene", icon: "zone", use: () => openSceneForm() });
  registerCardView("briefing", briefingCardView);
  registerCardView("move", moveCardView);
  Hooks.on("preUpdateToken", warnOfMove);
  keepScenesInStep();
}
