// What must be true once the faults have stopped and the table has been left alone. Each check yields its complaints.
import { isDeepStrictEqual } from "node:util";
import { setupsOf } from "../../src/rules/characters/conditions";
import { hasLeftScene } from "../../src/rules/scenes/turns";
import { findSource } from "../../tools/preview/shared/world";
import type { Books } from "./books";
import { actorsOf } from "./cast";
import { hitsOn, throwsOn } from "./reading";
import type { Room } from "./room";
import type { Tab } from "./tab";

/** A card keeps the ids of this many commands. */
const COMMANDS_ON_A_CARD = 24;
/** Commands without a card whose id is part of what they make. */
const NAMED_AFTER_ORDER = ["giveChips", "giveSetup", "endTurn", "addClock", "tickClock"];

const cardsIn = ({ world }: Books) => world.ChatMessage ?? [];
const standing = (books: Books, type: string) =>
  cardsIn(books).filter((card) => card.type === type && card.system.state !== "undone");

/** A sender who left, or was told that nobody answered, cannot know whether the order was carried out. */
export function outcomeOf({ reply }): "accepted" | "refused" | "unanswered" {
  if (!reply || reply.refusal?.reason === "noAnswer") return "unanswered";
  return reply.refusal ? "refused" : "accepted";
}

function* ordersCountOnce(books: Books) {
  for (const [id, order] of books.orders) {
    const { command, reply, tab, forbidden } = order;
    const name = `${id} (${command.type})`;
    const outcome = outcomeOf(order);
    if (!reply && tab.state !== "closed") yield `${name} has left its sender waiting.`;
    if (books.recorded.of(id) > 1) yield `${name} was recorded ${books.recorded.of(id)} times.`;
    if (outcome === "refused" && books.traced.has(id))
      yield `${name} was refused (${reply.refusal.reason}), yet changed something.`;
    if (forbidden && (outcome === "accepted" || books.traced.has(id))) yield `${name} was not its sender's to give.`;
    if (outcome !== "accepted") continue;
    const commands = reply.card && findSource(books.world, `ChatMessage.${reply.card}`)?.system.commands;
    const isOnCard = commands && (reply.card === id || commands.includes(id) || commands.length === COMMANDS_ON_A_CARD);
    if (reply.card && !(isOnCard && books.recorded.has(id))) yield `${name} was acknowledged, but is not on its card.`;
    const lostItsFight = command.type === "endTurn" && books.fightEndedSince(order.sent);
    const lostItsToken = command.actor && !findSource(books.world, command.actor);
    const leavesTrace = NAMED_AFTER_ORDER.includes(command.type) && !lostItsFight && !lostItsToken;
    if (leavesTrace && !books.traced.has(id)) yield `${name} was acknowledged, but changed nothing.`;
  }
  const unticks = [...books.orders.values()].filter(({ command }) => command.type === "untickClock").map(outcomeOf);
  const least = unticks.filter((outcome) => outcome === "accepted");
  const most = unticks.filter((outcome) => outcome !== "refused");
  if (books.unticked < least.length || books.unticked > most.length) {
    yield `${books.unticked} segments were taken off clocks, by ${least.length} to ${most.length} commands.`;
  }
}

function* cardsAreCarriedOut(books: Books, { game, system: { table } }: Tab) {
  for (const { _id, system } of cardsIn(books)) if (system.pending.length > 0) yield `Card ${_id} is still unsettled.`;

  const scene = standing(books, "summary").findLast(({ system }) => system.occasion !== "session")?.system.scene ?? 0;
  if (table.scene !== scene) yield `It is scene ${table.scene}; the cards say ${scene}.`;

  const rolls = standing(books, "roll").map(({ system }) => system);
  const used = rolls
    .flatMap(throwsOn)
    .flatMap(({ who, roll }) =>
      roll.bonuses.filter(({ source }) => source === "setup").map(({ id }) => `${id} of ${who.uuid}`),
    );
  for (const id of used.filter((each, index) => used.indexOf(each) < index)) yield `The Setup ${id} was used twice.`;

  const ids = (documents) => documents.map(({ id, _id }) => id ?? _id).sort();
  const wounds = ids(rolls.flatMap(hitsOn).flatMap(({ wound }) => wound ?? []));
  const carried = ids(game.actors.contents.flatMap(({ itemTypes }) => itemTypes.wound));
  if (!isDeepStrictEqual(carried, wounds)) yield `The wounds are [${carried}]; the cards say [${wounds}].`;

  const answers = ids(standing(books, "knack").filter(({ system }) => system.answer));
  const filed = ids(game.journal.contents.flatMap(({ pages }) => pages.contents));
  if (!isDeepStrictEqual(filed, answers)) yield `The facts filed are [${filed}]; the cards say [${answers}].`;
}

