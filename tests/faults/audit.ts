// What must be true once the faults have stopped and the table has been left alone. Each check yields
// the problems it finds.
import { dequal } from "dequal";
import { isInFullDefense, setupsOf } from "../../src/rules/characters/conditions";
import { hasLeftScene } from "../../src/rules/scenes/turns";
import { findSource } from "../../tools/preview/shared/world";
import { actorsOf } from "./actors";
import { changesOn, effectsListedOn, hitsOn, rollsOn } from "./card-changes";
import { fateMatches } from "./fate-audit";
import { MANIFEST, type Network } from "./network";
import type { Oracle } from "./oracle";
import { storyMatches } from "./story-audit";
import type { Tab } from "./tab";

/** A card keeps the ids of this many commands. */
const COMMANDS_ON_A_CARD = 24;
/** Commands that make no card, but whose id appears in what they write. */
const WRITE_THEIR_ID = [
  "giveChips",
  "giveSetup",
  "endTurn",
  "addClock",
  "tickClock",
  "addObjective",
  "tickOff",
  "clearFlag",
  "strikeOut",
];

/** A sender who left cannot know whether the command was carried out. One who was told that nobody answered can. */
export function outcomeOf({ reply }): "accepted" | "refused" | "unanswered" {
  if (!reply) return "unanswered";
  return reply.refusal ? "refused" : "accepted";
}

export function* commandsCountOnce(oracle: Oracle) {
  for (const [id, entry] of oracle.commands) {
    const { command, reply, tab, forbidden } = entry;
    const name = `${id} (${command.type})`;
    const outcome = outcomeOf(entry);
    if (!reply && tab.state !== "closed") yield `${name} has left its sender waiting.`;
    if (oracle.recorded.of(id) > 1) yield `${name} was recorded ${oracle.recorded.of(id)} times.`;
    if (outcome === "refused" && oracle.written.has(id))
      yield `${name} was refused (${reply.refusal.reason}), yet changed something.`;
    if (forbidden && (outcome === "accepted" || oracle.written.has(id)))
      yield `${name} was not allowed for its sender.`;
    if (outcome !== "accepted") continue;
    const commands = reply.card && oracle.cards.get(reply.card)?.system.commands;
    const isOnCard = commands && (reply.card === id || commands.includes(id) || commands.length === COMMANDS_ON_A_CARD);
    if (reply.card && !(isOnCard && oracle.recorded.has(id))) yield `${name} was acknowledged, but is not on its card.`;
    const lostItsFight = command.type === "endTurn" && oracle.fightEndedSince(entry.sentAt);
    const lostItsToken = command.actor && !findSource(oracle.world, command.actor);
    const writesItsId = WRITE_THEIR_ID.includes(command.type) && !lostItsFight && !lostItsToken;
    if (writesItsId && !oracle.written.has(id)) yield `${name} was acknowledged, but changed nothing.`;
  }
  const unticks = [...oracle.commands.values()].filter(({ command }) => command.type === "untickClock").map(outcomeOf);
  const least = unticks.filter((outcome) => outcome === "accepted");
  const most = unticks.filter((outcome) => outcome !== "refused");
  if (oracle.unticked < least.length || oracle.unticked > most.length) {
    yield `${oracle.unticked} segments were taken off clocks, by ${least.length} to ${most.length} commands.`;
  }
}

