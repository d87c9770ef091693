// Moving between zones without dragging, for the keyboard and for a map that is out of view.
import { update } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { warn } from "../../platform/foundry/notifications";
import { zoneMapOf, zoneName, zoneOf } from "../../platform/world/zones";
import { moveWarning } from "../../rules/scenes/zones";
import { openForm, textIn } from "../../ui/apps/form-window";
import { freeSquaresOn } from "../tokens/placing";

export function openMoveForm(token: TokenDocument, scene: Scene): Promise<void> {
  const map = zoneMapOf(scene);
  const from = zoneOf(token);
  const warningFor = (to: string): string => moveWarning({ map, from, to }) ?? "free";
  const zones = map.zones
    .filter(({ id }) => id !== from)
    .toSorted((one, other) => Number(warningFor(other.id) === "free") - Number(warningFor(one.id) === "free"))
    .map(({ id, name }) => ({ value: id, label: from ? localize(`Move.${warningFor(id)}.choice`, { name }) : name }));
  return openForm({
    title: localize("Move.title", { name: token.name }),
    fields: { template: "turns/move", view: { zones } },
    submitLabel: localize("Move.go"),
    submit: async (values) => {
      const zone = textIn(values, "zone");
      const [place] = scene.regions.has(zone) ? freeSquaresOn(scene, 1, zone) : [];
      return place
        ? update(token, { x: place.x, y: place.y })
        : warn(localize("Refusal.noRoom", { name: zoneName(scene, zone) || scene.name }));
    },
  });
}
