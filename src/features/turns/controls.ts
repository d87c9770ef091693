import { actorAt } from "../../platform/foundry/documents";
import { send } from "../../platform/referee";
import { table } from "../../platform/world/table";
import { possibleTargets } from "../../platform/world/targets";
import { usualAttackSkill } from "../../rules/rolls/harm";
import { rankedTargets } from "../../rules/scenes/mook-attacks";
import { isEnemy } from "../../rules/scenes/turns";
import type { Control, Handlers } from "../../ui/apps/control-types";
import { oneAtATime } from "../../ui/apps/controls";
import { pressBlockButton } from "../../ui/blocks/presses";
import { startRoll } from "../../ui/roll-panel";
import { targetedByUser } from "../../ui/roll-panel/plan";
import { rollPressure } from "../pressure/roll";
import { openMoveForm } from "./move-form";
import { nextRoundAfterAsking } from "./next-round";

function turnOf({ data }: Control): { actor: string; round: number } {
  return { actor: data.actor ?? "", round: Number(data.round) };
}

async function move({ data }: Control): Promise<void> {
  const token: unknown = fromUuidSync(data.token ?? "");
  if (token instanceof TokenDocument && token.parent) await openMoveForm(token, token.parent);
}

/** A hero who has targeted nobody is offered the likeliest enemy in the fight. */
function startAttack(uuid: string): Promise<void> {
  const attacker = table.character(uuid);
  const members = table.fightOf(uuid)?.members ?? [];
  const enemies = possibleTargets().filter((target) => isEnemy(target) && members.includes(target.uuid));
  const [likeliest] = attacker && !isEnemy(attacker) ? rankedTargets(attacker, enemies, table) : [];
  const targets = likeliest && targetedByUser(uuid).length === 0 ? { targets: [likeliest.uuid] } : {};
  return startRoll(actorAt(uuid), attacker ? usualAttackSkill(attacker) : "", false, { action: "attack", ...targets });
}

export const TURN_CONTROLS: Handlers = oneAtATime({
  attack: ({ data }) => startAttack(data.actor ?? ""),
  pressure: ({ data }) => rollPressure(data.actor ?? ""),
  guard: ({ data }) => send({ type: "fullDefense", actor: data.actor ?? "" }),
  endTurn: (control) => send({ type: "endTurn", ...turnOf(control) }),
  unmark: (control) => send({ type: "unmarkTurn", ...turnOf(control) }),
  move,
  house: (control) => pressBlockButton(control),
  nextRound({ data }) {
    const combat = game.combats.get(data.combat ?? "");
    return combat && nextRoundAfterAsking(combat);
  },
  passTurn: ({ data }) => send({ type: "cutShort", fight: data.combat ?? "", round: Number(data.round), cut: true }),
  endFight: ({ data }) => game.combats.get(data.combat ?? "")?.endCombat(),
});