function* cardsAreApplied(oracle: Oracle, { game, system: { table } }: Tab) {
  for (const { _id, system } of oracle.cards.values())
    if (system.pending.length > 0) yield `Card ${_id} is still unsettled.`;

  const endings = oracle
    .notUndone("summary", "story")
    .map(({ type, system }) => (type === "story" ? system.ending : system));
  const scene = endings.findLast((ending) => ending && ending.occasion !== "session")?.scene ?? 0;
  if (table.scene !== scene) yield `It is scene ${table.scene}; the cards say ${scene}.`;

  const rolls = oracle.notUndone("roll").map(({ system }) => system);
  const used = rolls
    .flatMap(rollsOn)
    .flatMap(({ who, roll }) =>
      roll.bonuses.filter(({ source }) => source === "setup").map(({ id }) => `${id} of ${who.uuid}`),
    );
  for (const id of used.filter((each, index) => used.indexOf(each) < index)) yield `The Setup ${id} was used twice.`;

  const ids = (documents) => documents.map(({ id, _id }) => id ?? _id).sort();
  const wounds = ids(rolls.flatMap(hitsOn).flatMap(({ wound }) => wound ?? []));
  const carried = ids(game.actors.contents.flatMap(({ itemTypes }) => itemTypes.wound));
  if (!dequal(carried, wounds)) yield `The wounds are [${carried}]; the cards say [${wounds}].`;

  const answers = oracle.notUndone("knack").filter(({ system }) => system.answer);
  const answered = ids(answers);
  const pagesOf = (flag) =>
    ids(game.journal.filter(({ flags }) => flags[MANIFEST.id]?.[flag]).flatMap(({ pages }) => pages.contents));
  const filed = pagesOf("facts");
  if (!dequal(filed, answered)) yield `The facts filed are [${filed}]; the cards say [${answered}].`;

  const closed = ids(oracle.notUndone("tally"));
  const logged = pagesOf("campaignLog");
  if (!dequal(logged, closed)) yield `The sessions logged are [${logged}]; the cards say [${closed}].`;
}

/**
 * House rules' records, such as stress boxes and cash. A record may be dropped once its scene is past, or to make
 * room for later ones.
 */
function* recordsMatch(oracle: Oracle, tab: Tab) {
  const { table } = tab.system;
  const recordsOn = (uuid) => (uuid ? tab.globals.fromUuidSync(uuid)?.system.notes : table.records());
  const due = oracle
    .notUndone("roll", "house", "story", "summary", "tally", "knack")
    .flatMap(effectsListedOn)
    .filter(({ kind, held }) => kind === "note" && held);
  for (const { actor, note } of due.filter((effect) => effect.note.scene === table.scene)) {
    const stored = recordsOn(actor)?.filter(({ id }) => id === note.id);
    if (stored && !dequal(stored, [note]))
      yield `The record ${note.id} is ${JSON.stringify(stored)}; its card says ${JSON.stringify(note)}.`;
  }
  for (const { id } of [...actorsOf(tab).flatMap(({ system }) => system.notes), ...table.records()]) {
    const card = oracle.cards.get(id.split(":")[0]);
    // A concession's card lists no effects.
    if (card && card.type !== "concession" && !due.some(({ note }) => note.id === id))
      yield `The record ${id} outlives what its card says.`;
  }
}

/** What the heroes' histories hold, which must not depend on which cards are still in the log. */
function* historiesMatch(oracle: Oracle, { system: { table, openQuestions } }: Tab) {
  const changes = [...oracle.cards.values()]
    .flatMap(changesOn)
    .filter(({ track, key }) => track === "chips" && key !== "deal");
  const takings = [...oracle.commands.values()].filter(
    ({ id, command }) => command.type === "giveChips" && command.amount < 0 && oracle.written.has(id),
  );
  const sum = (amounts) => amounts.reduce((total, amount) => total + Math.abs(amount), 0);
  for (const {
    uuid,
    name,
    history: { earned, spent, taken },
  } of table.heroes()) {
    const amounts = changes.filter(({ actor }) => actor === uuid).map(({ change }) => change(0));
    const due = {
      earned: sum(amounts.filter((amount) => amount > 0)),
      spent: sum(amounts.filter((amount) => amount < 0)),
      taken: sum(takings.filter(({ command }) => command.actor === uuid).map(({ command }) => command.amount)),
    };
    if (!dequal({ earned, spent, taken }, due))
      yield `${name} has ${JSON.stringify({ earned, spent, taken })}; the cards say ${JSON.stringify(due)}.`;
  }

  const knacks = oracle.notUndone("knack");
  const isAnswered = ({ _id, system }) => system.answer || knacks.some((other) => other.system.askedOn === _id);
  const unanswered = knacks.filter((card) => card.system.question && card.system.state === "open" && !isAnswered(card));
  const due = unanswered.map(({ _id }) => _id).sort();
  const open = openQuestions()
    .map(({ id }) => id)
    .sort();
  if (!dequal(open, due)) yield `The open questions are [${open}]; the cards say [${due}].`;
}

