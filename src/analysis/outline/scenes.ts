// The entries that only a scene can have, besides its zones, cast and clocks.
import { isSameName } from "../../rules/engine/text";
import { type Rest, RESTS } from "../../rules/model/command";
import type { Stake } from "../../rules/model/story";
import { stableId } from "../stable-id";
import { readClock } from "./clocks";
import type { Entry } from "./entries";
import type { MainLabel } from "./labels";
import type { OutlineScene } from "./model";
import { PageDraft } from "./page";
import { capitalized, SECRET, trimmed, valuesOf, withoutBrackets, yesOrNo } from "./phrases";
import { isPicturePath, readPicture, shippedPicture, usualBackdrop } from "./pictures";
import { Reading } from "./reading";
import { withoutNumber } from "./sections";
import { readZones } from "./zones";

export const SCENE_LABELS: readonly MainLabel[] = [
  "place",
  "rest",
  "map",
  "backdrop",
  "zones",
  "crossings",
  "obstructed",
  "features",
  "start",
  "warningShots",
  "enemyObjective",
  "objective",
  "arrival",
  "clock",
  "chase",
  "next",
];

const USUAL_MAP = { width: 2000, height: 1200 };
const MAP_SIDES = { shortest: 500, longest: 20_000 };

/** The entry that a page may have only one of. It is taken off the page. */
export function settingOn(
  draft: PageDraft,
  label: MainLabel,
  { problems }: Pick<Reading, "problems">,
): Entry | undefined {
  const [entry, ...others] = draft.entriesOf(label);
  for (const { line, word } of others) problems.add("twice", line, word);
  if (entry) draft.replaceLines(entry.lines, "");
  return entry;
}

function readMap(draft: PageDraft, reading: Reading): Pick<OutlineScene, "map"> {
  const entry = settingOn(draft, "map", reading);
  const [size = "", width = USUAL_MAP.width, height = USUAL_MAP.height] =
    /[ ,(]{1,4}(\d+) ?[x×] ?(\d+)\)?$/.exec(entry?.value ?? "") ?? [];
  const path = entry?.value.slice(0, entry.value.length - size.length) ?? "";
  const src = isPicturePath(path) ? path : "";
  const fits = [width, height].every((side) =>
    reading.problems.allowsNumber(Number(side), entry?.line ?? 0, MAP_SIDES.shortest, MAP_SIDES.longest),
  );
  if (entry && !src) {
    reading.problems.add("notAPath", entry.line, path);
    draft.restore(entry);
  }
  return src && fits ? { map: { src, width: Number(width), height: Number(height) } } : {};
}

function readRest(draft: PageDraft, usual: Rest, reading: Reading): Rest {
  const entry = settingOn(draft, "rest", reading);
  const rest = RESTS.find((each) => entry && isSameName(each, entry.value));
  if (entry && !rest) {
    reading.problems.add("notAChoice", entry.line, entry.value, { choices: RESTS.join(", ") });
    draft.restore(entry);
  }
  return rest ?? usual;
}

function readWarningShots(draft: PageDraft, { problems }: Reading): boolean {
  const answers = draft.entriesOf("warningShots").map(({ value, line }) => {
    // The answer may go on to explain itself.
    const answer = yesOrNo(value.split(/[ ,.]/, 1)[0] ?? "");
    if (answer === undefined) problems.add("notAChoice", line, value, { choices: "yes, no" });
    return answer;
  });
  return answers.includes(true);
}

function placeOf(draft: PageDraft, reading: Reading): string {
  const entry = settingOn(draft, "place", reading);
  const own = entry && reading.problems.allowsName(trimmed(entry.value), entry.line) ? trimmed(entry.value) : "";
  const place = own || withoutNumber(draft.page.title);
  if (entry && !own) draft.restore(entry);
  return place;
}

