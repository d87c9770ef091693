import { localize } from "../../platform/foundry/localize";
import { warn } from "../../platform/foundry/notifications";
import { unansweredForUser } from "../../platform/world/why-refused";
import { confirm } from "../../ui/apps/dialogs";
import { listedBriefly, waitingText } from "../../ui/format/waiting";

/** For the GM's buttons. It says what is still open first; a macro's `nextRound` does not ask. */
export async function nextRoundAfterAsking(combat: Combat): Promise<void> {
  const { round } = combat;
  const open = unansweredForUser().map(waitingText);
  const title = localize("Turns.nextRound");
  const lines = [localize("Turns.stillOpen"), ...listedBriefly(open)];
  if (open.length > 0 && !(await confirm({ title, lines, yes: title }))) return;
  if (combat.round === round) await combat.nextRound();
  else warn(localize("Refusal.roundOver"));
}
