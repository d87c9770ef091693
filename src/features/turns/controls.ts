import { actorAt } from "../../platform/foundry/documents";
import { send } from "../../platform/referee";
import { table } from "../../platform/world/table";
import { usualAttackSkill } from "../../rules/rolls/harm";
import type { Control, Handlers } from "../../ui/apps/control-types";
import { oneAtATime } from "../../ui/apps/controls";
import { pressBlockButton } from "../../ui/blocks/presses";
import { startRoll } from "../../ui/roll-panel";
import { rollPressure } from "../pressure/roll";
import { openMoveForm } from "./move-form";

function turnOf({ data }: Control): { actor: string; round: number } {
  return { actor: data.actor ?? "", round: Number(data.round) };
}

async function move({ data }: Control): Promise<void> {
  const token: unknown = fromUuidSync(data.token ?? "");
  if (token instanceof TokenDocument && token.parent) await openMoveForm(token, token.parent);
}

export const TURN_CONTROLS: Handlers = oneAtATime({
  attack: ({ data: { actor = "" } }) => {
    const attacker = table.character(actor);
    return startRoll(actorAt(actor), attacker ? usualAttackSkill(attacker) : "", false, { action: "attack" });
  },
  pressure: ({ data }) => rollPressure(data.actor ?? ""),
  guard: ({ data }) => send({ type: "fullDefense", actor: data.actor ?? "" }),
  endTurn: (control) => send({ type: "endTurn", ...turnOf(control) }),
  unmark: (control) => send({ type: "unmarkTurn", ...turnOf(control) }),
  move,
  house: (control) => pressBlockButton(control),
  nextRound: ({ data }) => game.combats.get(data.combat ?? "")?.nextRound(),
  endFight: ({ data }) => game.combats.get(data.combat ?? "")?.endCombat(),
});
