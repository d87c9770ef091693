// "Clock: The tide, 6, each round", with its captions in a list under it, and "Chase: The hearse, 5, lead 2".
import { nameKey } from "../../rules/engine/text";
import type { ClockSpec } from "../../rules/model/scene";
import { CLOCK_SIZES } from "../../rules/scenes/clocks";
import { detailOf, detailsOf, type Entry } from "./entries";
import type { DetailLabel } from "./labels";
import type { OutlineClock, OutlineScene } from "./model";
import { capitalized, COUNT, countIn, SECRET, splitList, trimmed, withoutBrackets } from "./phrases";
import { readPicture, shippedPicture } from "./pictures";
import { Reading } from "./reading";
import { zoneNamed } from "./zones";

const USUAL = { clock: 4, chase: 5, lead: 2 };

const TERMS = {
  size: new RegExp(`^(${COUNT})(?:[ -](?:segment|tick|step|space|box|boxe|part)s?)?$`, "i"),
  lead: new RegExp(`^(?:(?:a )?(?:lead|head start)(?: of)? (${COUNT})|(${COUNT}) ahead)$`, "i"),
  secret: SECRET,
  later: /^later$/i,
  eachRound: /^(?:(?:it )?ticks? )?(?:each|every|once a) round$/i,
  lasting: /^lasting$/i,
  fleeing: /^(?:the heroes are )?fleeing$/i,
};

type Terms = Partial<Record<keyof typeof TERMS, string>> & { name: string };

/** The terms can come in any order, between commas or in brackets. What is left is the name. */
function termsIn(text: string): Terms {
  const terms: Terms = { name: "" };
  const rest = text.split(/(?=[,;:()]| [-–—] |\. )/).filter((piece) => {
    const bare = trimmed(piece.replace(/^[()]/, ""));
    const [key, regex] = Object.entries(TERMS).find(([, each]) => each.test(bare)) ?? [];
    if (key) Object.assign(terms, { [key]: regex?.exec(bare)?.slice(1).find(Boolean) ?? bare });
    return !key && bare !== "";
  });
  const name = trimmed(rest.join(""));
  const [, before, size] = (!terms.size && /^(.*) (\d+)(?: segments)?$/.exec(name)) || [];
  return { ...terms, ...(size && { size }), name: capitalized(before ?? name.replace(/\([^)]*$/, "$&)")) };
}

/** The thing goes to the zone that a caption names, stays put where it names none, and is gone when it says so. */
function readMoves(
  entry: Entry,
  { size, captions = [] }: ClockSpec,
  scene: OutlineScene,
  reading: Reading,
): Pick<OutlineClock, "moves"> {
  const [detail] = detailsOf(entry, "moves");
  if (!detail) return {};
  const {
    text: name,
    zones: [start = ""],
  } = withoutBrackets(detail.value, ["in"]);
  const first = zoneNamed(start || (scene.zones[0]?.name ?? name), detail.line, scene, reading);
  if (!first || !reading.problems.allowsName(name, detail.line)) return {};
  const zones = [first.id];
  for (let tick = 0; tick < size; tick++) {
    const words = ` ${nameKey(captions[tick] ?? "")} `;
    const named = scene.zones.find((zone) => words.includes(` ${nameKey(zone.name)} `));
    zones.push(words.includes(" gone ") ? "" : (named?.id ?? zones.at(-1) ?? ""));
  }
  return {
    moves: {
      name,
      zones,
      picture:
        readPicture(detailOf(entry, "picture"), detail.line, "props", reading) ||
        shippedPicture("props", "thing", reading),
    },
  };
}

export function readClock(entry: Entry, scene: OutlineScene, reading: Reading): void {
  const { problems } = reading;
  const { line, label } = entry;
  const { text, when } = withoutBrackets(entry.value);
  const { name, ...terms } = termsIn(text);
  const captions = [
    ...entry.items.map((item) => item.replace(/^\d{1,2}[:.)] /, "")),
    ...splitList(detailOf(entry, "captions")),
  ].map(trimmed);
  const usual = captions.length > 1 ? captions.length : USUAL[label === "chase" ? "chase" : "clock"];
  const size = terms.size ? countIn(terms.size) : usual;
  const lead = terms.lead ? countIn(terms.lead) : Math.min(USUAL.lead, size - 1);
  const flag = (detail: DetailLabel): string => trimmed(detailOf(entry, detail).replace(/^flag:? /i, ""));
  const flags = label === "chase" ? { full: flag("lost"), won: flag("won") } : { full: flag("full") || name, won: "" };
  const names = [name, ...captions, ...Object.values(flags).filter(Boolean)];
  if (!names.every((each) => problems.allowsName(each, line))) return;
  if (
    !problems.allowsNumber(size, line, CLOCK_SIZES.smallest, CLOCK_SIZES.largest) ||
    !problems.allowsNumber(lead, line, 1, size - 1)
  )
    return;
  if (captions.length > size) return problems.add("tooManyCaptions", line, name, { count: captions.length, size });
  if (!terms.size && captions.length < 2) problems.add("usualSize", line, name, { size });
  const spec: ClockSpec = {
    name,
    size,
    flags,
    captions,
    secret: "secret" in terms,
    ...("later" in terms && { later: true }),
    eachRound: "eachRound" in terms,
    lasting: "lasting" in terms,
    ...(label === "chase" && { chase: { rival: name, fleeing: "fleeing" in terms, lead, ticks: [] } }),
  };
  if (label === "clock") reading.clocks.add(name, name);
  for (const each of Object.values(flags).filter(Boolean)) reading.flags.add(each, each);
  scene.clocks.push({ ...spec, ...readMoves(entry, spec, scene, reading), ...reading.condition({ when }, line) });
}
