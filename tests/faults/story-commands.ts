// The commands of the story: stakes, staging, clues, flags, the checklist, chases and milestones.
import { latestStaging } from "../../src/rules/story/entries";
import { LOOKOUTS } from "./actors";
import { outcomeOn } from "./card-changes";
import { about, type CommandKind, kind } from "./command-kind";
import type { UserView } from "./user-view";

export const FUSE = { name: "The fuse", size: 12, lasting: true };
export const CHASE = { name: "The chase", size: 12, lasting: true, chase: { rival: "Voss", fleeing: true, lead: 5 } };
export const ALARM = {
  name: "The alarm",
  size: 2,
  eachRound: true,
  secret: true,
  flags: { full: "Alarm raised", won: "" },
};

const numbered = ({ chance }: UserView, word: string): string => `${word} ${chance.between(1, 6)}`;
const newId = ({ chance }: UserView): string => `staged${String(chance.between(0, 1e9)).padStart(10, "0")}`;

function clue(view: UserView) {
  const title = numbered(view, "Clue");
  return { id: title, form: "clue", title, text: "It was wet." };
}

function some(view: UserView, stakes: object[]): object[] {
  return stakes.filter(() => view.chance.odds(0.5));
}

function prize(view: UserView): object[] {
  return some(view, [
    { kind: "chip" },
    { kind: "clue", clue: clue(view) },
    { kind: "setup", text: "An open door" },
    { kind: "flag", text: numbered(view, "Flag") },
    { kind: "ground", gained: true },
  ]);
}

function price(view: UserView): object[] {
  return some(view, [
    { kind: "harm", pool: view.chance.pick(["grit", "resolve"]), amount: view.chance.between(1, 2) },
    { kind: "tick", clock: FUSE.name, amount: 1 },
    { kind: "debt", text: numbered(view, "Debt") },
    { kind: "ground", gained: false },
  ]);
}

function mapFields({ game, table }: UserView, map: string) {
  return { map, title: "A scene", after: latestStaging(table.story())?.id ?? "", shownBefore: game.scenes.active.id };
}

function staging(view: UserView) {
  const { game, chance } = view;
  const scene = chance.pick(game.scenes.contents);
  const id = newId(view);
  const data = { _id: id, name: LOOKOUTS, actorId: game.actors.find(({ type }) => type === "mook").id, hidden: true };
  return {
    ...mapFields(view, scene.id),
    rest: chance.pick(["none", "scene", "scene", "act"]),
    tokens: scene.tokens.some(({ name }) => name === LOOKOUTS) ? [] : [{ kind: "add", id, data }],
    fights: game.combats.map((combat) => combat.toObject()),
    clocks: [ALARM],
    hasFight: true,
    stakes: chance.odds(0.5) ? price(view) : [],
    arrived: [],
  };
}

function springing(view: UserView) {
  const { game, table } = view;
  const scene = game.scenes.get(latestStaging(table.story())?.map);
  if (!scene) return undefined;
  const named = game.actors.filter(({ type }) => type !== "mook").map(({ id }) => ({ actorId: id }));
  return {
    ...mapFields(view, scene.id),
    tokens: scene.tokens
      .filter(({ hidden }) => hidden)
      .map(({ id }) => ({ kind: "alter", id, before: { hidden: true }, after: { hidden: false } })),
    fight:
      game.combats.size > 0
        ? null
        : {
            _id: newId(view),
            scene: scene.id,
            combatants: named,
            flags: { [game.system.id]: { warningShots: true } },
          },
  };
}

function startClock(view: UserView) {
  const missing = [FUSE, CHASE].find(({ name }) => view.clocksNamed(name).length === 0);
  return missing && { type: "addClock", ...missing, once: true };
}

const isMiss = (card) => ["failure", "tie"].includes(outcomeOn(card));
const entry = ({ table, chance }: UserView, ...kinds: string[]) =>
  chance.pick(table.story().filter((each) => kinds.includes(each.kind)));

export const STORY_COMMANDS: CommandKind[] = [
  kind("request with stakes", 3, "gm", (view) => ({
    type: "requestRoll",
    heroes: view.heroes(6),
    difficulty: 2,
    anyOne: view.chance.odds(0.2),
    prize: prize(view),
    price: price(view),
  })),
  kind(
    "givePrize",
    3,
    "gm",
    about("roll", undefined, ({ stakes }) => stakes?.given === null),
  ),
  kind(
    "name a price",
    3,
    "gm",
    about(
      "roll",
      (_card, view) => ({ type: "offerCost", text: newId(view), price: price(view), exact: view.chance.odds(0.6) }),
      isMiss,
    ),
  ),
  kind("stageScene", 1.5, "gm", staging),
  kind("spring", 2, "gm", springing),
  kind(
    "undo a story card",
    2,
    "gm",
    about("story", () => ({ type: "undo" })),
  ),
  kind("readAloud", 0.3, "gm", () => ({ text: "The fog lifts." })),
  kind("revealClue", 1, "gm", (view) => ({
    clue: clue(view),
    heroes: view.chance.odds(0.6) ? view.heroes(2) : undefined,
  })),
  kind("setFlag", 1, "gm", (view) => ({
    name: numbered(view, "Flag"),
    then: view.chance.odds(0.4) ? price(view) : [],
  })),
  kind("clearFlag", 1, "gm", (view) => ({ name: entry(view, "flag")?.text })),
  kind("addObjective", 0.7, "anyone", (view) => ({ text: numbered(view, "Objective") })),
  kind("tickOff", 1, "anyone", (view) => ({
    text: entry(view, "objective", "debt")?.text,
    done: view.chance.odds(0.7),
  })),
  kind("strikeOut", 1, "gm", (view) => ({ entries: [entry(view, "clue", "objective", "debt")?.id ?? ""] })),
  kind("grantMilestone", 0.5, "gm", (view) => ({ heroes: view.heroes(3) })),
  kind("start a fuse or a chase", 2, "gm", startClock),
  kind(
    "move a chase",
    1,
    "gm",
    about("roll", (_card, view) => ({ type: "tickClock", clock: view.clock(CHASE.name) }), outcomeOn),
  ),
  kind("hideClock", 0.4, "gm", (view) => ({ clock: view.clock(FUSE.name, ALARM.name), secret: view.chance.odds(0.5) })),
];
