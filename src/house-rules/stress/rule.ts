// Stress boxes in place of the two pools. Only the hits are stored, so undoing one leaves the boxes as if it had never landed.
import { requireOwned } from "../../rules/engine/guards";
import type { RuleDefinition } from "../../rules/engine/hooks";
import { oneOf, wholeNumber } from "../../rules/engine/input";
import { clamp } from "../../rules/engine/numbers";
import { refuse } from "../../rules/engine/refusal";
import { RuleKey } from "../../rules/engine/rule-key";
import { RuleStateKey } from "../../rules/engine/rule-state";
import type { RollCard } from "../../rules/model/card";
import type { Character } from "../../rules/model/character";
import type { HouseCommand } from "../../rules/model/command";
import { type Pool, type PoolName, POOLS } from "../../rules/model/pool";
import type { TargetResponse } from "../../rules/model/roll";
import type { CommandContext, CommandResult, Table } from "../../rules/model/table";
import { hitId, woundTaken } from "../../rules/rolls/roll-card";

const HITS = new RuleStateKey<{ pool: PoolName; size: number }>("stress");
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
  return HITS.records(notes, scene).flatMap(({ id, value }) => (value.pool === pool ? { id, size: value.size } : []));
}

export function stressOf(character: Character, pool: PoolName, scene: number): StressTrack {
  return trackAfter(character[pool].max, hitsOn(character, pool, scene));
}

/** For token bars and for falling: one less for each box checked, and 0 only after a fall. */
function leftOf(max: number, { boxes, fall }: StressTrack): number {
  return fall || max === 0 ? 0 : Math.max(1, max - boxes.filter(Boolean).length);
}

export function stressId(card: RollCard, response: TargetResponse): string {
  return `${hitId(card, response)}:stress`;
}

function withStress(card: RollCard, response: TargetResponse, table: Table): TargetResponse {
  const { hit, who } = response;
  if (!hit || !card.harm || who.kind === "mook") return response;
  const target = table.character(who.uuid);
  const id = stressId(card, response);
  const taken = target ? hitsOn(target, card.harm.pool, card.scene) : [];
  const earlier = taken.slice(
    0,
    taken.some((each) => each.id === id) ? taken.findIndex((each) => each.id === id) : undefined,
  );
  const { boxes } = trackAfter(target?.[card.harm.pool].max ?? 0, [...earlier, { id, size: hit.damage }]);
  return { ...response, hit: { ...hit, diverted: true, woundable: hit.damage > 0 && !boxes.includes(id) } };
}

/** Checks a box by hand, or clears it. A size beyond the boxes stands for the fall. */
function toggle(context: CommandContext, command: HouseCommand): CommandResult {
  const { id, table } = context;
  const character = requireOwned(context, String(command.actor));
  const pool = oneOf(command.pool, POOLS);
  const size = wholeNumber(command.size);
  if (!hasStress(character) || size < 1) refuse("optionOff");
  const { boxes, fall } = stressOf(character, pool, table.scene);
  const checkedBy = boxes[size - 1] ?? fall;
  if (Boolean(checkedBy) === Boolean(command.checked)) refuse("alreadyDone");
  const note = HITS.recordOn(character.uuid, checkedBy || id, { pool, size }, table.scene);
  if (!checkedBy) return { effects: [note] };
  // The hits that stay are pinned to their boxes, or they would slide down into the one that is cleared.
  const pinned = boxes.flatMap((hit, index) =>
    hit && hit !== checkedBy ? HITS.recordOn(character.uuid, hit, { pool, size: index + 1 }, table.scene) : [],
  );
  const unboxed = hitsOn(character, pool, table.scene).filter((hit) => !boxes.includes(hit.id));
  const falls = unboxed.map((hit) => ({
    ...HITS.recordOn(character.uuid, hit.id, { pool, size: MOST_BOXES + 1 }, table.scene),
    held: checkedBy !== fall,
  }));
  return { effects: [...pinned, ...falls, { ...note, held: false }] };
}

export const STRESS = new RuleKey("stress");

export const stress: RuleDefinition = {
  id: STRESS.id,
  theme: "harm",
  changes: "damage",
  rule: {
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

    poolAfterHits(character, pool, sizes) {
      const { max } = character[pool];
      return leftOf(
        max,
        trackAfter(max, [...hitsOn(character, pool, 0), ...sizes.map((size) => ({ id: "further", size }))]),
      );
    },

    rollCard: (card, table) => ({
      ...card,
      answers: card.answers.map((response) => withStress(card, response, table)),
    }),

    effects: (card) =>
      card.answers.flatMap((response) => {
        const { hit, who } = response;
        if (!card.harm || !hit?.diverted || hit.damage === 0 || woundTaken(response)) return [];
        return HITS.recordOn(
          who.uuid,
          stressId(card, response),
          { pool: card.harm.pool, size: hit.damage },
          card.scene,
        );
      }),

    commands: { toggle },
  },
};
