// How tonight's play is going: for the GM's desk and the coaching.
import type { Card } from "../model/card";
import type { Character } from "../model/character";
import type { PoolName } from "../model/pool";
import type { Table } from "../model/table";
import { damageTo } from "../rolls/roll-card";

const MINUTE = 60_000;
/** A gap this long starts a new evening, for tables that never click "Start session". */
const BETWEEN_EVENINGS = 6 * 60 * MINUTE;

export interface Evening {
  /** Both are milliseconds since 1970. */
  began: number;
  now: number;
}

/** Undefined until something has been played tonight. */
export function eveningAt(table: Table, now: number): Evening | undefined {
  const mark = table.sessionMark();
  const played = table
    .party()
    .flatMap(({ history }) => [history.earnedAt, history.spentAt, ...history.rolls.map(({ at }) => at)]);
  const times = played.filter((time) => time > (mark?.at ?? 0));
  if (mark && !mark.closed) times.push(mark.at);
  let began: number | undefined;
  for (const time of times.sort((one, other) => other - one)) {
    if ((began ?? now) - time > BETWEEN_EVENINGS) break;
    began = time;
  }
  return began === undefined ? undefined : { began, now };
}

/** Counted from the start of the evening, if `time` is before that. */
function minutesSince(time: number, { began, now }: Evening): number {
  return (now - Math.max(time, began)) / MINUTE;
}

const QUIET_MINUTES = 15;

export interface Spotlight {
  /** Minutes since their last action roll; null if they have made none tonight. */
  age: number | null;
  /** They have waited a quarter of an hour, or while the others had about two rolls each. */
  quiet: boolean;
}

export function spotlightOn(hero: Character, party: readonly Character[], evening: Evening | undefined): Spotlight {
  if (!evening) return { age: null, quiet: false };
  const tonight = ({ history }: Character): number[] =>
    history.rolls.map(({ at }) => at).filter((at) => at >= evening.began);
  const last = tonight(hero).at(-1) ?? 0;
  const waited = minutesSince(last, evening);
  const passedOver = party.flatMap(tonight).filter((at) => at > last).length >= Math.max(3, 2 * (party.length - 1));
  return { age: last > 0 ? waited : null, quiet: passedOver || waited >= QUIET_MINUTES };
}

const FIRST_CHIP_MINUTES = 10;
const HOARDING_MINUTES = 30;
const HITS_BEFORE_ADVICE = 3;

export interface Advice {
  kind: "noChip" | "fullPile" | "onlyGrit";
  /** Stays the same through an evening, so that it can be dismissed. */
  id: string;
  name: string;
}

function hitsOnHeroes(cards: readonly Card[], pool: PoolName): number {
  const hits = cards.flatMap((card) =>
    card.type === "roll" && card.state !== "undone" && card.harm?.pool === pool
      ? card.answers.filter((response) => response.who.kind === "hero" && damageTo(card, response) > 0)
      : [],
  );
  return hits.length;
}

/** `cards` are tonight's, as far as the log still has them. */
export function adviceOn(evening: Evening, party: readonly Character[], cards: readonly Card[]): Advice[] {
  if (party.length === 0) return [];
  const advice = (kind: Advice["kind"], { uuid, name } = { uuid: "", name: "" }): Advice => ({
    kind,
    name,
    // Rounded, because `began` creeps forward as old rolls leave the history.
    id: `${Math.floor(evening.began / BETWEEN_EVENINGS)} ${kind} ${uuid}`,
  });
  const isHoarding = ({ chips, allowance, history }: Character): boolean =>
    chips >= allowance && minutesSince(history.spentAt, evening) >= HOARDING_MINUTES;
  const noChip =
    minutesSince(0, evening) >= FIRST_CHIP_MINUTES && party.every(({ history }) => history.earnedAt < evening.began);
  const onlyGrit = hitsOnHeroes(cards, "grit") >= HITS_BEFORE_ADVICE && hitsOnHeroes(cards, "resolve") === 0;
  return [
    ...(noChip ? [advice("noChip")] : []),
    ...(onlyGrit ? [advice("onlyGrit")] : []),
    ...party.filter(isHoarding).map((hero) => advice("fullPile", hero)),
  ];
}
