import type { CastMember, Outline, OutlineScene } from "../../analysis/outline/model";
import type { ReadOutline } from "../../analysis/outline/read";
import { boardPicture } from "../../data/outline/scene-data";
import { localize, localizeCount } from "../../platform/foundry/localize";
import { listOf, signed, skillName } from "../../ui/format/labels";
import { stakesLine } from "../../ui/format/stakes";
import { labelOf } from "../links/parse";
import { type ImportedOutline, importedOutlines, leftoversOf } from "./made";
import { type LocalizedOutlineProblem, type SceneSummary, summaryOf } from "./parse";

const PROBLEMS_SHOWN = 40;

interface SceneView {
  title: string;
  line: number;
  picture: string;
  facts: { label: string; lines: string[] }[];
}

export interface OutlineView {
  title: string;
  /** Says what an import would do to an earlier one. */
  notes: string[];
  problems: (LocalizedOutlineProblem & { icon: string; levelName: string })[];
  more: string | false;
  scenes: SceneView[];
  imported: Omit<ImportedOutline, "text">[];
}

function rollLine({ title, skill, difficulty, prize, price }: SceneSummary["rolls"][number]): string {
  const stakes = Object.entries({ prize, price }).flatMap(([name, own]) =>
    own.length > 0 ? localize("Log.named", { name: localize(`Stake.${name}`), text: stakesLine(own, "gm") }) : [],
  );
  return [labelOf({ kind: "ask", label: title, skill, difficulty }), ...stakes].join("\n");
}

function oppositionLine({ actor: { name, block }, groups, heads }: CastMember): string {
  const counted = heads ? localize("Outline.heads", { name, heads }) : name;
  const skills = Object.entries(block?.skills ?? {}).map(([skill, rating]) => `${skillName(skill)} ${signed(rating)}`);
  const kind = block && block.kind !== "mook" ? [localize(`StatLines.kind.${block.kind}`)] : [];
  return [groups > 1 ? localize("Outline.groups", { groups, name: counted }) : counted, ...kind, ...skills].join(", ");
}

function sceneView(summary: SceneSummary, scene: OutlineScene | undefined): SceneView {
  const { title, line, zones, crossings, start, features, ambush, people, rolls, clues, clocks, objectives, next } =
    summary;
  const joined = (names: readonly string[]): string[] => (names.length > 0 ? [names.join(" · ")] : []);
  const facts = {
    zones: joined(zones),
    crossings: joined(
      crossings.map(({ between: [one = "", other = ""], obstructed }) =>
        localize(obstructed ? "Outline.obstructed" : "Zones.pair", { one, other }),
      ),
    ),
    start: start ? [start] : [],
    features: joined(features),
    [ambush ? "ambush" : "opposition"]: scene?.cast.filter(({ actor }) => !actor.person).map(oppositionLine) ?? [],
    people: joined(people),
    rolls: rolls.map(rollLine),
    clues: joined(clues.map((clue) => clue.title)),
    clocks: clocks.map(({ name, size, isChase }) =>
      localize(isChase ? "Outline.chase" : "Link.clock", { label: name, size }),
    ),
    objectives,
    next: joined(next),
  };
  const picture = scene?.map?.src ?? (zones.length > 0 ? boardPicture(zones.length) : (scene?.backdrop ?? ""));
  const listed = Object.entries(facts).filter(([, lines]) => lines.length > 0);
  return {
    title,
    line,
    picture,
    facts: listed.map(([key, lines]) => ({ label: localize(`Outline.fact.${key}`), lines })),
  };
}

function notesOnImport(outline: Outline, pages: readonly string[]): string[] {
  const existing = outline.scenes.filter(({ id }) => game.scenes.has(id)).length;
  const leftovers = leftoversOf(outline).map(({ name }) => name);
  return [
    ...(existing > 0 ? [localize("Outline.updates", { existing, added: outline.scenes.length - existing })] : []),
    ...(leftovers.length > 0 ? [localize("Outline.leftovers", { names: listOf(leftovers) })] : []),
    ...(pages.length > 0 ? [localize("Outline.notes", { names: listOf(pages) })] : []),
  ];
}

/** `read` is undefined while nothing has been typed. */
export function outlineView(read: ReadOutline | undefined): OutlineView {
  const { outline } = read ?? {};
  const { title, scenes, notes, problems } = summaryOf(read ?? { outline: null, problems: [] });
  const worstFirst = problems.toSorted(
    (one, other) => Number(one.level === "remark") - Number(other.level === "remark"),
  );
  return {
    title,
    notes: outline ? notesOnImport(outline, notes) : [],
    problems: worstFirst.slice(0, PROBLEMS_SHOWN).map((problem) => ({
      ...problem,
      icon: problem.level === "warning" ? "warning" : "tip",
      levelName: localize(`StatLines.${problem.level}`),
    })),
    more: problems.length > PROBLEMS_SHOWN && localizeCount("StatLines.more", problems.length - PROBLEMS_SHOWN),
    scenes: scenes.map((summary, index) => sceneView(summary, outline?.scenes[index])),
    imported: read ? [] : importedOutlines().map(({ text, ...imported }) => imported),
  };
}
