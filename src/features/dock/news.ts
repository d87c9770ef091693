// What has happened to a player's hero, kept in their dock until they have read it or have rolled again.
import { Setting } from "../../data/settings/setting";
import { knownClues } from "../../platform/world/prepared";
import { table } from "../../platform/world/table";
import { choosesFor, waitingOnUser } from "../../platform/world/why-refused";
import { setupsOf } from "../../rules/characters/conditions";
import { forgetOldest } from "../../rules/engine/collections";
import type { Card } from "../../rules/model/card";
import type { TimedCondition } from "../../rules/model/character";
import type { KnownClue } from "../../rules/story/entries";
import { type News, newsOn } from "../../rules/waiting/news";
import { isShownCard, lastMessageIds, latestCard, onCardPlayed, recentCards } from "../../ui/cards/latest";
import { stakeTexts } from "../../ui/format/stakes";
import { dockHero } from "./state";

type ForEveryone = "recap" | "readAloud" | "arrival";

export interface Told {
  key: string;
  kind: News["kind"] | "setup" | "clue" | "briefing" | "welcome" | ForEveryone;
  /** The id of its card; for a Setup, of the Setup; for a clue, of the story's entry. */
  subject: string;
  actor: string;
  scene: number;
  /** The hero's latest action when it came. */
  action: number;
}

const SETS_THE_SCENE: readonly Told["kind"][] = ["recap", "readAloud", "arrival", "briefing"];

const MOST_SHOWN = 3;
const KEYS_KEPT = 500;

let told: Told[] = [];
const known = new Set<string>();
const cluesSeen = new Set<string>();

/** The keys of the answers that have been dismissed in this browser. Any other is shown again on joining. */
export const answersRead = new Setting<{ keys: string[] }>("answersRead", { keys: [] }, { scope: "client" });
const ANSWERS_KEPT = 100;

function markRead(key: string): void {
  void answersRead.set({ keys: [...answersRead.get().keys, key].slice(-ANSWERS_KEPT) });
}

function keyOf(kind: Told["kind"], subject: string, actor: string): string {
  return [kind, subject, actor].join(":");
}

function tellOnce(kind: Told["kind"], subject: string, actor: string, isQuiet = false): void {
  const key = keyOf(kind, subject, actor);
  if (known.has(key)) return;
  known.add(key);
  forgetOldest(known, KEYS_KEPT);
  if (isQuiet) return;
  const others = told.filter((news) => news.subject !== subject || news.kind === "setup" || kind === "setup");
  told = [...others, { key, kind, subject, actor, scene: table.scene, action: table.latestAction(actor) }];
}

function newsForEveryone(card: Card | undefined): ForEveryone | undefined {
  if (card?.state !== "open") return undefined;
  if (card.type === "summary" && card.recap) return "recap";
  if (card.type !== "story") return undefined;
  if (card.subject === "readAloud") return "readAloud";
  return card.subject === "stage" && stakeTexts(card.stakes, "playerAfter").length > 0 ? "arrival" : undefined;
}

function noteCard(card: Card): void {
  // The welcome goes once the GM has got on with something.
  told = told.filter(({ kind }) => kind !== "welcome");
  if (card.type === "welcome") tellOnce("welcome", card.id, "");
  const forEveryone = newsForEveryone(card);
  // Text that is read aloud is long, so it takes the place of whatever set the scene before it.
  if (forEveryone === "readAloud") told = told.filter(({ kind }) => !SETS_THE_SCENE.includes(kind));
  if (forEveryone === "recap") told = told.filter(({ kind }) => kind === "answer");
  if (forEveryone === "recap" || (forEveryone && !game.user.isGM))
    tellOnce(forEveryone, card.id, dockHero()?.uuid ?? "");
  if (game.user.isGM) return;
  if (card.type === "briefing") tellOnce("briefing", card.id, dockHero()?.uuid ?? "");
  const isWaiting = waitingOnUser().some((item) => item.card === card.id);
  for (const { kind, actor } of newsOn(card))
    if (choosesFor(actor)) tellOnce(kind, card.id, actor, kind === "house" && isWaiting);
}

