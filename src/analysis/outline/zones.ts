// "Zones: Gate, Shed, Barge", the crossings between them, and where the heroes start.
import { isSameName } from "../../rules/engine/text";
import type { Crossing } from "../../rules/model/scene";
import { type Box, overlaps } from "../geometry";
import { stableId } from "../stable-id";
import type { Entry } from "./entries";
import { asMarkdown } from "./markdown";
import { OUTLINE_LIMITS, type OutlineScene, type OutlineZone } from "./model";
import { PageDraft } from "./page";
import { capitalized, trimmed, valuesOf, withoutBrackets } from "./phrases";
import { Reading } from "./reading";

const BETWEEN_ZONES = / ?(?:<?[-=]+>|[→↔–—]| [-/>] | to | and ) ?/;
const BOX = / ?\((\d+), ?(\d+), ?(\d+), ?(\d+)\)/;

export function zoneNamed(
  name: string,
  line: number,
  { zones }: OutlineScene,
  { problems }: Reading,
): OutlineZone | undefined {
  const zone = zones.find((each) => isSameName(each.name, name));
  if (!zone)
    problems.addUnknown(
      "unknownZone",
      line,
      name,
      zones.map((each) => each.name),
    );
  return zone;
}

function fitsOnMap(box: Box, { map, zones }: OutlineScene): boolean {
  const isInside = map !== undefined && box.x + box.width <= map.width && box.y + box.height <= map.height;
  return isInside && box.width * box.height > 0 && !zones.some((zone) => zone.box && overlaps(zone.box, box));
}

function addZone(text: string, line: number, scene: OutlineScene, { problems }: Reading): void {
  const [x, y = 0, width = 0, height = 0] = BOX.exec(text)?.slice(1).map(Number) ?? [];
  // What follows the name describes the zone, and stays on the page.
  const name = capitalized(trimmed(text.split(/: | [-–—] | ?\(/, 1)[0] ?? ""));
  const box = x === undefined ? undefined : { x, y, width, height };
  if (!problems.allowsName(name, line)) return;
  if (scene.zones.some((zone) => isSameName(zone.name, name))) return problems.add("twice", line, name);
  if (scene.zones.length === OUTLINE_LIMITS.zones)
    return problems.add("tooManyZones", line, name, { limit: OUTLINE_LIMITS.zones });
  const fits = box !== undefined && fitsOnMap(box, scene);
  if (box && !fits) problems.add("badBox", line, name);
  scene.zones.push({ id: stableId(scene.id, "zone", name), name, ...(fits && { box }) });
  if (/\(start\w*( here| zone)?\)/i.test(text)) scene.starts.push({ zone: stableId(scene.id, "zone", name) });
}

function crossingsIn(entry: Entry, scene: OutlineScene, reading: Reading): Crossing[] {
  return valuesOf(entry).flatMap((value) => {
    const text = value.replace(/[ ,:(]{1,4}(?:is )?(?:obstructed|blocked)\b.*$/i, "");
    const names = text.split(BETWEEN_ZONES.test(text) ? BETWEEN_ZONES : "-").map(trimmed);
    if (names.length < 2) reading.problems.add("badCrossing", entry.line, value);
    const ids = names.length < 2 ? [] : names.map((name) => zoneNamed(name, entry.line, scene, reading)?.id);
    const obstructed = entry.label === "obstructed" || text !== value;
    return ids.slice(1).flatMap((id, index) => {
      const from = ids[index];
      return id && from && id !== from ? { between: [from, id], obstructed } : [];
    });
  });
}

/** In the order of the zones, as the zone editor saves them. Of two that join the same zones, the later counts. */
function inOrder(listed: readonly Crossing[], zones: readonly OutlineZone[]): Crossing[] {
  return zones.flatMap((one, index) =>
    zones.slice(index + 1).flatMap((other) => {
      const crossing = listed.findLast(({ between }) => between.includes(one.id) && between.includes(other.id));
      return crossing ? { between: [one.id, other.id], obstructed: crossing.obstructed } : [];
    }),
  );
}

function zonesCutOff({ zones, crossings }: OutlineScene): OutlineZone[] {
  const reached = new Set(zones.slice(0, 1).map(({ id }) => id));
  for (const id of reached)
    for (const { between } of crossings) if (between.includes(id)) between.forEach((end) => reached.add(end));
  return zones.filter(({ id }) => !reached.has(id));
}

export function readZones(draft: PageDraft, scene: OutlineScene, reading: Reading): void {
  for (const entry of draft.entriesOf("zones")) {
    const texts = valuesOf(entry).flatMap((value) =>
      entry.isListed || BOX.test(value) ? value : value.split(BETWEEN_ZONES),
    );
    for (const text of texts) addZone(text, entry.line, scene, reading);
    if (BOX.test(entry.value))
      draft.replace(
        entry,
        `${entry.isListed ? "-" : `**${entry.word}:**`} ${asMarkdown(texts.map((text) => text.replace(BOX, "")).join(", "))}`,
      );
  }
  const { zones } = scene;
  const written = draft.entriesOf("crossings");
  const chain = zones.slice(1).map(({ id }, index) => ({ between: [zones[index]?.id ?? "", id], obstructed: false }));
  const listed = [...written, ...draft.entriesOf("obstructed")].flatMap((entry) => crossingsIn(entry, scene, reading));
  scene.crossings = inOrder([...(written.length > 0 ? [] : chain), ...listed], zones);
  for (const { name } of zonesCutOff(scene)) reading.problems.add("cutOff", written[0]?.line ?? 0, name);
  if (scene.map && zones.some(({ box }) => !box))
    reading.problems.add("needsBoxes", draft.entriesOf("map")[0]?.line ?? 0);
  const asides = draft.entriesOf("zones").flatMap(({ value, line }) => {
    const [, name] = /\(start\w* (?:in|on|at) ([^()]+)\)/i.exec(value) ?? [];
    return name ? { value: name, line } : [];
  });
  for (const { value, line } of [...asides, ...draft.entriesOf("start")]) {
    const { text, when } = withoutBrackets(value);
    const zone = zoneNamed(text.replace(/^(in|on|at) /i, ""), line, scene, reading);
    if (zone) scene.starts.push({ zone: zone.id, ...reading.condition({ when }, line) });
  }
}
