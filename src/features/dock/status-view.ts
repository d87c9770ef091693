// Whose turn it is, whom the table waits for, and what else everyone should have in view.
import { localize } from "../../platform/foundry/localize";
import { clocksInView } from "../../platform/world/prepared";
import { table } from "../../platform/world/table";
import { unansweredForUser, waitingOnUser } from "../../platform/world/why-refused";
import { activeRules } from "../../rules/engine/registry";
import type { WaitingItem } from "../../rules/model/waiting";
import { isPartOfRound, waitingList } from "../../rules/waiting/list";
import type { BlockView } from "../../ui/blocks/block";
import { blockViews } from "../../ui/blocks/drawing";
import { viewOfRule } from "../../ui/blocks/registry";
import { listOf } from "../../ui/format/labels";
import { checklistSummary, hasCaseFile } from "../case-file/views";
import { clockView, type ClockView } from "../clocks/view";
import { type RoundHeaderView, roundView } from "../turns/views";
import { currentNews } from "./news";
import { dockCombat, dockLayout, isDrawerOpen } from "./state";

interface TurnView {
  round: RoundHeaderView | null;
  yourTurn: boolean;
}

export function turnView(): TurnView | null {
  const round = roundView(dockCombat());
  return round && { round, yourTurn: !game.user.isGM && waitingOnUser().some(({ kind }) => kind === "turn") };
}

/** What is unanswered and is not this user's to answer. */
export function waitingOnOthers(): WaitingItem[] {
  const mine = new Set(waitingOnUser());
  const open = new Set(unansweredForUser());
  // A house rule's item may be on no card.
  const isListed = (item: WaitingItem): boolean =>
    open.has(item) || (!item.card && !isPartOfRound(item) && !item.optional);
  return waitingList(table).filter((item) => !mine.has(item) && isListed(item));
}

interface OthersView {
  text: string;
  /** The GM can open their items, and answer for a player who has stepped away. */
  opens: boolean;
  open: boolean;
}

export function othersView(): OthersView | null {
  // Only heroes are named, so that no hidden enemy is given away.
  const nameOf = ({ who, forGM }: WaitingItem): string =>
    !forGM && who?.kind === "hero" ? who.name : localize("Dock.theGM");
  const names = [...new Set(waitingOnOthers().map(nameOf))];
  if (names.length === 0) return null;
  return {
    text: localize("Dock.waitingFor", { names: listOf(names) }),
    opens: game.user.isGM,
    open: isDrawerOpen("others"),
  };
}

interface ClocksAndRulesView {
  clocks: ClockView[];
  /** One for each house rule that has something to show. */
  plaques: { blocks: BlockView[] }[];
  isGM: boolean;
  /** The GM's line has no room for it, and the desk shows the checklist. */
  caseFile: { count: string; hint: string } | false;
}

export function clocksAndRulesView(): ClocksAndRulesView | null {
  const clocks = clocksInView().map(clockView);
  const plaques = activeRules(table.options)
    .map(({ id }) => ({ blocks: blockViews(id, viewOfRule(id).strip?.() ?? []) }))
    .filter(({ blocks }) => blocks.length > 0);
  const { isGM } = game.user;
  const caseFile = !isGM && hasCaseFile() && checklistSummary();
  return clocks.length + plaques.length > 0 || caseFile ? { clocks, plaques, isGM, caseFile } : null;
}

interface FoldView {
  folded: boolean;
  /** What the fold is hiding. */
  waiting: string | false;
}

export function foldView(): FoldView {
  const { folded } = dockLayout.get();
  const count = folded ? waitingOnUser().filter(({ optional }) => !optional).length + currentNews().length : 0;
  return { folded, waiting: count > 0 && localize("Dock.waitingOnYou", { count }) };
}
