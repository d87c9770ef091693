// Stress boxes in place of the two pools. Only the hits are stored, so undoing one leaves the boxes as if it had never landed.
import { type Answer, hitId, type RollCard, woundTaken } from "../../cards/roll";
import type { Character } from "../../character";
import { clamp } from "../../numbers";
import { type Pool, type PoolName, POOLS } from "../../pools";
import { oneOf, refuse, wholeNumber } from "../../refusal";
import { type Request, requireOwned, type Table, type Verdict } from "../../table";
import type { HouseCommand, RuleMaker } from "../points";
import { Slot } from "../slots";

const HITS = new Slot<{ pool: PoolName; size: number }>("stress");
const MOST_BOXES = 4;

export interface StressTrack {
  /** For the 1-box and each one above it, the id of the hit that checked it; empty if it is free. */
  boxes: string[];
  /** The hit that found no box. */
  fall: string;
}

export function hasStress({ kind, pressure }: Character): boolean {
  return kind !== "mook" && pressure === null;
}

function trackAfter(max: number, hits: readonly { id: string; size: number }[]): StressTrack {
  const track = { boxes: Array.from({ length: clamp(max - 1, 2, MOST_BOXES) }, () => ""), fall: "" };
  for (const { id, size } of hits) {
    const box = track.boxes.findIndex((checked, index) => !checked && index + 1 >= size);
    if (box < 0) track.fall ||= id;
    else track.boxes[box] = id;
  }
  return track;
}

function hitsOn({ notes }: Character, pool: PoolName, scene: number): { id: string; size: number }[] {
  return HITS.notes(notes, scene).flatMap(({ id, value }) => (value.pool === pool ? { id, size: value.size } : []));
}

export function stressOf(character: Character, pool: PoolName, scene: number): StressTrack {
  return trackAfter(character[pool].max, hitsOn(character, pool, scene));
}

/** For token bars and for falling: one less for each box checked, and 0 only after a fall. */
function leftOf(max: number, { boxes, fall }: StressTrack): number {
  return fall || max === 0 ? 0 : Math.max(1, max - boxes.filter(Boolean).length);
}

export function stressId(card: RollCard, answer: Answer): string {
  return `${hitId(card, answer)}:stress`;
}

function withStress(card: RollCard, answer: Answer, table: Table): Answer {
  const { hit, who } = answer;
  if (!hit || !card.harm || who.kind === "mook") return answer;
  const target = table.character(who.uuid);
  const id = stressId(card, answer);
  const taken = target ? hitsOn(target, card.harm.pool, card.scene) : [];
  const earlier = taken.slice(
    0,
    taken.some((each) => each.id === id) ? taken.findIndex((each) => each.id === id) : undefined,
  );
  const { boxes } = trackAfter(target?.[card.harm.pool].max ?? 0, [...earlier, { id, size: hit.damage }]);
  return { ...answer, hit: { ...hit, diverted: true, woundable: hit.damage > 0 && !boxes.includes(id) } };
}

/** Checks a box by hand, or clears it. A size beyond the boxes stands for the fall. */
function toggle(request: Request, command: HouseCommand): Verdict {
  const { id, table } = request;
  const character = requireOwned(request, String(command.actor));
  const pool = oneOf(command.pool, POOLS);
  const size = wholeNumber(command.size);
  if (!hasStress(character) || size < 1) refuse("optionOff");
  const { boxes, fall } = stressOf(character, pool, table.scene);
  const checkedBy = boxes[size - 1] ?? fall;
  if (Boolean(checkedBy) === Boolean(command.checked)) refuse("alreadyDone");
  const note = HITS.noteOn(character.uuid, checkedBy || id, { pool, size }, table.scene);
  if (!checkedBy) return { effects: [note] };
  // The hits that stay are pinned to their boxes, or they would slide down into the one that is cleared.
  const pinned = boxes.flatMap((hit, index) =>
    hit && hit !== checkedBy ? HITS.noteOn(character.uuid, hit, { pool, size: index + 1 }, table.scene) : [],
  );
  const unboxed = hitsOn(character, pool, table.scene).filter((hit) => !boxes.includes(hit.id));
  const falls = unboxed.map((hit) => ({
    ...HITS.noteOn(character.uuid, hit.id, { pool, size: MOST_BOXES + 1 }, table.scene),
    held: checkedBy !== fall,
  }));
  return { effects: [...pinned, ...falls, { ...note, held: false }] };
}

export const stress: RuleMaker = () => ({
  inForecast: true,
  inPrint: true,

  character(character, scene) {
    if (!hasStress(character)) return character;
    const poolOf = (pool: PoolName): Pool => ({
      ...character[pool],
      value: leftOf(character[pool].max, stressOf(character, pool, scene)),
    });
    return {
      ...character,
      grit: poolOf("grit"),
      resolve: poolOf("resolve"),
      notes: character.notes.filter((note) => note.key !== HITS.key || (note.scene ?? scene) >= scene),
    };
  },

  endure(character, pool, sizes) {
    const { max } = character[pool];
    return leftOf(
      max,
      trackAfter(max, [...hitsOn(character, pool, 0), ...sizes.map((size) => ({ id: "further", size }))]),
    );
  },

  card: (card, table) => ({ ...card, answers: card.answers.map((answer) => withStress(card, answer, table)) }),

  effects: (card) =>
    card.answers.flatMap((answer) => {
      const { hit, who } = answer;
      if (!card.harm || !hit?.diverted || hit.damage === 0 || woundTaken(card, answer)) return [];
      return HITS.noteOn(who.uuid, stressId(card, answer), { pool: card.harm.pool, size: hit.damage }, card.scene);
    }),

  commands: { toggle },
});
