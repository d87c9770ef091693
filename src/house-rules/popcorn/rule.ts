// Popcorn turns: whoever has just acted picks who is next, and the last to act picks who opens the next round.
import { refTo } from "../../rules/characters/character";
import { requireRound, turnOrderChange, turnsUsed } from "../../rules/commands/turns";
import { requireCharacter } from "../../rules/engine/guards";
import type { RuleDefinition } from "../../rules/engine/hooks";
import { refuse } from "../../rules/engine/refusal";
import { type HandlersFor, RuleKey } from "../../rules/engine/rule-key";
import type { ActorCommand, RoundCommand } from "../../rules/model/command";
import type { Fight } from "../../rules/model/fight";
import type { CommandContext, CommandResult, Table } from "../../rules/model/table";
import type { WaitingItem } from "../../rules/model/waiting";
import { isDecided, turnsAllowed, turnsLeft, yetToAct } from "../../rules/scenes/turns";

export interface PopcornCommands {
  /** `after` is who was up when the sender pressed, so that two presses at once do not pass play twice. */
  pick: ActorCommand & RoundCommand & { after?: string };
}

export const POPCORN = new RuleKey<PopcornCommands>("popcorn");

/** The UUID of whoever is picked in this round; empty until someone is. */
export function pickedIn({ picked, round }: Fight): string {
  return picked.round === round ? picked.who : "";
}

function pick({ id, table, sender }: CommandContext, command: PopcornCommands["pick"]): CommandResult {
  const next = requireCharacter(table, command.actor);
  const fight = requireRound(table.fightOf(next.uuid), command);
  const picker = table.character(pickedIn(fight));
  if (command.after !== undefined && command.after !== pickedIn(fight)) refuse("alreadyDone");
  if (!sender.isGM && !(picker && sender.owns(picker.uuid))) refuse("notYourPick");
  if (turnsAllowed(next, table) === 0) refuse("isOut", { name: next.name });

  const waiting = yetToAct(fight, table).filter(({ uuid }) => uuid !== pickedIn(fight));
  if (waiting.length > 0 && !waiting.some(({ uuid }) => uuid === next.uuid)) refuse("turnUsed", { name: next.name });
  const round = waiting.length > 0 ? fight.round : fight.round + 1;
  const finished = picker ? turnsUsed(fight, picker.uuid, id, turnsLeft(fight, picker, table)) : [];
  return { effects: [...finished, turnOrderChange(id, fight, { round, picked: { who: next.uuid, round } })] };
}

function pickDue(fight: Fight, table: Table): WaitingItem[] {
  const picked = table.character(pickedIn(fight));
  if (isDecided(fight, table) || (picked && turnsLeft(fight, picked, table) > 0)) return [];
  return [{ kind: "pick", card: "", who: picked ? refTo(picked) : null, forGM: !picked }];
}

/** The pick moves the round on, so nobody has to press Next round. */
function withPicks(items: WaitingItem[], table: Table): WaitingItem[] {
  return [
    ...items.filter(({ kind }) => kind !== "nextRound"),
    ...table.fights().flatMap((fight) => pickDue(fight, table)),
  ];
}

export const popcorn: RuleDefinition = {
  id: POPCORN.id,
  theme: "manual",
  ownSetting: true,
  replaces: "turnOrder",
  rule: {
    inForecast: true,
    inPrint: true,
    upNow: (fight, table) => yetToAct(fight, table).filter(({ uuid }) => uuid === pickedIn(fight)),
    waiting: withPicks,
    commands: { pick } satisfies HandlersFor<PopcornCommands>,
  },
};
