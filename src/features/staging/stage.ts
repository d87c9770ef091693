// "Stage" and "Spring it". The GM's tab works out what they change on the map, and the referee does it.
import type { Conditional } from "../../analysis/outline/model";
import { stableId } from "../../analysis/stable-id";
import type { JsonObject } from "../../data/json";
import type { ScenePlan } from "../../data/outline/plan";
import { asFlags } from "../../data/system";
import { localize } from "../../platform/foundry/localize";
import { inform, warn } from "../../platform/foundry/notifications";
import { send } from "../../platform/referee";
import { tableTime } from "../../platform/referee/table-time";
import { planOf } from "../../platform/world/prepared";
import { table } from "../../platform/world/table";
import { unansweredForUser, whyRefused } from "../../platform/world/why-refused";
import { heroesPresent } from "../../rules/characters/character";
import { startSession } from "../party/commands";
import type { Command, StageCommand } from "../../rules/model/command";
import { nameKey } from "../../rules/engine/text";
import type { ClockSpec } from "../../rules/model/scene";
import type { TokenChange } from "../../rules/model/story";
import { isDecided } from "../../rules/scenes/turns";
import { eveningAt } from "../../rules/sessions/evening";
import { isMet, latestStaging, wasSprung } from "../../rules/story/entries";
import { outlastsScene } from "../../rules/waiting/on-cards";
import type { Handlers } from "../../ui/apps/control-types";
import { type AskOption, confirm } from "../../ui/apps/dialogs";
import { useTool } from "../../ui/apps/gm-tools";
import { listedBriefly, waitingText } from "../../ui/format/waiting";
import { announceFight } from "../turns/combat";
import { canFight, tokensOn } from "../turns/encounters";
import { castingFor, tokenToAlter } from "./cast";
import { partyChanges } from "./party";
import { ambushersOn, fightOn, maySpring, stagedScene, stagingsOf, arrivedOn } from "./state";

let isBusy = false;

/** Working out the tokens takes a moment, in which a second click would work out the same. */
async function oneAtATimeAsGM(work: () => Promise<ChatMessage | null>): Promise<ChatMessage | null> {
  if (!game.user.isGM) warn(localize("Refusal.gmOnly"));
  if (!game.user.isGM || isBusy) return null;
  isBusy = true;
  return work().finally(() => (isBusy = false));
}

function mapFields(scene: Scene): Pick<StageCommand, "map" | "title" | "after" | "shownBefore"> {
  return {
    map: scene.id ?? "",
    title: scene.navName || scene.name,
    after: latestStaging(table.story())?.id ?? "",
    shownBefore: game.scenes.active?.id ?? "",
  };
}

/** It asks only where play is plainly in the middle of something, since its card has Undo. */
async function agreesToLeave({ name }: Scene): Promise<boolean> {
  const fights = table.fights().filter((fight) => !isDecided(fight, table));
  const open = [
    ...fights.map(({ round }) => localize("Stage.fightOpen", { round })),
    ...unansweredForUser()
      .filter((item) => !outlastsScene(item))
      .map(waitingText),
  ];
  const title = localize("Stage.named", { name });
  return (
    open.length === 0 ||
    (await confirm({
      title,
      lines: [localize("Stage.ask"), ...listedBriefly(open)],
      yes: localize("Stage.button"),
    })) !== null
  );
}

function clockKey({ name }: ClockSpec): string {
  return stableId("clock", nameKey(name));
}

function arrivalKey({ stake, when }: ScenePlan["arrival"][number]): string {
  return stableId(JSON.stringify([stake.kind === "clue" ? stake.clue.id : stake, when]));
}

async function stageCommand(scene: Scene): Promise<Command<"stageScene">> {
  const fields = mapFields(scene);
  const plan = planOf(scene);
  const isFirstVisit = stagingsOf(scene).length === 0;
  const due = <Item extends Conditional>(items: readonly Item[] = []): Item[] =>
    items.filter(({ when }) => isMet(when, table.story()));
  const { changes, cast } = plan ? await castingFor(scene, plan, false) : { changes: [], cast: [] };
  const party = await partyChanges(scene, changes, plan !== undefined && isFirstVisit);
  const arrived = arrivedOn(scene);
  const isNew = (key: string): boolean => !arrived.includes(key);
  // The clocks of a fight that has yet to be sprung start again, in case they were removed.
  const clocks = due(plan?.clocks).filter(
    (clock) => isNew(clockKey(clock)) || (clock.eachRound && !wasSprung(fields.map, table.story())),
  );
  const arrival = due(plan?.arrival).filter((each) => isNew(arrivalKey(each)));
  // Coming back to the start of an act is no second night's sleep.
  const rest = isFirstVisit ? (plan?.rest ?? "scene") : "scene";
  return {
    type: "stageScene",
    ...fields,
    rest,
    clocks,
    arrived: [...cast, ...clocks.map(clockKey), ...arrival.map(arrivalKey)],
    tokens: [...changes, ...party],
    fights: game.combats.filter(({ started }) => started).map((combat) => combat.toObject()),
    hasFight: due(plan?.cast).some(({ hostile, hidden }) => hostile && !hidden),
    stakes: arrival.map(({ stake }) => stake),
  };
}