function* statusesMatch(oracle: Oracle, tab: Tab) {
  const { table } = tab.system;
  // A token on another map is brought up to date when that map is next shown.
  for (const actor of actorsOf(tab).filter(({ token }) => !token || token.parent.active)) {
    const character = table.character(actor.uuid);
    const isEmpty = ({ value, max }) => !character.tracks && max > 0 && value === 0;
    const due = {
      broken: character.kind !== "mook" && isEmpty(character.resolve),
      conceded: hasLeftScene(character, table),
      fullDefense: isInFullDefense(character, table),
      out: isEmpty(character.grit) || character.takenOut,
      setup: setupsOf(character, table).length > 0,
    };
    const expected = Object.keys(due).filter((status) => due[status]);
    const actual = actor.effects.contents.flatMap(({ statuses }) => [...statuses]).sort();
    if (!dequal(actual, expected))
      yield `${actor.name} (${actor.uuid}) has the statuses [${actual}], not [${expected}].`;
    const falls = character.holdings.filter(({ kind }) => kind === "fall");
    // A fall is remembered through a switch of the rules that mends it, in case they are switched back.
    const isFromOtherRules = ({ id }) => !dequal(oracle.cards.get(id).system.madeUnder.house, table.options.house);
    if (falls.length !== Number(due.broken) && !(falls.length === 1 && isFromOtherRules(falls[0])))
      yield `${actor.name} has ${falls.length} falls recorded at Resolve ${character.resolve.value}.`;
  }
}

function snapshotOf(tab: Tab) {
  const { table, waitingCards, unsettledCards } = tab.system;
  const uuids = actorsOf(tab).map(({ uuid }) => uuid);

  return {
    characters: uuids.map(table.character),
    "latest actions": uuids.map(table.latestAction),

    cards: tab.game.messages.map(({ _source }) => _source.system),
    "waiting cards": waitingCards(table.scene).sort(),
    "unsettled cards": unsettledCards(),
    fights: tab.game.combats.map(({ id }) => table.fight(id)),
    settings: [
      table.scene,
      table.time,
      table.nextScene,
      table.clocks(),
      table.options,
      table.records(),
      table.sessionMark(),
    ],
    story: table.story(),
  };
}

export function* tabsAgree(network: Network, freshTab: Tab) {
  const referees = network.ready.filter(({ system }) => system.isReferee()).length;
  if (referees > 1) yield `There are ${referees} referees.`;
  const expected = Object.entries(snapshotOf(freshTab));
  for (const tab of network.ready) {
    const snapshot = snapshotOf(tab);
    for (const [part, value] of expected)
      if (!dequal(snapshot[part], value)) yield `${tab.login.name} disagrees about the ${part}.`;
  }
}

/** `freshTab` has just loaded the world, so nothing in it is cached from earlier. */
export function audit(network: Network, oracle: Oracle, freshTab: Tab): void {
  oracle.compare();
  network.problems.push(
    ...commandsCountOnce(oracle),
    ...cardsAreApplied(oracle, freshTab),
    ...recordsMatch(oracle, freshTab),
    ...historiesMatch(oracle, freshTab),
    ...storyMatches(oracle, freshTab),
    ...fateMatches(oracle, freshTab),
    ...statusesMatch(oracle, freshTab),
    ...tabsAgree(network, freshTab),
  );
}
