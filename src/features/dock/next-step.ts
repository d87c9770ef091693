// The GM's line: the likely next step as the main button, and the way to everything else.
import { localize } from "../../platform/foundry/localize";
import { tableTime } from "../../platform/referee/table-time";
import { planOf } from "../../platform/world/prepared";
import { characterOf, table } from "../../platform/world/table";
import { actingCharacter } from "../../platform/world/targets";
import { isBroken, refTo, isHurt } from "../../rules/characters/character";
import { addOnGame } from "../../rules/engine/registry";
import type { Character } from "../../rules/model/character";
import type { Fight } from "../../rules/model/fight";
import {
  canBeAttacked,
  isDecided,
  isEnemy,
  phaseOf,
  upByHouseRule,
  upNow,
  yetToAct,
  isRoundOver,
} from "../../rules/scenes/turns";
import { eveningAt } from "../../rules/sessions/evening";
import { viewOfRule } from "../../ui/blocks/registry";
import { hasHeroOffScene } from "../party";
import { likelyNextScenes, maySpring, openingScenes, stagedScene } from "../staging/state";
import { isHiddenIn } from "../turns/combat";
import { roundByHouseRule } from "../turns/views";
import { enemiesUp, plannedAttacks } from "./enemy-turn";
import { dockFight, isDrawerOpen } from "./state";

/** A button. `click` names its handler, and the rest are its `data-*` attributes. */
export interface StepView {
  click: string;
  label: string;
  tool?: string;
  actor?: string;
  combat?: string;
  map?: string;
  round?: number;
  primary?: boolean;
}

function toolStep(tool: string): StepView {
  return { click: "tool", tool, label: localize(`Tool.${tool}`), primary: true };
}

/** Every step that moves the round on, whether or not it is due. */
export function roundSteps(fight: Fight): Record<"passTurn" | "nextRound" | "endFight", StepView | false> {
  const step = (click: string): StepView => ({
    click,
    label: localize(`Turns.${click}`),
    combat: fight.id,
    round: fight.round,
  });
  const mayPass = !upByHouseRule(fight, table) && phaseOf(fight, table) === "heroes";
  return {
    passTurn: mayPass && step("passTurn"),
    nextRound: !roundByHouseRule(fight) && step("nextRound"),
    endFight: step("endFight"),
  };
}

function enemyStep(fight: Fight): StepView | undefined {
  const up = enemiesUp().filter(({ uuid }) => !isHiddenIn(fight, uuid));
  const hasTarget = (enemy: Character): boolean => plannedAttacks(fight, [enemy]).some(({ target }) => target);
  if (up.some(hasTarget)) return { click: "attackWithMooks", label: localize("Dock.allMooks") };
  const next = up.find(({ pressure }) => pressure === null) ?? up[0];
  if (!next) return undefined;
  const click = next.pressure === null ? "pickAttacker" : "pressure";
  return { click, actor: next.uuid, label: localize("Dock.actsNext", { name: next.name }) };
}

function allyStep(fight: Fight): StepView[] {
  const ally = upNow(fight, table).find(({ kind }) => kind === "supporting");
  return ally
    ? [{ click: "attack", actor: ally.uuid, label: localize("Dock.actsNext", { name: ally.name }), primary: true }]
    : [];
}

function stepsInFight(fight: Fight): StepView[] {
  const { passTurn, nextRound, endFight } = roundSteps(fight);
  const listed = (...steps: (StepView | false | undefined)[]): StepView[] => steps.filter((step) => !!step);
  const primary = (step: StepView | false | undefined): StepView[] => listed(step && { ...step, primary: true });
  if (isDecided(fight, table)) return primary(endFight);
  const isNobodyLeftInView = yetToAct(fight, table).every(
    ({ uuid, pressure }) => pressure !== null || isHiddenIn(fight, uuid),
  );
  const enemy = enemyStep(fight);
  if (enemy) return [...primary(enemy), ...listed((isNobodyLeftInView || !upByHouseRule(fight, table)) && nextRound)];
  return isNobodyLeftInView
    ? primary(nextRound)
    : [...allyStep(fight), { ...toolStep("ask"), primary: false }, ...listed(passTurn)];
}