/** The GM can hand out a Setup with no card, so these are found on the hero. */
function noteSetups(isQuiet: boolean): void {
  const own = game.user.isGM ? [] : table.heroes().filter(({ uuid }) => choosesFor(uuid));
  for (const hero of own) for (const { id } of setupsOf(hero, table)) tellOnce("setup", id, hero.uuid, isQuiet);
}

/** A clue can come from a card of any kind, so these are found in the story. The people in a scene are on its map. */
function noteClues(isQuiet: boolean): void {
  const actor = dockHero()?.uuid ?? "";
  for (const { clue, entries } of game.user.isGM ? [] : knownClues()) {
    const [id = ""] = entries;
    // Every clue is looked at each time, so these ids are never forgotten.
    if (!cluesSeen.has(id)) tellOnce("clue", id, actor, isQuiet || (clue.form === "person" && !table.card(id)));
    cluesSeen.add(id);
  }
}

export function clueToldOf({ subject }: Told): KnownClue | undefined {
  return knownClues().find(({ entries }) => entries.includes(subject));
}

export function setupToldOf({ actor, subject }: Told): TimedCondition | undefined {
  const hero = table.character(actor);
  return hero && setupsOf(hero, table).find(({ id }) => id === subject);
}

function isStillNews(news: Told): boolean {
  const { kind, subject, actor, scene, action } = news;
  const card = table.card(subject);
  const isRecent = kind === "answer" || (scene === table.scene && table.latestAction(actor) <= action);
  if (!isRecent) return false;
  if (kind === "setup") return setupToldOf(news) !== undefined;
  if (kind === "clue") return clueToldOf(news) !== undefined;
  if (kind === newsForEveryone(card)) return true;
  if (kind === "briefing" || kind === "welcome") return card !== undefined;
  return card !== undefined && newsOn(card).some((each) => each.kind === kind && each.actor === actor);
}

/** Oldest first. An answer is never pushed out by later news. */
export function currentNews(): Told[] {
  noteSetups(false);
  noteClues(false);
  const current = told.filter(isStillNews);
  const latest = current.filter(({ kind }) => kind !== "answer").slice(-MOST_SHOWN);
  told = current.filter((news) => news.kind === "answer" || latest.includes(news));
  return told;
}

export function dismissNews(key: string): void {
  if (told.some((news) => news.key === key && news.kind === "answer")) markRead(key);
  told = told.filter((news) => news.key !== key);
}

function tellUnreadAnswers(): void {
  const ids = game.user.isGM ? [] : lastMessageIds().filter(isShownCard);
  const answers = ids
    .flatMap((id) => table.card(id) ?? [])
    .flatMap(newsOn)
    .filter(({ kind, actor }) => kind === "answer" && choosesFor(actor));
  const { keys } = answersRead.get();
  for (const { kind, card, actor } of answers.slice(-MOST_SHOWN))
    tellOnce(kind, card, actor, keys.includes(keyOf(kind, card, actor)));
}

/** Call it once the world is ready. Of what happened before then, only an unread answer is news. */
export function watchForNews(): void {
  noteSetups(true);
  noteClues(true);
  tellUnreadAnswers();
  for (const card of recentCards().flatMap((id) => table.card(id) ?? [])) {
    for (const { kind, actor } of newsOn(card)) tellOnce(kind, card.id, actor, true);
    if (newsForEveryone(card) === "recap" && card.id === latestCard())
      tellOnce("recap", card.id, dockHero()?.uuid ?? "");
    if (card.type === "welcome" && card.id === latestCard()) tellOnce("welcome", card.id, "");
  }
  onCardPlayed(noteCard);
}
