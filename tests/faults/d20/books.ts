// What Vitality, Mana and the world's clock should be, worked out from what the cards say.
// It uses none of the module's code, and reads no card's effects, so that it can disagree with both.
import { findSource } from "../../../tools/preview/shared/world";
import type { Network } from "../network";
import type { Oracle } from "../oracle";

const HOUR = 3600;
const contentOf = ({ house }) => house?.[0] ?? {};

function entriesOfAction({ who, casting, outcomes, healing, temporary }) {
  const onTargets = outcomes.flatMap(({ who: { uuid }, result, harm }) => {
    const landed = ["hit", "glancing", "failed"].includes(result);
    const entry = {
      key: "target",
      uuid,
      harm: harm?.total,
      heal: landed && healing?.total,
      temporary: landed && temporary?.total,
    };
    return result === "waiting" ? [] : entry;
  });
  return [...(casting ? [{ key: "cost", uuid: who.uuid, mana: -casting.mana }] : []), ...onTargets];
}

function entriesOfNotice({ who, title, lines }, participants) {
  if (title.key.endsWith("Mana"))
    return [{ key: "mana", uuid: who.uuid, mana: title.values.amount * (title.key === "gainsMana" ? 1 : -1) }];
  return lines
    .filter(({ key }) => key === "recovers")
    .map((_, index) => ({ key: "rest", uuid: participants[index].uuid, rest: title.key }));
}

function entriesOn({ system }) {
  const { key, value } = contentOf(system);
  if (key === "action") return entriesOfAction(value);
  return key === "notice" ? entriesOfNotice(value, system.participants) : [];
}

function afterRest({ vitality, mana }, isSafe, { max, level, spirit }) {
  return {
    vitality: isSafe ? max.vitality : Math.min(max.vitality, vitality + 2 * level),
    mana: Math.min(max.mana, mana + spirit),
    temporary: 0,
  };
}

function after({ vitality, mana, temporary }, entry, sheet) {
  if (entry.rest) return afterRest({ vitality, mana }, entry.rest === "safeRest", sheet);
  const { max } = sheet;
  const absorbed = Math.min(temporary, entry.harm ?? 0);
  const hurt = Math.max(0, vitality - (entry.harm ?? 0) + absorbed);
  return {
    vitality: Math.min(max.vitality, hurt + (entry.heal || 0)),
    mana: Math.max(0, Math.min(max.mana, mana + (entry.mana ?? 0))),
    temporary: Math.max(temporary - absorbed, entry.temporary || 0),
  };
}

export class Books {
  /** By character, then by card and part, in the order in which each first appeared. */
  readonly #entries = new Map<string, Map<string, object>>();
  readonly #sheets = new Map();
  /** When each ritual was to be complete. */
  readonly #ritualEnds = new Map<string, number>();
  /** The seconds that each card has moved the clock by. */
  readonly #seconds = new Map<string, number>();

  constructor(
    private readonly network: Network,
    private readonly oracle: Oracle,
    { game },
  ) {
    for (const { uuid, system } of game.actors)
      this.#sheets.set(uuid, {
        max: { vitality: system.vitality.max, mana: system.mana.max },
        level: system.level,
        spirit: system.numbers.spirit,
      });
    const record = network.onWrite;
    network.onWrite = (write) => {
      record(write);
      if (write.documentName !== "ChatMessage" || write.action === "delete") return;
      for (const { _id } of write.entries) this.#note(oracle.cards.get(_id));
      if ([...oracle.cards.values()].every(({ system }) => system.pending.length === 0)) this.compare();
    };
  }

  #isUndone = (card: string): boolean => this.oracle.cards.get(card).system.state === "undone";

  get #time(): number {
    return [...this.#seconds].reduce((total, [card, seconds]) => total + (this.#isUndone(card) ? 0 : seconds), 0);
  }

  #note(card): void {
    for (const entry of entriesOn(card)) {
      if (!this.#entries.has(entry.uuid)) this.#entries.set(entry.uuid, new Map());
      this.#entries.get(entry.uuid).set(`${card._id} ${entry.key}`, { ...entry, card: card._id });
    }
    const { value: { title, casting } = {} } = contentOf(card.system);
    if (/^(rest|safeRest)$/.test(title?.key)) this.#seconds.set(card._id, 8 * HOUR);
    if (title?.values.hours) this.#seconds.set(card._id, title.values.hours * HOUR);
    if (casting?.ritualEnds) this.#ritualEnds.set(card._id, casting.ritualEnds);
    else if (casting?.ritualMinutes && !this.#seconds.has(card._id))
      this.#seconds.set(card._id, Math.max(0, this.#ritualEnds.get(card._id) - this.#time));
  }

  compare(): void {
    const { network, oracle } = this;

    const time = Number(oracle.world.Setting?.find(({ key }) => key === "core.time")?.value ?? 0);
    if (time !== this.#time) network.problems.push(`The world's clock is at ${time}; the cards say ${this.#time}.`);
    for (const [uuid, entries] of this.#entries) {
      const { name, system } = findSource(oracle.world, uuid) ?? {};
      if (!system) continue;
      // A token's own actor starts as the actor in the sidebar, which is never played.
      const sheet = this.#sheets.get(uuid.slice(uuid.indexOf("Actor.")));
      const { max } = sheet;
      const inForce = [...entries.values()].filter(({ card }) => !this.#isUndone(card));
      const due = inForce.reduce((pools, entry) => after(pools, entry, sheet), { ...max, temporary: 0 });
      const left = (pool: string): number => max[pool] - (system[pool].max - system[pool].value);
      const stored = { vitality: left("vitality"), mana: left("mana"), temporary: system.temporary };
      if (JSON.stringify(stored) !== JSON.stringify(due))
        network.problems.push(`${name} (${uuid}) has ${JSON.stringify(stored)}; the cards say ${JSON.stringify(due)}.`);
    }
  }
}
