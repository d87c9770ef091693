// What a character carries for a while. Whether it has lapsed is worked out, so nothing has to remove it on time.
import type { Character } from "./character";
import { oldestWorthKeeping } from "./scenes";
import type { Table } from "./table";
import { type Moment, turnHasCome } from "./turns";

/**
 * A `fall` records that the bad choice for this fall to Resolve 0 has been asked. A `withdrawn` is a Setup that was
 * taken back after its use; it is kept so that it comes back used, should its roll succeed after all.
 */
export const HOLDING_KINDS = ["setup", "guard", "concession", "fall", "withdrawn"] as const;

export interface Holding extends Moment {
  id: string;
  kind: (typeof HOLDING_KINDS)[number];
  name: string;
  scene: number;
  /** For full defense: the holder's latest action roll when they took it. */
  action: number;
  /** For a Setup: the roll that used it. Kept, so that undoing that roll gives it back. */
  usedBy: string;
}

export interface HoldEffect {
  kind: "hold";
  id: string;
  actor: string;
  holding: Holding;
  held: boolean;
}

export interface UseEffect {
  kind: "use";
  id: string;
  actor: string;
  setup: string;
  used: boolean;
}

/** Without a `fight` it lasts until the scene ends. */
export function hold(actor: string, fields: Pick<Holding, "id" | "kind" | "scene"> & Partial<Holding>): HoldEffect {
  const holding = { name: "", fight: "", round: 0, action: 0, usedBy: "", ...fields };
  return { kind: "hold", id: `${holding.id}:hold`, actor, holding, held: true };
}

export function release(actor: string, holding: Holding): HoldEffect {
  return { ...hold(actor, holding), held: false };
}

function replaced(character: Character, old: Holding, changes: Partial<Holding>): Character {
  return {
    ...character,
    holdings: character.holdings.map((holding) => (holding === old ? { ...old, ...changes } : holding)),
  };
}

export function applyHold(character: Character, { holding, held }: HoldEffect): Character {
  const known = character.holdings.find(({ id }) => id === holding.id);
  if ((known !== undefined && known.kind !== "withdrawn") === held) return character;
  if (known?.usedBy) return replaced(character, known, { kind: held ? holding.kind : "withdrawn" });
  const since = oldestWorthKeeping(
    character.holdings.map(({ scene }) => scene),
    holding.scene,
  );
  // A fall never lapses, but there is only ever one: undoing a rest can bring back an earlier one.
  const isWorthKeeping = ({ kind, scene }: Holding): boolean =>
    kind === "fall" ? !held || holding.kind !== "fall" : scene >= since;
  const others = character.holdings.filter((other) => other.id !== holding.id && isWorthKeeping(other));
  return { ...character, holdings: held ? [...others, holding] : others };
}

export function applyUse(character: Character, { id, setup, used }: UseEffect): Character {
  const [from, to] = used ? ["", id] : [id, ""];
  const found = character.holdings.find((holding) => holding.id === setup && holding.usedBy === from);
  return found ? replaced(character, found, { usedBy: to }) : character;
}

function current(character: Character, kind: Holding["kind"], table: Table): Holding[] {
  return character.holdings.filter(
    (holding) => holding.kind === kind && holding.scene >= table.scene && !holding.usedBy,
  );
}

/** How many rounds its fight has moved on; Infinity once that fight is over. */
function roundsSince({ fight, round }: Moment, table: Table): number {
  return fight ? (table.fight(fight)?.round ?? Infinity) - round : 0;
}

export function setupsOf(character: Character, table: Table): Holding[] {
  return current(character, "setup", table).filter((setup) => roundsSince(setup, table) <= 1);
}

/** The number for an action roll. It must pass any full defense, even where earlier rolls have left the log. */
export function nextAction({ uuid, holdings }: Character, table: Table): number {
  return Math.max(table.latestAction(uuid), ...holdings.map(({ action }) => action)) + 1;
}

export function isInFullDefense(character: Character, table: Table): boolean {
  return current(character, "guard", table).some((guard) => {
    if (table.latestAction(character.uuid) > guard.action) return false;
    // One taken before a fight lasts until the first turn in it.
    const fight = guard.fight ? table.fight(guard.fight) : table.fightOf(character.uuid);
    if (!fight) return guard.round === 0;
    const rounds = fight.round - guard.round;
    return rounds <= 0 || (rounds === 1 && !turnHasCome(fight, character, table));
  });
}
