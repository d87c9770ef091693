// The calls of game.system.api that answer at once.
import { parseStatLines } from "../features/stat-lines/parse";
import { localizeRefusal } from "../platform/foundry/localize";
import { warn } from "../platform/foundry/notifications";
import { clocksInView } from "../platform/world/prepared";
import { characterOf, skillList, table } from "../platform/world/table";
import { waitingOnUser } from "../platform/world/why-refused";
import { tokenOf, zoneName, zoneOf } from "../platform/world/zones";
import { setupsOf } from "../rules/characters/conditions";
import { modifiersOfRoll } from "../rules/commands/roll";
import { wholeNumber } from "../rules/engine/input";
import { Refused } from "../rules/engine/refusal";
import { BLANK_CHARACTER } from "../rules/model/character";
import type { ActiveRule } from "../rules/model/options";
import { chanceToTieOrBeat, totalsOf } from "../rules/rolls/odds";
import { waitingId } from "../rules/waiting/list";
import { waitingText } from "../ui/format/waiting";
import { checkPlayable } from "../ui/roll-panel";
import { resultOf } from "./result";

export type Named = { id: string; name: string };

/** Something that waits on this user. */
export interface WaitingReport {
  id: string;
  kind: string;
  /** The UUID of the character that it is about. */
  actor: string | null;
  /** The id of its chat message. */
  card: string | null;
  optional: boolean;
  text: string;
}

export function setups(actor: Actor): Named[] {
  const holder = characterOf(actor);
  return holder ? setupsOf(holder, table).map(({ id, name }) => ({ id, name })) : [];
}

function odds(skill: number, difficulty: number): number | null {
  try {
    const [key = ""] = skillList().skills;
    const roller = { ...BLANK_CHARACTER, skillList: skillList(), skills: { [key]: wholeNumber(skill) } };
    const modifiers = modifiersOfRoll(roller, { actor: "", action: "overcome", skill: key }, table);
    return chanceToTieOrBeat(totalsOf(modifiers, table.options), wholeNumber(difficulty));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    warn(localizeRefusal(error.refusal));
    return null;
  }
}

function zoneOfActor(actor: Actor): string | null {
  const token = checkPlayable(actor) ? (actor.token ?? tokenOf(actor.uuid, game.scenes.current)) : undefined;
  return (token && zoneName(token.parent, zoneOf(token))) || null;
}

export const queries = {
  odds,
  setups,
  zoneOf: zoneOfActor,
  clocks: (): (Named & { size: number; filled: number })[] =>
    clocksInView().map(({ id, name, size, ticks }) => ({ id, name, size, filled: ticks.length })),
  houseRules: (): ActiveRule[] => structuredClone(table.options.house),
  waiting: (): WaitingReport[] =>
    waitingOnUser().map((item) => ({
      id: waitingId(item),
      kind: item.kind,
      actor: item.who?.uuid ?? null,
      card: item.card || null,
      optional: item.optional ?? false,
      text: waitingText(item),
    })),
  parseStatLines,
  result: resultOf,
};
