import { localize } from "../../platform/foundry/localize";
import { warn } from "../../platform/foundry/notifications";
import { sceneLayoutOf, zoneMapOf } from "../../platform/world/zones";
import type { Crossing, Zone } from "../../rules/model/scene";
import { crossingOf } from "../../rules/scenes/zones";
import type { SelectOption } from "../../ui/apps/control-types";
import { linesIn, openForm, textIn } from "../../ui/apps/form-window";
import { optionsOf } from "../../ui/format/labels";
import { announceScene } from "./announce";
import { saveScene } from "./save";

const USUAL_ZONES = 4;
const LINKS = ["adjacent", "obstructed", "apart"] as const;

interface Pair {
  one: Zone;
  other: Zone;
  field: string;
  link: string;
}

interface CrossingsView {
  starts: SelectOption[];
  pairs: { field: string; label: string; links: SelectOption[] }[];
}

/** A row for each existing zone, then blank rows with new ids. */
function rowsFor(scene: Scene): Zone[] {
  const { zones } = zoneMapOf(scene);
  const blanks = Array.from({ length: Math.max(1, USUAL_ZONES - zones.length) }, () => ({
    id: foundry.utils.randomID(),
    name: "",
  }));
  return [...zones, ...blanks];
}

function zonesIn(values: FormData, scene: Scene, rows: Zone[]): Zone[] {
  const typed = rows.map(({ id }) => ({ id, name: textIn(values, `zone-${id}`).trim() }));
  const adopted = values
    .getAll("adopt")
    .map((id) => ({ id: String(id), name: scene.regions.get(String(id))?.name ?? "" }));
  return [...typed, ...adopted].filter(({ name }) => name);
}

/** Until the GM says otherwise, a new zone is adjacent to the one listed before it, and the neighbors of a removed one adjoin. */
function pairsIn(values: FormData, scene: Scene, zones: Zone[]): Pair[] {
  const map = zoneMapOf(scene);
  const isSaved = ({ id }: Zone): boolean => map.zones.some((zone) => zone.id === id);
  const removed = map.zones.filter(({ id }) => !zones.some((zone) => zone.id === id));
  return zones.flatMap((one, index) =>
    zones.slice(index + 1).map((other, gap) => {
      const crossing = crossingOf(map, one.id, other.id);
      const wereLinked = removed.some(({ id }) => crossingOf(map, one.id, id) && crossingOf(map, other.id, id));
      const adjacent = isSaved(one) && isSaved(other) ? crossing !== undefined || wereLinked : gap === 0;
      // Named after the default too, so that a new default is not overridden by the old one in the form.
      const field = `link-${one.id}-${other.id}${wereLinked ? "-joined" : ""}`;
      const unobstructed = adjacent ? "adjacent" : "apart";
      const usual = crossing?.obstructed ? "obstructed" : unobstructed;
      return { one, other, field, link: textIn(values, field) || usual };
    }),
  );
}

function crossingsOf(pairs: Pair[]): Crossing[] {
  const adjacent = pairs.filter(({ link }) => link !== "apart");
  return adjacent.map(({ one, other, link }) => ({ between: [one.id, other.id], obstructed: link === "obstructed" }));
}

export async function openSceneForm(): Promise<void> {
  const scene = game.scenes.current;
  if (!scene) return warn(localize("Refusal.noScene"));
  const { zones, features, objective, start } = sceneLayoutOf(scene);
  const rows = rowsFor(scene);
  const regions = scene.regions.filter(({ id }) => !zones.includes(id ?? "")).map(({ id, name }) => ({ id, name }));
  const pairs = (values: FormData): Pair[] => pairsIn(values, scene, zonesIn(values, scene, rows));

  const startIn = (values: FormData): string => {
    const ids = zonesIn(values, scene, rows).map(({ id }) => id);
    return [textIn(values, "start"), start, ids[0]].find((id) => id && ids.includes(id)) ?? "";
  };
  const submit = async (values: FormData): Promise<boolean> => {
    const listed = linesIn(values, "features");
    const layout = { zones: zonesIn(values, scene, rows), crossings: crossingsOf(pairs(values)), features: listed };
    await saveScene(scene, { ...layout, objective: textIn(values, "objective").trim(), start: startIn(values) });
    if (values.has("announce") && listed.length > 0) await announceScene(scene);
    return true;
  };
  const crossings = (values: FormData): CrossingsView => ({
    starts: zonesIn(values, scene, rows).map(({ id, name }) => ({
      value: id,
      label: name,
      selected: id === startIn(values),
    })),
    pairs: pairs(values).map(({ one, other, field, link }) => ({
      field,
      label: localize("Zones.pair", { one: one.name, other: other.name }),
      links: optionsOf(LINKS, link, (name) => localize(`Zones.link.${name}`)),
    })),
  });
  const view = {
    rows: rows.map((row, index) => ({ ...row, label: localize("Zones.zone", { number: index + 1 }) })),
    regions,
    objective,
    features: features.join("\n"),
    announce: scene.active && features.length === 0,
  };
  await openForm({
    title: localize("Zones.title", { name: scene.name }),
    width: 520,
    fields: { template: "zones/form", view },
    preview: { template: "zones/crossings", view: crossings },
    submitLabel: localize("Zones.save"),
    submit,
  });
}