function enemiesOnShow(): Character[] {
  return (game.scenes.current?.tokens.contents ?? []).flatMap(({ actor, hidden }) => {
    const character = hidden ? undefined : characterOf(actor);
    return character && isEnemy(character) && character.pressure === null ? [character] : [];
  });
}

function likelyStep(): StepView {
  const enemies = enemiesOnShow();
  if (table.party().length === 0) return toolStep(enemies.length > 0 ? "newHero" : "adventure");
  if (!eveningAt(table, tableTime()))
    return { click: "startSession", label: localize("Party.startSession"), primary: true };
  if (enemies.length === 0) return toolStep("ask");
  if (hasHeroOffScene()) return toolStep("place");
  const isOver = [enemies, table.party()].some((side) =>
    side.every((member) => !canBeAttacked(member, table) || isBroken(member)),
  );
  if (!isOver) return toolStep("fight");
  const isAnyoneHurt = table.party().some(isHurt);
  return isAnyoneHurt ? { click: "endScene", label: localize("Party.endScene"), primary: true } : toolStep("ask");
}

function stageStep(scene: Scene, primary: boolean): StepView {
  return { click: "stage", map: scene.id ?? "", label: localize("Stage.named", { name: scene.name }), primary };
}

function springStep(): StepView {
  return { click: "spring", label: localize("Stage.spring"), primary: true };
}

/** Empty unless a scene is on stage, or one from an outline is waiting to be. `usual` is what would come next otherwise. */
function stagingSteps(usual: StepView): StepView[] {
  const scene = game.scenes.current;
  const plan = planOf(scene);
  const page = { ...toolStep("desk"), label: localize("Stage.page") };
  if (usual.click === "startSession" || table.party().length === 0) return [];
  if (maySpring()) return [springStep(), ...(plan ? [{ ...page, primary: false }] : [])];
  if (!scene || !plan)
    return usual.tool === "ask"
      ? openingScenes()
          .slice(0, 1)
          .map((opening) => stageStep(opening.scene, true))
      : [];
  if (scene !== stagedScene()) return [stageStep(scene, true)];
  const [next, another] = likelyNextScenes(plan);
  return next && !another ? [page, stageStep(next, false)] : [page];
}

function stepsOutsideFight(): StepView[] {
  const step = likelyStep();
  const staging = stagingSteps(step);
  // The line has room for two.
  if (staging.length > 0) return [...staging, { ...toolStep("ask"), primary: false }].slice(0, 2);
  return step.tool === "ask" || table.party().length === 0 ? [step] : [step, { ...toolStep("ask"), primary: false }];
}

/** The GM's steps in an add-on game. With no fight in sight, it is the first of the game's own tools. */
export function addOnSteps(): StepView[] {
  const fight = dockFight();
  if (fight) {
    const { nextRound, endFight } = roundSteps(fight);
    const due = isDecided(fight, table) ? endFight : isRoundOver(fight, table) && nextRound;
    return due ? [{ ...due, primary: true }] : [];
  }
  if (table.party().length === 0) return [toolStep("rules")];
  const hasEnemies = enemiesOnShow().some((enemy) => canBeAttacked(enemy, table));
  if (hasEnemies) return [toolStep(hasHeroOffScene() ? "place" : "fight")];
  const [first] = viewOfRule(addOnGame()?.id ?? "").tools ?? [];
  return first ? [toolStep(first.id)] : [];
}

interface GMLineView {
  steps: StepView[];
  toolsOpen: boolean;
  /** Whoever has the selected token, unless they are a hero. */
  selected: (Pick<Character, "uuid" | "name" | "img"> & { open: boolean }) | undefined;
}

export function gmLineView(): GMLineView {
  const fight = dockFight();
  const selected = characterOf(actingCharacter());
  const isOthers = selected !== undefined && selected.kind !== "hero";
  return {
    steps: fight ? [...(maySpring() ? [springStep()] : []), ...stepsInFight(fight)] : stepsOutsideFight(),
    toolsOpen: isDrawerOpen("tools"),
    selected: isOthers ? { ...refTo(selected), open: isDrawerOpen("character", selected.uuid) } : undefined,
  };
}
