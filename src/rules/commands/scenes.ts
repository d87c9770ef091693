import { newCard } from "../cards/base";
import type { BriefingCard, MoveCard } from "../cards/prompts";
import { whoIs } from "../character";
import { oneOf, refuse } from "../refusal";
import { type Request, requireGM, requireOwned, type Verdict } from "../table";
import { MOVE_WARNINGS } from "../zones";

export function brief(
  request: Request,
  command: Pick<BriefingCard, "place" | "fighting" | "features" | "zones">,
): Verdict {
  requireGM(request.sender);
  const { place, fighting, features, zones } = command;
  if (features.length === 0) refuse("noFeatures");
  return { card: { ...newCard(request), type: "briefing", place, fighting, features, zones } };
}

export function warnOfMove(
  request: Request,
  command: Pick<MoveCard, "from" | "to" | "warning"> & { actor: string },
): Verdict {
  const who = whoIs(requireOwned(request, command.actor));
  const { from, to, warning } = command;
  return { card: { ...newCard(request), type: "move", who, from, to, warning: oneOf(warning, MOVE_WARNINGS) } };
}
