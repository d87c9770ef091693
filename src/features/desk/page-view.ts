// The top of the desk, once a world has an outline: the scene's page, and what the GM can do with the scene.
import type { Conditional, Cue } from "../../analysis/outline/model";
import { namesOf } from "../../analysis/outline/names";
import type { ScenePlan } from "../../data/outline/plan";
import { localize } from "../../platform/foundry/localize";
import { tableTime } from "../../platform/referee/table-time";
import {
  cuesOn,
  knownClues,
  pageOf,
  plannedScenes,
  planOf,
  preparedClues,
  scenesOfOutline,
} from "../../platform/world/prepared";
import { table } from "../../platform/world/table";
import { groupedBy } from "../../rules/engine/collections";
import { nameKey } from "../../rules/engine/text";
import type { Condition } from "../../rules/model/story";
import { eveningAt } from "../../rules/sessions/evening";
import { entriesNamed, entriesOf, isMet } from "../../rules/story/entries";
import type { SelectOption } from "../../ui/apps/control-types";
import { checklistView, type ChecklistView } from "../case-file/views";
import { maySpring, openingScenes, stagedScene, stagingsOf } from "../staging/state";
import { conditionLabel } from "../../ui/format/conditions";

interface StageButton {
  map: string;
  label: string;
  /** Says what it depends on, or that it has been played. */
  note: string;
  primary: boolean;
}

interface StagingView {
  title: string;
  /** The outline's title. */
  kicker: string;
  startsSession: boolean;
  maySpring: boolean;
  buttons: StageButton[];
  /** Every scene that can be staged, by outline. */
  outlines: { title: string; scenes: SelectOption[] }[];
}

interface StoryView {
  checklist: ChecklistView[];
  flags: { name: string; set: boolean }[];
  conclusions: { text: string; count: string }[];
}

function stageButton(scene: Scene, primary: boolean, when?: Condition): StageButton {
  const isPlayed = stagingsOf(scene).length > 0;
  const note = when && !isMet(when, table.story()) ? conditionLabel(when) : "";
  const label = localize(isPlayed ? "Stage.again" : "Stage.named", { name: planOf(scene)?.title ?? scene.name });
  return { map: scene.id ?? "", label, note, primary };
}

function stageButtons(scene: Scene | null | undefined, plan: ScenePlan | undefined): StageButton[] {
  const openings = openingScenes().map((opening) => stageButton(opening.scene, !plan));
  if (!scene || !plan) return openings;
  if (scene !== stagedScene()) return [stageButton(scene, true)];
  const next = plan.next.flatMap(({ map, when }) => {
    const other = game.scenes.get(map);
    return other ? stageButton(other, false, when) : [];
  });
  return plan.next.length > 0 ? next : openings;
}

export function stagingView(): { staging: StagingView | null } {
  const scene = game.scenes.current;
  const plan = planOf(scene);
  const outlines = [...groupedBy(plannedScenes(), (each) => each.plan.outline).values()].map((scenes) => ({
    title: scenes[0]?.plan.outlineTitle ?? "",
    scenes: scenes.map((each) => ({
      value: each.scene.id ?? "",
      label: each.plan.title,
      selected: each.scene === scene,
    })),
  }));
  if (outlines.length === 0 && !maySpring()) return { staging: null };
  const startsSession = table.sessionMark() !== undefined && !eveningAt(table, tableTime()) && table.party().length > 0;
  const names = {
    title: plan?.title ?? (maySpring() ? (scene?.name ?? "") : localize("Stage.ready")),
    kicker: plan?.outlineTitle ?? "",
  };
  return { staging: { ...names, startsSession, maySpring: maySpring(), buttons: stageButtons(scene, plan), outlines } };
}

export function currentPage(): JournalEntryPage | undefined {
  return pageOf(planOf(game.scenes.current));
}

/** As it is stored. The window enriches it. */
export function pageView(): { page: string } {
  return { page: currentPage()?.text.content ?? "" };
}

/** Those that the scene in view depends on, and any that are set. */
function flagNames(plan: ScenePlan | undefined): string[] {
  const { cast = [], clocks = [], starts = [], arrival = [] } = plan ?? {};
  const conditional: Conditional[] = [...cuesOn(pageOf(plan)), ...cast, ...clocks, ...starts, ...arrival];
  const clues = namesOf(preparedClues(), ({ title }) => title);
  const asked = conditional.flatMap(({ when }) => (when && !clues.get(when.name) ? when.name : []));
  return namesOf([...entriesOf(table.story(), "flag").map(({ text }) => text), ...asked], String).things();
}

function conclusionsIn(cues: readonly Cue[]): StoryView["conclusions"] {
  const leads = cues.flatMap((cue) => (cue.kind === "clue" && cue.suggests ? cue : []));
  return [...groupedBy(leads, ({ suggests }) => nameKey(suggests)).values()].map((own) => {
    const ids = new Set(own.map(({ clue }) => clue.id));
    const found = knownClues().filter(({ clue }) => ids.has(clue.id)).length;
    return { text: own[0]?.suggests ?? "", count: localize("Clock.reading", { filled: found, size: ids.size }) };
  });
}

export function storyView(): StoryView {
  const plans = scenesOfOutline(planOf(game.scenes.current)?.outline ?? "").map(({ plan }) => plan);
  const cues = plans.flatMap((plan) => cuesOn(pageOf(plan)));
  const flags = flagNames(planOf(game.scenes.current))
    .sort()
    .map((name) => ({ name, set: entriesNamed(table.story(), "flag", name).length > 0 }));
  return { checklist: checklistView(), flags, conclusions: conclusionsIn(cues) };
}
