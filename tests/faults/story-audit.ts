// What the story, its clocks and its maps must hold once the faults have stopped. Each check yields its problems.
import { dequal } from "dequal";
import { LOOKOUTS } from "./actors";
import { effectsListedOn, isCostPaid, outcomeOn, succeeds } from "./card-changes";
import type { Oracle } from "./oracle";
import { ALARM, CHASE, FUSE } from "./story-commands";
import type { Tab } from "./tab";

const effectsInForce = (oracle: Oracle, kind: string) =>
  oracle
    .notUndone("roll", "story")
    .flatMap(effectsListedOn)
    .filter((effect) => effect.kind === kind);

const carriedOut = (oracle: Oracle, type: string) =>
  [...oracle.commands.values()].filter(({ id, command }) => command.type === type && oracle.written.has(id));

function* differences(what: string, actual: string[], due: string[]) {
  if (!dequal(actual.toSorted(), due.toSorted())) yield `${what} are [${actual}]; the cards say [${due}].`;
}

function* entriesMatch(oracle: Oracle, { system: { table } }: Tab) {
  const due = effectsInForce(oracle, "story").map(({ entry }) => entry);
  const struck = carriedOut(oracle, "strikeOut").flatMap(({ command }) => command.entries);
  const cleared = carriedOut(oracle, "clearFlag").map(({ command }) => command.name);
  const cardOf = (id) => oracle.cards.get(id.split(":")[0]);
  for (const entry of table.story()) {
    const card = cardOf(entry.id);
    if (card && !due.some((each) => dequal(each, { ...entry, at: 0 })))
      yield `The ${entry.kind} ${entry.id} is not what its card says.`;
    // A roll that changes its outcome twice gives its prize or price again.
    if (struck.includes(entry.id) && card?.type !== "roll")
      yield `The ${entry.kind} ${entry.id} was struck out, and is back.`;
  }
  const added = carriedOut(oracle, "addObjective").map(({ id }) => ({ id, kind: "objective" }));
  for (const { id, kind, text } of [...due, ...added]) {
    const mayBeGone = struck.includes(id) || (kind === "flag" && cleared.includes(text));
    if (!mayBeGone && !table.story().some((entry) => entry.id === id)) yield `The ${kind} ${id} is missing.`;
  }
}

function* heroesMatch(oracle: Oracle, { system: { table } }: Tab) {
  const ids = (list) => list.map(({ id, _id }) => id ?? _id);
  const paid = oracle.notUndone("roll").filter(({ system }) => isCostPaid(system));
  for (const { uuid, name, milestones, history } of table.heroes()) {
    const granted = effectsInForce(oracle, "milestone").filter(({ actor }) => actor === uuid);
    yield* differences(`${name}'s milestones`, ids(milestones), ids(granted));
    yield* differences(
      `${name}'s costs`,
      history.events.filter(({ kind }) => kind === "cost").map(({ id, text }) => `${id} ${text}`),
      paid.filter(({ system }) => system.who.uuid === uuid).map(({ _id, system }) => `${_id} ${system.cost.text}`),
    );
  }
}

/** The cards that call for a tick of this clock, or for a step of its rival, once for each. */
function cardsTicking(oracle: Oracle, clock: string, rival: boolean): string[] {
  return oracle.notUndone("roll", "story").flatMap((card) => {
    const { _id, system } = card;
    const ticks = effectsListedOn(card).filter((effect) => effect.kind === "tick" && effect.clock === clock);
    if (ticks.length > 0) return ticks.filter((tick) => Boolean(tick.rival) === rival).map(() => _id);
    return system.chases?.includes(clock) && outcomeOn(system) && succeeds(system) !== rival ? [_id] : [];
  });
}

function* clocksMatch(oracle: Oracle, { system: { table } }: Tab) {
  const cardsOf = (ticks) => ticks.map((tick) => tick.split(":")[0]);
  for (const { id, name, size, ticks, chase, flags } of table.clocks()) {
    if (ticks.length > size) yield `${name} has ${ticks.length} ticks in ${size} segments.`;
    if (flags && table.story().some((entry) => entry.id === `${id}:full`) !== (ticks.length === size))
      yield `The flag of ${name} is wrong at ${ticks.length} of ${size}.`;
    // A full clock drops further ticks.
    if ([FUSE.name, CHASE.name].includes(name) && !oracle.filled.has(id))
      yield* differences(`The ticks of ${name}`, cardsOf(ticks), cardsTicking(oracle, id, false));
    if (chase) yield* differences("The rival's steps", cardsOf(chase.ticks), cardsTicking(oracle, id, true));
  }
}

/** Each staging removes the last one's clock, and starts one or brings back that of an earlier visit. */
function* alarmsMatch(oracle: Oracle, { system: { table } }: Tab) {
  const stagings = oracle.notUndone("story").filter(({ system }) => system.subject === "stage");
  const mapOf = (id: string) =>
    stagings.find(({ _id }) => _id === id)?.system.effects.find(({ kind }) => kind === "map").map;
  const alarms = table.clocks().filter(({ name }) => name === ALARM.name);
  yield* differences(
    "The alarms' maps",
    alarms.map(({ id }) => mapOf(id.split("-")[0])),
    stagings.slice(-1).map(({ _id }) => mapOf(_id)),
  );
}

function* mapsMatch(oracle: Oracle, { game }: Tab) {
  const shown = game.scenes.active?.id;
  if (oracle.shown && shown !== oracle.shown) yield `The map shown is ${shown}; the cards say ${oracle.shown}.`;

  const changes = effectsInForce(oracle, "map").flatMap(({ tokens }) => tokens);
  const staged = game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ name }) => name === LOOKOUTS));
  const isRevealed = (token) => changes.some(({ kind, id }) => kind === "alter" && id === token);
  yield* differences(
    "The staged tokens",
    staged.map(({ id, hidden }) => `${id} ${hidden ? "hidden" : "seen"}`),
    changes.filter(({ kind }) => kind === "add").map(({ id }) => `${id} ${isRevealed(id) ? "seen" : "hidden"}`),
  );

  const fights = [...oracle.cards.values()]
    .filter(({ type }) => type === "story")
    .flatMap(({ system: { effects, state } }) =>
      effects
        .filter(({ kind }) => kind === "fight")
        .map(({ data, held }) => ({ id: data._id, held, isUndone: state === "undone" })),
    );
  for (const { id, started } of game.combats) {
    // Undoing a staging brings back the fights that its sender saw, whatever has become of them.
    const own = fights.filter((fight) => fight.id === id);
    if (own.some(({ held, isUndone }) => !held && isUndone)) continue;
    if (own.some(({ held, isUndone }) => held === isUndone)) yield `The fight ${id} should be over.`;
    else if (own.length > 0 && !started) yield `The fight ${id} was sprung, and has not started.`;
  }
}

export function* storyMatches(oracle: Oracle, tab: Tab) {
  for (const check of [entriesMatch, heroesMatch, clocksMatch, alarmsMatch, mapsMatch]) yield* check(oracle, tab);
}
