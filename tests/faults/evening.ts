// One table's evening: random commands and mishaps, with pauses in which everything is checked.
import { type Arrangements, chooseArrangements } from "./arrangements";
import { audit, outcomeOf } from "./audit";
import { Books } from "./books";
import { bringInCast, PLAYERS } from "./cast";
import { Chance } from "./chance";
import { COMMANDS, type Kind } from "./commands";
import { Mishaps } from "./mishaps";
import { CALM, MANIFEST, Room } from "./room";
import type { Tab } from "./tab";
import { Tally } from "./tally";
import { View } from "./view";

export const COMMANDS_PER_TABLE = 250;
/** The longest that a line may stand still with everything still promised to hold. */
export const LONGEST_STALL_MS = 4000;

const COMMANDS_BETWEEN_AUDITS = 125;
const STORM = { delay: 0.02, failure: 0.04, repeat: 0.05 };
/** Longer than a sender goes on asking, and than the referee's longest wait before it tries a write again. */
const QUIET_MS = 90_000;
const TRIES_AT_A_SENSIBLE_COMMAND = 6;

export interface Plan {
  seed: number;
  commands?: number;
  /** World settings that replace those that the seed chooses. */
  settings?: Record<string, unknown>;
  longestStall?: number;
  trace?: (line: string) => void;
}

export class Totals {
  /** Accepted commands by kind, refused ones by reason, and the rest by why no answer came. */
  readonly accepted = new Tally();
  readonly refused = new Tally();
  readonly unanswered = new Tally();
  readonly faults = new Tally();
  readonly checks = new Tally();

  addAll(other: Totals): void {
    for (const [name, tally] of Object.entries(other)) this[name].addAll(tally);
  }
}

/** A room with the cast in it, a GM in charge, and the books open. */
export async function setTable(chance: Chance, arrangements: Arrangements, players = PLAYERS) {
  const room = await Room.build(chance, arrangements);
  const books = new Books(room);
  const gm = room.open("gm");
  await room.clock.finish(gm.loaded);
  for (const [key, value] of Object.entries(arrangements.settings))
    await room.clock.finish(gm.game.settings.set(MANIFEST.id, key, value));
  await room.clock.finish(bringInCast(gm, chance, players));
  books.open(gm);
  return { room, books, gm };
}

export function sendOrder(room: Room, books: Books, tab: Tab, command, { privacy = "public", ...notes } = {}) {
  const id = `order${String(books.orders.size).padStart(11, "0")}`;
  const order = { id, command, tab, sent: room.clock.now, reply: undefined, ...notes };
  books.orders.set(id, order);
  room.trace?.(`${tab.login.key}#${tab.link.id} sends ${id} ${JSON.stringify(command)}`);
  return tab.system.deliver({ id, command: structuredClone(command), privacy }).then((reply) => (order.reply = reply));
}

/** Stops the faults, lets everything finish, and checks the table against a tab that loads it afresh. */
export async function restAndAudit(room: Room, books: Books): Promise<void> {
  room.weather = CALM;
  room.server.failures.length = 0;
  for (const link of room.server.links.values()) link.writesBeforeCut = Infinity;
  await room.clock.pass(QUIET_MS);
  const witness = room.open(PLAYERS[0].key);
  await room.clock.finish(witness.loaded);
  audit(room, books, witness);
  witness.close();
}

/** Mostly something that a button offers; otherwise whatever comes first, for anyone's character. */
function choose(room: Room, kind: Kind) {
  const { chance } = room;
  const careless = chance.odds(0.12);
  const meddling = careless && chance.odds(0.5);
  const senders = room.ready.filter(
    ({ game }) => meddling || kind.by === "anyone" || game.user.isGM === (kind.by === "gm"),
  );
  for (let tries = 0; tries < TRIES_AT_A_SENSIBLE_COMMAND && senders.length > 0; tries++) {
    const tab = chance.pick(senders);
    const fields = kind.make(new View(tab, chance, meddling));
    const command = fields && { type: kind.name, ...fields };
    if (command && (careless || !tab.system.objection(command))) return { tab, command };
  }
}

function isForbidden({ game, globals }: Tab, kind: Kind, command): boolean {
  if (game.user.isGM || command.type === "pickNext" || command.type === "house") return false;
  return (kind.by === "gm" && command.type !== "roll") || globals.fromUuidSync(command.actor)?.isOwner === false;
}

function playCommand(room: Room, books: Books, presses: number): void {
  const kind = room.chance.weighted(COMMANDS);
  const { tab, command } = choose(room, kind) ?? {};
  if (!tab) return;
  const privacy = room.chance.odds(0.1) ? room.chance.pick(["gm", "blind", "self"]) : "public";
  const forbidden = isForbidden(tab, kind, command);
  if (presses > 1) room.faults.add("double press");
  if (forbidden) room.faults.add("command that is not the sender's to give");
  if (!tab.system.table.refereed) room.faults.add("command with no GM");
  for (let press = 0; press < presses; press++)
    void sendOrder(room, books, tab, command, {
      privacy,
      kind: command.rule ? `${command.rule}: ${command.act}` : kind.name,
      forbidden,
    });
}

function totalsOf(room: Room, books: Books, audits: number): Totals {
  const totals = new Totals();
  for (const order of books.orders.values()) {
    const outcome = outcomeOf(order);
    totals[outcome].add(outcome === "accepted" ? order.kind : (order.reply?.refusal.reason ?? "sender left"));
  }
  totals.faults.addAll(room.faults);
  totals.checks.add("comparisons of every pile and pool", books.comparisons);
  totals.checks.add("full audits", audits);
  return totals;
}

/** Stops at the first problem, since whatever follows may only be its consequence. */
export async function playEvening({
  seed,
  commands = COMMANDS_PER_TABLE,
  settings,
  longestStall = LONGEST_STALL_MS,
  trace,
}: Plan) {
  const chance = new Chance(seed);
  const chosen = chooseArrangements(chance);
  const { room, books } = await setTable(chance, { ...chosen, settings: { ...chosen.settings, ...settings } });
  const { clock, problems } = room;
  room.trace = trace && ((line) => trace(`${clock.now} ${line}`));
  const mishaps = new Mishaps(room, longestStall);
  const noteRejection = (error) => room.noteError(`Nothing caught this: ${error?.stack ?? error}`);
  process.on("unhandledRejection", noteRejection);
  let audits = 0;
  try {
    mishaps.bringBack({ everyone: true });
    await clock.pass(2000);
    while (books.orders.size < commands && problems.length === 0) {
      const pauseAt = Math.min(commands, books.orders.size + COMMANDS_BETWEEN_AUDITS);
      room.weather = STORM;
      while (books.orders.size < pauseAt && problems.length === 0) {
        if (chance.odds(0.1)) mishaps.strike();
        playCommand(room, books, chance.odds(0.05) && books.orders.size + 1 < pauseAt ? 2 : 1);
        await clock.pass(chance.pick([0, 0, 20, 100, 300, 1200]));
        mishaps.bringBack();
      }
      if (problems.length > 0) break;
      mishaps.bringBack({ everyone: true });
      await restAndAudit(room, books);
      audits += 1;
    }
  } finally {
    process.off("unhandledRejection", noteRejection);
  }
  return { problems: [...new Set(problems)], totals: totalsOf(room, books, audits) };
}
