import { newCard } from "../cards/base";
import { changesFor, type Movement, type Occasion, type SummaryCard } from "../cards/summary";
import { type Character, seenUnder, whoIs } from "../character";
import { applyEffects } from "../effects";
import type { Change } from "../ledger";
import { refuse } from "../refusal";
import { type Request, requireGM, type Table, type Verdict } from "../table";

/** The heroes whom a new session's deal would leave with fewer chips. */
export function losingChips(party: readonly Character[]): Character[] {
  return party.filter((hero) => hero.chips > hero.allowance);
}

function movementsOf(hero: Character, card: Omit<SummaryCard, "rows">, table: Table): Movement[] {
  const changes = changesFor(card, hero.uuid, hero.allowance);
  const after = seenUnder(table.options, applyEffects(hero, changes), card.scene);
  return changes.map(({ track }) =>
    track === "chips"
      ? { track, before: hero.chips, after: after.chips, max: null }
      : { track, before: hero[track].value, after: after[track].value, max: hero[track].max },
  );
}

function summary(request: Request, occasion: Occasion, operation: Change["operation"]): Verdict {
  const { table, sender } = request;
  requireGM(sender);
  const scene = occasion === "session" ? table.scene : table.nextScene;
  const card: Omit<SummaryCard, "rows"> = {
    ...newCard(request),
    type: "summary",
    occasion,
    operation,
    scene,
    ended: table.scene,
  };
  const rows = table.party().map((hero) => ({
    who: whoIs(hero),
    movements: movementsOf(hero, card, table),
    fall: hero.holdings.find(({ kind }) => kind === "fall")?.id ?? "",
  }));
  return { card: { ...card, rows } };
}

export function startSession(request: Request): Verdict {
  requireGM(request.sender);
  if (request.table.party().length === 0) refuse("noParty");
  return summary(request, "session", "set");
}

/** `scene` is the one that the sender meant to end, so that two presses at once do not end two. */
export interface EndCommand {
  scene?: number;
}

function requireSameScene({ table }: Request, { scene }: EndCommand): void {
  if (scene !== undefined && scene !== table.scene) refuse("sceneAlreadyEnded");
}

export function endScene(request: Request, command: EndCommand): Verdict {
  requireSameScene(request, command);
  return summary(request, "scene", request.table.options.firstSession ? "refill" : "rest");
}

export function endAct(request: Request, command: EndCommand): Verdict {
  requireSameScene(request, command);
  return summary(request, "act", "refill");
}
