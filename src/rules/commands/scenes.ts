import { refTo } from "../characters/character";
import { newCard } from "../engine/cards";
import { requireGM, requireOwned } from "../engine/guards";
import { oneOf } from "../engine/input";
import { refuse } from "../engine/refusal";
import type { Commands } from "../model/command";
import { MOVE_WARNINGS } from "../model/scene";
import type { CommandContext, CommandResult } from "../model/table";

/** Posts the card that announces a scene's place, features and zones. */
export function brief(context: CommandContext, command: Commands["brief"]): CommandResult {
  requireGM(context.sender);
  const { place, fighting, features, zones } = command;
  if (features.length === 0) refuse("noFeatures");
  return { card: { ...newCard(context), type: "briefing", place, fighting, features, zones } };
}

export function warnOfMove(context: CommandContext, command: Commands["warnOfMove"]): CommandResult {
  const who = refTo(requireOwned(context, command.actor));
  const { from, to, warning } = command;
  return { card: { ...newCard(context), type: "move", who, from, to, warning: oneOf(warning, MOVE_WARNINGS) } };
}
