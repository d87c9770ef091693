import { layoutOf } from "../../platform/zones";
import { registerCard } from "../../ui/cards/registry";
import { registerTool } from "../../ui/gm-tools";
import { announce } from "../../ui/scenes";
import { warnOfMove } from "./movement";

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
    (scene: Scene) => layoutOf(scene).features.length > 0 && announce(scene),
  );
  Hooks.on("preUpdateScene", (scene, changes) => void (changes.active && !scene.active && willActivate(scene)));
  Hooks.on("updateScene", activated);

  const isZone = ({ id, parent }: RegionDocument): boolean => !!parent && layoutOf(parent).zones.includes(id ?? "");
  const [willChange, changed] = afterOwnChange(
    async (region: RegionDocument) => isZone(region) && (await import("./drawing")).labelZone(region),
  );
  Hooks.on("preUpdateRegion", willChange);
  Hooks.on("updateRegion", changed);
  const [willGo, gone] = afterOwnChange(
    async ({ id, parent }: RegionDocument) => parent && (await import("./drawing")).unlabelZone(parent, id ?? ""),
  );
  Hooks.on("preDeleteRegion", willGo);
  Hooks.on("deleteRegion", gone);
}

export function registerZones(): void {
  registerTool({ id: "scene", icon: "zone", use: async () => (await import("./scene-form")).openSceneForm() });
  registerCard("briefing", async () => (await import("./cards")).briefingFace);
  registerCard("move", async () => (await import("./cards")).moveFace);
  Hooks.on("preUpdateToken", warnOfMove);
  keepScenesInStep();
}
