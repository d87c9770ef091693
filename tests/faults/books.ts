// A second set of books, kept from the writes that the server accepts. It never reads a character's ledger.
import { applyWrite, findSource } from "../../tools/preview/shared/world";
import { type Entry, entriesOf } from "./reading";
import { MANIFEST, type Room } from "./room";
import { Tally } from "./tally";

const UNCHANGED = (value: number): number => value;

export class Books {
  readonly world = {};
  /** Every order that was sent, by its id. */
  readonly orders = new Map();
  /** The orders that some write has named. */
  readonly traced = new Set<string>();
  /** How many writes have put each order on a card. */
  readonly recorded = new Tally();
  /** Segments that have left a clock other than by an undo. */
  unticked = 0;
  comparisons = 0;
  readonly #unsettled = new Set<string>();
  /** By character, then by track: changes in the order of their first mention. A revised one keeps its place. */
  readonly #history = new Map<string, Record<string, Map<string, Entry["change"]>>>();
  readonly #onCard = new Map<string, Entry[]>();
  readonly #opening = new Map();
  #lastWrite = "";
  #lastFightEnded = -1;

  constructor(private readonly room: Room) {
    Object.assign(this.world, room.newWorld);
    room.onWrite = (write) => this.#note(write);
  }

  /** Takes everyone's opening values from a tab that is up to date. */
  open({ game, system }): void {
    for (const { uuid } of game.actors) this.#opening.set(uuid, system.table.character(uuid));
  }

  setting(key: string) {
    const stored = this.world.Setting?.find((source) => source.key === `${MANIFEST.id}.${key}`);
    return stored && JSON.parse(stored.value);
  }

  fightEndedSince(time: number): boolean {
    return this.#lastFightEnded >= time;
  }

  expected(uuid: string, track: string): number {
    // A token's own actor starts as the actor in the sidebar, which is never played.
    const opening = this.#opening.get(uuid.slice(uuid.indexOf("Actor.")));
    const { value, max } = track === "chips" ? { value: opening.chips, max: Infinity } : opening[track];
    const changes = [...(this.#history.get(uuid)?.[track].values() ?? [])];
    return changes.reduce((before, change) => Math.min(max, Math.max(0, change(before, max))), value);
  }

  #changesOf({ actor, track }: Entry) {
    if (!this.#history.has(actor)) this.#history.set(actor, { grit: new Map(), resolve: new Map(), chips: new Map() });
    return this.#history.get(actor)[track];
  }

  #note(write): void {
    // The line's own repeat of a write is the same write.
    const text = JSON.stringify(write);
    if (text === this.#lastWrite) return;
    this.#lastWrite = text;
    const clocksBefore = write.documentName === "Setting" && this.setting("clocks");
    applyWrite(this.world, write);
    if (this.#opening.size === 0) return;
    for (const id of text.match(/order\d{11}/g) ?? []) if (!this.traced.has(id)) this.#noteOrder(id);
    if (write.documentName === "Combat" && write.action === "delete") this.#lastFightEnded = this.room.clock.now;
    if (clocksBefore) this.#noteClocks(clocksBefore.clocks, this.setting("clocks").clocks);
    if (write.documentName === "ChatMessage") for (const entry of write.entries) this.#noteCard(entry, write.action);
    // A later rest would hide a wrong value, so the books are compared whenever no card has anything left to apply.
    if (this.#unsettled.size === 0 && ["ChatMessage", "Actor"].includes(write.documentName)) this.compare();
  }

  /** Taking chips has no card. It counts from the first write that names its order. */
  #noteOrder(id: string): void {
    this.traced.add(id);
    const { type, actor, amount } = this.orders.get(id).command;
    if (type !== "giveChips" || amount >= 0) return;
    if (this.expected(actor, "chips") < -amount) this.room.problems.push(`${id} took more chips than ${actor} held.`);
    this.#changesOf({ actor, track: "chips" }).set(id, (value) => value + amount);
  }

  #noteCard({ _id: id, system: changes }, action: string): void {
    const card = findSource(this.world, `ChatMessage.${id}`);
    const order = action === "create" ? id : changes?.commands?.at(-1);
    if (order) this.recorded.add(order);
    this.#unsettled[card.system.pending.length > 0 ? "add" : "delete"](id);

    const entries = entriesOf(card);
    for (const entry of entries) {
      const history = this.#changesOf(entry);
      const key = `${id} ${entry.key}`;
      if (entry.cost && !history.has(key) && this.expected(entry.actor, "chips") < 1) {
        this.room.problems.push(`${entry.actor} paid for ${key} from an empty pile.`);
      }
      history.set(key, entry.change);
    }
    const isWithdrawn = (old: Entry) =>
      !entries.some(({ key, actor, track }) => key === old.key && actor === old.actor && track === old.track);
    for (const old of this.#onCard.get(id)?.filter(isWithdrawn) ?? [])
      this.#changesOf(old).set(`${id} ${old.key}`, UNCHANGED);
    this.#onCard.set(id, entries);
  }

  #noteClocks(before, after): void {
    for (const { id, ticks } of before) {
      const kept = after.find((clock) => clock.id === id)?.ticks ?? ticks;
      const isUndone = (tick) => findSource(this.world, `ChatMessage.${tick.split(":")[0]}`)?.system.state === "undone";
      this.unticked += ticks.filter((tick) => !kept.includes(tick) && !isUndone(tick)).length;
    }
  }

  compare(): void {
    this.comparisons += 1;
    for (const uuid of this.#history.keys()) {
      const actor = findSource(this.world, uuid);
      for (const track of ["grit", "resolve", "chips"].filter((name) => actor?.system[name] !== undefined)) {
        const stored = actor.system[track];
        // A hero's pool has a maximum of 0 until it is first written.
        const opening = () => this.#opening.get(uuid)[track].value;
        const value = track === "chips" ? stored : stored.max === 0 ? opening() : stored.value;
        const expected = this.expected(uuid, track);
        if (value !== expected)
          this.room.problems.push(`${actor.name} (${uuid}) has ${track} ${value}; the cards say ${expected}.`);
      }
    }
  }
}