/** Stress boxes, cash and the like. A note may be dropped once its scene is past, or to make room for later ones. */
function* notesMatch(books: Books, tab: Tab) {
  const { table } = tab.system;
  const notesOn = (uuid) => (uuid ? tab.globals.fromUuidSync(uuid)?.system.notes : table.notes());
  const due = [...standing(books, "roll"), ...standing(books, "house")]
    .flatMap(({ system }) => system.effects)
    .filter(({ kind, held }) => kind === "note" && held);
  for (const { actor, note } of due.filter((effect) => effect.note.scene === table.scene)) {
    const stored = notesOn(actor)?.filter(({ id }) => id === note.id);
    if (stored && !isDeepStrictEqual(stored, [note]))
      yield `The note ${note.id} is ${JSON.stringify(stored)}; its card says ${JSON.stringify(note)}.`;
  }
  for (const { id } of [...actorsOf(tab).flatMap(({ system }) => system.notes), ...table.notes()]) {
    const card = findSource(books.world, `ChatMessage.${id.split(":")[0]}`);
    if (card && !due.some(({ note }) => note.id === id)) yield `The note ${id} outlives what its card says.`;
  }
}

function* marksMatch(tab: Tab) {
  // The tab's own, since only a tab has the house rules' code.
  const { table, isInFullDefense } = tab.system;
  for (const actor of actorsOf(tab)) {
    const character = table.character(actor.uuid);
    const isEmpty = ({ value, max }) => max > 0 && value === 0;
    const due = {
      broken: character.kind !== "mook" && isEmpty(character.resolve),
      conceded: hasLeftScene(character, table),
      fullDefense: isInFullDefense(character, table),
      out: isEmpty(character.grit),
      setup: setupsOf(character, table).length > 0,
    };
    const expected = Object.keys(due).filter((mark) => due[mark]);
    const worn = actor.effects.contents.flatMap(({ statuses }) => [...statuses]).sort();
    if (!isDeepStrictEqual(worn, expected))
      yield `${actor.name} (${actor.uuid}) is marked [${worn}], not [${expected}].`;
    const falls = character.holdings.filter(({ kind }) => kind === "fall").length;
    if (falls !== Number(due.broken))
      yield `${actor.name} has ${falls} falls noted at Resolve ${character.resolve.value}.`;
  }
}

function outlookOf(tab: Tab) {
  const { table, waitingCards, unsettledCards } = tab.system;
  const uuids = actorsOf(tab).map(({ uuid }) => uuid);
  const prompts = tab.game.messages.filter(({ type }) => type === "request" || type === "help");
  return {
    characters: uuids.map(table.character),
    "latest actions": uuids.map(table.latestAction),
    responses: prompts.map(({ id }) => uuids.map((uuid) => table.responseTo(id, uuid)?.id)),
    cards: tab.game.messages.map(({ _source }) => _source.system),
    "waiting cards": waitingCards().sort(),
    "unsettled cards": unsettledCards(),
    fights: tab.game.combats.map(({ id }) => table.fight(id)),
    settings: [table.scene, table.nextScene, table.clocks(), table.options, table.notes()],
  };
}

function* tabsAgree(room: Room, witness: Tab) {
  const referees = room.ready.filter(({ system }) => system.isReferee()).length;
  if (referees > 1) yield `There are ${referees} referees.`;
  const truth = Object.entries(outlookOf(witness)).map(([part, value]) => [part, JSON.stringify(value)]);
  for (const tab of room.ready) {
    const outlook = outlookOf(tab);
    for (const [part, text] of truth)
      if (JSON.stringify(outlook[part]) !== text) yield `${tab.login.name} disagrees about the ${part}.`;
  }
}

/** The witness has just loaded the world, so it has built everything afresh. */
export function audit(room: Room, books: Books, witness: Tab): void {
  books.compare();
  room.problems.push(
    ...ordersCountOnce(books),
    ...cardsAreCarriedOut(books, witness),
    ...notesMatch(books, witness),
    ...marksMatch(witness),
    ...tabsAgree(room, witness),
  );
}
