import type { CastMember, Outline, OutlineClock, OutlineScene } from "../../analysis/outline/model";
import type { ReadOutline } from "../../analysis/outline/read";
import { boardPicture } from "../../data/outline/scene-data";
import { localize, localizeCount } from "../../platform/foundry/localize";
import { listOf, signed, skillName } from "../../ui/format/labels";
import { stakesLine } from "../../ui/format/stakes";
import type { Condition } from "../../rules/model/story";
import { labelOf } from "../links/parse";
import { conditionLabel } from "../../ui/format/conditions";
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

function marked(text: string, marks: readonly (string | false | undefined)[], when?: Condition): string {
  const all = [...marks, when && conditionLabel(when)].filter(Boolean);
  return all.length > 0 ? localize("Outline.marked", { text, marks: all.join("; ") }) : text;
}

function castLines({ cast, zones }: OutlineScene, arePeople: boolean): string[] {
  return cast
    .filter(({ actor }) => Boolean(actor.person) === arePeople)
    .map((member) => {
      const names = member.zones.flatMap((id) => zones.find((zone) => zone.id === id)?.name ?? []);
      const marks = [
        names.length > 0 && localize("Outline.mark.in", { zones: listOf(names) }),
        member.hidden && localize("Outline.mark.hidden"),
      ];
      return marked(memberLabel(member), marks, member.when);
    });
}

function clockLine(clock: OutlineClock): string {
  const { name: label, size, chase, when } = clock;
  const marks = (["secret", "later", "eachRound", "lasting"] as const).map(
    (mark) => clock[mark] && localize(`Outline.mark.${mark}`),
  );
  return marked(localize(chase ? "Outline.chase" : "Link.clock", { label, size }), marks, when);
}

function memberLabel({ actor: { name, block }, groups, heads }: CastMember): string {
  const counted = heads ? localize("Outline.heads", { name, heads }) : name;
  const skills = Object.entries(block?.skills ?? {}).map(([skill, rating]) => `${skillName(skill)} ${signed(rating)}`);
  const kind = block && block.kind !== "mook" ? [localize(`StatLines.kind.${block.kind}`)] : [];
  return [groups > 1 ? localize("Outline.groups", { groups, name: counted }) : counted, ...kind, ...skills].join(", ");
}

function sceneView(summary: SceneSummary, scene: OutlineScene | undefined): SceneView {
  const { title, line, zones, crossings, start, features, ambush, rolls, clues, objectives, next } = summary;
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
    [ambush ? "ambush" : "opposition"]: scene ? castLines(scene, false) : [],
    people: scene ? castLines(scene, true) : [],
    rolls: rolls.map(rollLine),
    clues: clues.map(({ title: name, text }) => (text ? localize("Log.named", { name, text }) : name)),
    clocks: scene?.clocks.map(clockLine) ?? [],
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
