// An outline as this table reads it: with its skills, its gallery, and messages in its language.
import type { CueOf, KnownActor, OutlineScene } from "../../analysis/outline/model";
import { namesOf } from "../../analysis/outline/names";
import type { OutlineProblem } from "../../analysis/outline/problems";
import { readOutline, type ReadOutline } from "../../analysis/outline/read";
import { actorKindOf } from "../../analysis/stat-lines/traits";
import { OppositionData } from "../../data/actors/opposition";
import { modelOf } from "../../data/model";
import { systemPath } from "../../data/system";
import { localize } from "../../platform/foundry/localize";
import { entriesOfPack } from "../../platform/foundry/pack-index";
import { plannedScenes } from "../../platform/world/prepared";
import type { Clue } from "../../rules/model/story";
import { localizeProblem, vocabulary } from "../stat-lines/parse";
import { madeBy } from "./made";

export interface LocalizedOutlineProblem extends Pick<OutlineProblem, "reason" | "level" | "line"> {
  message: string;
}

export interface SceneSummary {
  title: string;
  place: string;
  line: number;
  zones: string[];
  crossings: { between: string[]; obstructed: boolean }[];
  start: string;
  features: string[];
  ambush: boolean;
  /** `heads` is null for someone who is no mook, and for a group of the size that its own sheet gives. */
  opposition: { name: string; groups: number; heads: number | null }[];
  people: string[];
  rolls: Pick<CueOf<"roll">, "title" | "skill" | "difficulty" | "prize" | "price">[];
  clues: Omit<Clue, "id">[];
  clocks: { name: string; size: number; isChase: boolean }[];
  objectives: string[];
  next: string[];
}

/** What the preview shows. With no scenes, the text was refused, and `problems` says why. */
export interface OutlineSummary {
  title: string;
  scenes: SceneSummary[];
  /** The titles of the pages that are no scenes. */
  notes: string[];
  cast: { name: string; type: string }[];
  flags: string[];
  problems: LocalizedOutlineProblem[];
}

/** The GM's own actors come before the gallery's. Those that an outline or an adventure has made are that one's alone. */
function knownActors(): KnownActor[] {
  const cast = new Set(plannedScenes().flatMap(({ plan }) => plan.cast.map(({ actor }) => actor)));
  const isOwn = (actor: Actor): boolean =>
    madeBy(actor) === undefined && !(cast.has(actor.id ?? "") && actor._stats.compendiumSource);
  const own = game.actors.filter(
    (actor) => actor.visible && modelOf(actor, OppositionData) !== undefined && isOwn(actor),
  );
  return [...own, ...entriesOfPack("opposition")].map(({ name, type, uuid }) => ({ name, type, uuid }));
}

export function readAtThisTable(text: unknown): ReadOutline {
  const linkable = namesOf(["rules", "tables"].flatMap(entriesOfPack), ({ name }) => name);
  return readOutline(text, {
    vocabulary: vocabulary(),
    actors: knownActors(),
    asset: (path) => systemPath(`assets/${path}`),
    link: (name) => linkable.get(name)?.uuid,
  });
}

function localizeOutlineProblem({
  reason,
  level,
  line,
  values,
  nearest,
  inStatLine,
}: OutlineProblem): LocalizedOutlineProblem {
  const readable = Object.entries(values).map(([key, value]) => [key, value.toLocaleString(game.i18n.lang)]);
  const message = inStatLine
    ? localizeProblem(inStatLine).message
    : localize(`Outline.problem.${reason}`, Object.fromEntries(readable));
  return { reason, level, line, message: nearest ? `${message} ${localize("Outline.nearest", { nearest })}` : message };
}

function sceneSummary({
  page,
  place,
  zones,
  crossings,
  starts,
  features,
  ambush,
  cast,
  clocks,
  arrival,
  next,
}: OutlineScene): SceneSummary {
  const zoneName = (id: string | undefined): string => zones.find((zone) => zone.id === id)?.name ?? "";
  const clues = page.cues.flatMap((cue) => (cue.kind === "clue" && cue.clue.form !== "person" ? cue.clue : []));
  return {
    title: page.title,
    place,
    line: page.line,
    zones: zones.map(({ name }) => name),
    crossings: crossings.map(({ between, obstructed }) => ({ between: between.map(zoneName), obstructed })),
    start: zoneName(starts.find(({ when }) => !when)?.zone ?? zones[0]?.id),
    features,
    ambush,
    opposition: cast
      .filter(({ actor }) => !actor.person)
      .map(({ actor, groups, heads }) => ({ name: actor.name, groups, heads })),
    people: cast.flatMap(({ actor }) => (actor.person ? actor.name : [])),
    rolls: page.cues
      .filter((cue) => cue.kind === "roll")
      .map(({ title, skill, difficulty, prize, price }) => ({ title, skill, difficulty, prize, price })),
    clues: clues.map(({ form, title, text }) => ({ form, title, text })),
    clocks: clocks.map(({ name, size, chase }) => ({ name, size, isChase: chase !== undefined })),
    objectives: arrival.flatMap(({ stake }) => (stake.kind === "objective" ? stake.text : [])),
    next: next.map(({ title }) => title),
  };
}

export function summaryOf({ outline, problems }: ReadOutline): OutlineSummary {
  const { title = "", scenes = [], pages = [], actors = [], flags = [] } = outline ?? {};
  return {
    title,
    scenes: scenes.map(sceneSummary),
    notes: pages.filter((page) => !scenes.some((scene) => scene.page === page)).map((page) => page.title),
    cast: actors.map(({ name, known, block }) => ({
      name,
      type: known?.type ?? (block ? actorKindOf(block.kind) : "supporting"),
    })),
    flags,
    problems: problems.map(localizeOutlineProblem),
  };
}

export function parseOutline(text: string): OutlineSummary {
  return summaryOf(readAtThisTable(text));
}
