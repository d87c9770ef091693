// Staging a scene, and springing its fight. Each is one card, so that one Undo takes all of it back.
import { heroesPresent, isHurt } from "../characters/character";
import { requireGM } from "../engine/guards";
import { NAME_LIMIT, oneOf } from "../engine/input";
import { refuse } from "../engine/refusal";
import { isSameName, shortened } from "../engine/text";
import type { SummaryCard } from "../model/card";
import type { Character } from "../model/character";
import { type Rest, RESTS, type SpringCommand, type StageCommand } from "../model/command";
import type { Effect } from "../model/effect";
import type { Clock } from "../model/scene";
import type { CommandContext, CommandResult, Table } from "../model/table";
import { applyToClocks, changeClock, clockEffectsIn, hasRunOut } from "../scenes/clocks";
import { addToStory, entriesOf, latestStaging } from "../story/entries";
import { checkedStakes, effectsOfStakes } from "../story/stakes";
import { storyCard } from "../story/story-card";
import { unanswered } from "../waiting/list";
import { outlastsScene } from "../waiting/on-cards";
import { newClock } from "./clocks";
import { endingCard } from "./party";

function requireNoLaterStaging({ table, sender }: CommandContext, after: string): void {
  requireGM(sender);
  if ((latestStaging(table.story())?.id ?? "") !== after) refuse("stagedMeanwhile");
}

function hasJustRested({ ledger }: Character): boolean {
  const operation = ledger.findLast(({ track }) => track !== "chips")?.operation;
  return operation === "rest" || operation === "refill";
}

/** A GM who has pressed End scene has given the party its rest, and staging must not give a second. */
function isSceneUnderWay({ table, sender }: CommandContext): boolean {
  const staging = latestStaging(table.story());

  const hasLooseEnds = unanswered(sender, table).some((item) => !outlastsScene(item)) || table.fights().length > 0;
  return (
    staging?.scene === table.scene || hasLooseEnds || table.party().some((hero) => isHurt(hero) && !hasJustRested(hero))
  );
}

function endingBefore(context: CommandContext, rest: Rest): SummaryCard | null {
  if (rest === "none") return null;
  const ending = endingCard(context, rest);
  const heals = ending.rows.some(({ movements }) => movements.some(({ before, after }) => before !== after));
  return isSceneUnderWay(context) || (rest === "act" && heals) ? ending : null;
}

function unfinishedClocks(table: Table): Clock[] {
  return table.clocks().filter((clock) => !clock.lasting && !hasRunOut(clock));
}

/** As they stood when the party last left this map. */
function clocksLeftOn(map: string, table: Table): Clock[] {
  const stagings = entriesOf(table.story(), "staged");
  const last = stagings.findLastIndex((staging) => staging.map === map);
  return last < 0 ? [] : (stagings[last + 1]?.left ?? unfinishedClocks(table));
}

function clockChanges({ id, table }: CommandContext, { map, clocks, hasFight }: StageCommand): Effect[] {
  const running = table.clocks();
  const kept = [...running.filter(({ lasting }) => lasting), ...clocksLeftOn(map, table)];
  const started = clocks
    .filter(({ name }) => !kept.some((clock) => isSameName(clock.name, name)))
    .map((spec, index) => newClock(`${id}-${index}`, spec))
    .map((clock) => (hasFight && clock.eachRound ? { ...clock, dormant: true } : clock));
  const missingFrom = (all: Clock[], others: Clock[]): Clock[] =>
    all.filter((clock) => !others.some((other) => other.id === clock.id));
  const effect = (clock: Clock, held: boolean): Effect => ({ kind: "clock", id: `${id}:${clock.id}`, clock, held });
  return [
    ...missingFrom(running, kept).map((clock) => effect(clock, false)),
    ...[...missingFrom(kept, running), ...started].map((clock) => effect(clock, true)),
  ];
}

function mapEffect(id: string, { map, shownBefore, tokens }: StageCommand | SpringCommand): Effect {
  return { kind: "map", id: `${id}:map`, map, shownBefore, tokens, held: true };
}

export function stageScene(context: CommandContext, command: StageCommand): CommandResult {
  const { id, table } = context;
  const { map, arrived } = command;
  requireNoLaterStaging(context, command.after);
  const title = shortened(String(command.title), NAME_LIMIT);
  const ending = endingBefore(context, oneOf(command.rest, RESTS));
  const scene = ending?.scene ?? table.scene;
  const heroes = heroesPresent(table);
  const fights = command.fights.map((data, index): Effect => ({
    kind: "fight",
    id: `${id}:fight${index}`,
    data,
    held: false,
  }));
  const clockEffects = clockChanges(context, command);
  const clocks = clockEffectsIn(clockEffects).reduce(applyToClocks, table.clocks());
  const stakes = command.stakes.flatMap((stake) => checkedStakes([stake]));
  const effects = [
    ...fights,
    ...clockEffects,
    addToStory(id, {
      kind: "staged",
      map,
      title,
      scene,
      heroes: heroes.length,
      arrived,
      left: unfinishedClocks(table),
    }),
    ...effectsOfStakes(stakes, { id, heroes, scene, clocks }, table),
    mapEffect(id, command),
  ];
  return storyCard(context, "stage", { scene, title, stakes, ending, effects });
}

export function spring(context: CommandContext, command: SpringCommand): CommandResult {
  const { id, table } = context;
  const { map, fight } = command;
  requireNoLaterStaging(context, command.after);
  if (latestStaging(table.story())?.map !== map) refuse("notStaged");
  if (entriesOf(table.story(), "staged", "sprung").at(-1)?.kind === "sprung") refuse("alreadySprung");
  const dormant = table.clocks().filter((clock) => clock.dormant);
  const fights: Effect[] = fight ? [{ kind: "fight", id: `${id}:fight`, data: fight, held: true }] : [];
  const effects = [
    ...dormant.map((clock) => changeClock(`${id}:${clock.id}`, clock, { dormant: false })),
    addToStory(id, { kind: "sprung", map }),
    mapEffect(id, command),
    ...fights,
  ];
  return storyCard(context, "spring", { title: shortened(String(command.title), NAME_LIMIT), effects });
}