/** The scene that is on stage is only shown again, unless the GM has ended it. */
function isOnStage(scene: Scene): boolean {
  return stagedScene() === scene && latestStaging(table.story())?.scene === table.scene;
}

export function stageScene(scene: Scene, { ask = false }: AskOption = {}): Promise<ChatMessage | null> {
  return oneAtATimeAsGM(async () => {
    if (isOnStage(scene)) {
      if (scene.active) inform(localize("Stage.already", { name: scene.name }));
      else await scene.activate();
      await scene.view();
      return null;
    }
    const { after } = mapFields(scene);
    if (ask && !(await agreesToLeave(scene))) return null;
    const result = await send({ ...(await stageCommand(scene)), after });
    if (result && scene.active && game.scenes.current !== scene) await scene.view();
    return result?.message ?? null;
  });
}

/** For the buttons. The first scene of a new world also starts its first session, and the desk opens at the page. */
export async function stageAndShowPage(scene: Scene | undefined): Promise<void> {
  if (!scene) return warn(localize("Refusal.sceneGone"));
  const isUnplayed = !table.sessionMark() && !eveningAt(table, tableTime());
  if (isUnplayed && !whyRefused({ type: "startSession" })) await startSession({ ask: true });
  if ((await stageScene(scene, { ask: true })) && planOf(scene)) await useTool("desk");
}

/** Everyone who will have a token on the scene once these changes are made. */
function combatantsAfter(scene: Scene, changes: readonly TokenChange[]): JsonObject[] {
  const sceneId = scene.id;
  const kept = [...tokensOn(scene).values()].flatMap(({ id, actorId, hidden }) => {
    const change = changes.find((each) => each.id === id);
    if (change?.kind === "remove") return [];
    return {
      tokenId: id,
      sceneId,
      actorId,
      hidden: (change?.kind === "alter" ? change.after.hidden : undefined) ?? hidden,
    };
  });
  const added = changes.flatMap((change) =>
    change.kind === "add" && canFight(game.actors.get(String(change.data.actorId))) ? change : [],
  );
  return [...kept, ...added.map(({ id, data: { actorId, hidden } }) => ({ tokenId: id, sceneId, actorId, hidden }))];
}

/** Heroes who have joined since the scene was staged are put on it, and the opposition is scaled again. */
export function springScene(): Promise<ChatMessage | null> {
  return oneAtATimeAsGM(async () => {
    const scene = stagedScene();
    const refusal =
      heroesPresent(table).length === 0
        ? localize("Refusal.noParty")
        : !maySpring() && localize("Refusal.nothingToSpring");
    if (refusal) warn(refusal);
    if (refusal || !scene) return null;
    const plan = planOf(scene);
    const hasPartyChanged = latestStaging(table.story())?.heroes !== heroesPresent(table).length;
    const recast = plan && hasPartyChanged && !fightOn(scene) ? (await castingFor(scene, plan, true)).changes : [];
    const revealed = ambushersOn(scene)
      .filter(({ id }) => !recast.some((change) => change.id === id))
      .flatMap((token) => tokenToAlter(token, { hidden: false }));
    const tokens = [...recast, ...revealed, ...(await partyChanges(scene, recast, false))];
    const fight = {
      _id: foundry.utils.randomID(),
      scene: scene.id,
      combatants: combatantsAfter(scene, tokens),
      ...asFlags({ warningShots: plan?.warningShots ?? false }),
    };
    const isUnderWay = fightOn(scene) !== undefined;
    const result = await send({ type: "spring", ...mapFields(scene), tokens, fight: isUnderWay ? null : fight });
    if (result && !isUnderWay) await announceFight(scene);
    return result?.message ?? null;
  });
}

export const STAGING_CONTROLS: Handlers = {
  stage: ({ data }) => stageAndShowPage(game.scenes.get(data.map ?? "")),
  spring: () => springScene(),
};