/** `opensAct` is true where the party has had the time to recover in full. */
export function newScene(
  draft: PageDraft,
  opensAct: boolean,
  earlier: readonly OutlineScene[],
  reading: Reading,
): OutlineScene {
  const { page } = draft;
  const place = placeOf(draft, reading);
  const visits = earlier.filter((scene) => scene.place === place).length;
  const backdrop = settingOn(draft, "backdrop", reading);
  const scene: OutlineScene = {
    id: visits === 0 ? stableId(reading.id, "scene", place) : stableId(reading.id, "scene", place, String(visits)),
    place,
    page,
    rest: readRest(draft, opensAct ? "act" : "scene", reading),
    ...readMap(draft, reading),
    backdrop:
      (backdrop && readPicture(backdrop.value, backdrop.line, "backdrops", reading)) ||
      shippedPicture("backdrops", usualBackdrop(`${place} ${page.title}`), reading),
    zones: [],
    crossings: [],
    features: draft.entriesOf("features").flatMap((entry) =>
      valuesOf(entry)
        .map(capitalized)
        .filter((name) => reading.problems.allowsName(name, entry.line)),
    ),
    enemyObjective: draft
      .entriesOf("enemyObjective")
      .map(({ value }) => capitalized(value))
      .join(" "),
    starts: [],
    cast: [],
    ambush: false,
    warningShots: readWarningShots(draft, reading),
    clocks: [],
    arrival: [],
    next: [],
  };
  const number = /^(?:scene )?(\d+)\b/i.exec(page.title)?.[1] ?? String(earlier.length + 1);
  for (const name of [page.title, withoutNumber(page.title), place, number, `Scene ${number}`])
    reading.scenes.add(name, scene);
  readZones(draft, scene, reading);
  for (const entry of draft.entriesOf("clock", "chase")) readClock(entry, scene, reading);
  return scene;
}

export function readArrival(draft: PageDraft, scene: OutlineScene, reading: Reading): void {
  for (const { label, value, line } of draft.entriesOf("objective", "arrival")) {
    const { text, when } = withoutBrackets(value);
    const objective = capitalized(trimmed(text));
    if (label === "objective" && SECRET.test(/\(([^()]*)\)$/.exec(objective)?.[1] ?? "")) {
      reading.problems.add("secretObjective", line, objective);
      continue;
    }
    const listed = (): Stake[] =>
      reading.problems.allowsName(objective, line) ? [{ kind: "objective", text: objective }] : [];
    const stakes = label === "arrival" ? reading.stakes({ value: text, line }, scene, scene.place, true) : listed();
    scene.arrival.push(...stakes.map((stake) => ({ stake, ...reading.condition({ when }, line) })));
  }
}

/** The shortest parts that all name scenes. With its number taken off, "Scene 2, Scene 3" would name only one. */
function scenesNamedIn(entry: Entry, namesAScene: (value: string) => boolean): string[] {
  const alternativesIn = (value: string): string[] => value.split(/(?:^| )or /).filter(Boolean);
  const shortest = valuesOf(entry).flatMap(alternativesIn);
  if (shortest.length > 0 && shortest.every(namesAScene)) return shortest;
  if (namesAScene(entry.value)) return [entry.value];
  return valuesOf(entry).flatMap((value) => (namesAScene(value) ? value : alternativesIn(value)));
}

/** Without a "Next", the scene after it follows. */
export function readNext(
  draft: PageDraft,
  scene: OutlineScene,
  following: OutlineScene | undefined,
  reading: Reading,
): void {
  const { scenes, problems } = reading;
  const entries = draft.entriesOf("next");
  const sceneCalled = (name: string): OutlineScene | undefined => scenes.get(name) ?? scenes.get(withoutNumber(name));
  const namesAScene = (value: string): boolean => sceneCalled(withoutBrackets(value).text) !== undefined;
  for (const entry of entries.filter(
    ({ value }) => !/^(none|the end|end)$/i.test(trimmed(value)) || namesAScene(value),
  )) {
    if (!problems.allowsText(entry.value, entry.line)) continue;
    const values = scenesNamedIn(entry, namesAScene);
    const buttons = values.flatMap((value) => {
      const { text, when } = withoutBrackets(value);
      const next = sceneCalled(text);
      if (!next) problems.addUnknown("unknownScene", entry.line, text, scenes.names());
      return next
        ? draft.button(
            { kind: "next", map: next.id, title: next.page.title, ...reading.condition({ when }, entry.line) },
            next.page.title,
          )
        : [];
    });
    if (buttons.length === values.length) draft.replace(entry, buttons.join(" "));
  }
  if (entries.length === 0 && following)
    draft.append(draft.button({ kind: "next", map: following.id, title: following.page.title }, following.page.title));
  scene.next = draft.page.cues.filter((cue) => cue.kind === "next");
}
