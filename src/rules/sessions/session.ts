// What the cards say about the session so far: for the GM's desk, the coaching and the closing summary.
import { refTo } from "../characters/character";
import { effectsOf } from "../engine/card-effects";
import { ofKind } from "../engine/effects";
import { sum } from "../engine/numbers";
import type { Card, TallyRow } from "../model/card";
import type { Character } from "../model/character";
import type { PoolName } from "../model/pool";
import { damageTo } from "../rolls/roll-card";

/** A card, and how many minutes ago it was made. */
export interface LoggedCard {
  card: Card;
  age: number;
}

/** A gap this long starts a new session, for tables that never click "Start session". */
const MINUTES_BETWEEN_SESSIONS = 6 * 60;

/** Takes the log newest first, reads no further than it must, and gives the session oldest first. */
export function sessionIn(log: Iterable<LoggedCard>): LoggedCard[] {
  const session: LoggedCard[] = [];
  for (const logged of log) {
    const { card, age } = logged;
    if (card.state === "undone" || card.type === "welcome") continue;
    if (card.type === "tally" || age - (session.at(-1)?.age ?? 0) > MINUTES_BETWEEN_SESSIONS) break;
    session.push(logged);
    if (card.type === "summary" && card.occasion === "session") break;
  }
  return session.reverse();
}

interface ChipChange {
  actor: string;
  amount: number;
  age: number;
}

function chipChanges(session: readonly LoggedCard[]): ChipChange[] {
  return session.flatMap(({ card, age }) =>
    ofKind(effectsOf(card), "track")
      .filter(({ track, operation }) => track === "chips" && operation === "add")
      .map(({ actor, amount }) => ({ actor, amount, age })),
  );
}

export function tallyOf(session: readonly LoggedCard[], party: readonly Character[]): TallyRow[] {
  const changes = chipChanges(session);
  return party.map((hero) => {
    const amounts = changes.filter(({ actor }) => actor === hero.uuid).map(({ amount }) => amount);
    const earned = sum(amounts.filter((amount) => amount > 0));
    const spent = sum(amounts.filter((amount) => amount < 0).map(Math.abs));
    return { who: refTo(hero), earned, spent, left: hero.chips };
  });
}

const QUIET_MINUTES = 15;

export interface Spotlight {
  /** Minutes since their last action roll; null if they have made none. */
  age: number | null;
  /** They have waited a quarter of an hour, or while the others had about two rolls each. */
  quiet: boolean;
}

export function spotlightOn(hero: string, session: readonly LoggedCard[], partySize: number): Spotlight {
  const rolls = session.flatMap(({ card, age }) =>
    card.type === "roll" && card.action !== "defend" && card.who.kind === "hero" ? { roller: card.who.uuid, age } : [],
  );
  const last = rolls.findLastIndex(({ roller }) => roller === hero);
  const age = rolls[last]?.age ?? null;
  const passedOver = rolls.length - 1 - last >= Math.max(3, 2 * (partySize - 1));
  return { age, quiet: passedOver || (age ?? session[0]?.age ?? 0) >= QUIET_MINUTES };
}

const FIRST_CHIP_MINUTES = 10;
const HOARDING_MINUTES = 30;
const HITS_BEFORE_ADVICE = 3;

export interface Advice {
  kind: "noChip" | "fullPile" | "onlyGrit";
  /** Stays the same through a session, so that it can be dismissed. */
  id: string;
  name: string;
}

function hitsOnHeroes(session: readonly LoggedCard[], pool: PoolName): number {
  const attacks = session.flatMap(({ card }) => (card.type === "roll" && card.harm?.pool === pool ? card : []));
  return attacks.flatMap((card) =>
    card.answers.filter((response) => response.who.kind === "hero" && damageTo(card, response) > 0),
  ).length;
}

export function adviceOn(session: readonly LoggedCard[], party: readonly Character[]): Advice[] {
  const [first] = session;
  if (!first || party.length === 0) return [];
  const advice = (kind: Advice["kind"], { uuid, name } = { uuid: "", name: "" }): Advice => ({
    kind,
    name,
    id: `${first.card.id} ${kind} ${uuid}`,
  });
  const changes = chipChanges(session);
  const isHoarding = ({ uuid, chips, allowance }: Character): boolean => {
    const lastSpent = changes.findLast(({ actor, amount }) => actor === uuid && amount < 0);
    return chips >= allowance && (lastSpent ?? first).age >= HOARDING_MINUTES;
  };
  const noChip = first.age >= FIRST_CHIP_MINUTES && !changes.some(({ amount }) => amount > 0);
  const onlyGrit = hitsOnHeroes(session, "grit") >= HITS_BEFORE_ADVICE && hitsOnHeroes(session, "resolve") === 0;
  return [
    ...(noChip ? [advice("noChip")] : []),
    ...(onlyGrit ? [advice("onlyGrit")] : []),
    ...party.filter(isHoarding).map((hero) => advice("fullPile", hero)),
  ];
}
