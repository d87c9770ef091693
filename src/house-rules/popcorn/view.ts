import { rollPressuresDue } from "../../features/turns/combat";
import { localize } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import { isInView } from "../../platform/world/fights";
import { table } from "../../platform/world/table";
import type { Fight } from "../../rules/model/fight";
import { yetToAct } from "../../rules/scenes/turns";
import { offered } from "../../ui/blocks/presses";
import type { HouseRuleView } from "../../ui/blocks/view";
import { pickedIn, POPCORN, type PopcornCommands } from "./rule";

function whoseTurn(fight: Fight): string {
  const picked = table.character(pickedIn(fight));
  if (!picked) return localize("Turns.gmPicks");
  const combat = game.combats.get(fight.id);
  const isVisible = combat !== undefined && isInView(combat, picked.uuid);
  return isVisible ? localize("Turns.picked", { name: picked.name }) : localize("Turns.phase.enemies");
}

/** If it is a pressure's turn, rolls its attack first, so that the GM cannot skip it by accident. */
async function pick(details: PopcornCommands["pick"]): Promise<void> {
  const fight = table.fightOf(details.after ?? "");
  if (fight && game.user.isGM) await rollPressuresDue(fight, details.after);
  await send(POPCORN.command("pick", details));
}

export const view: HouseRuleView = {
  round: (fight) => ({ turn: whoseTurn(fight), waiting: yetToAct(fight, table), hint: localize("Turns.popcornHint") }),

  rowButtons({ fight, character }) {
    const press = POPCORN.press("pick", { actor: character.uuid, round: fight.round, after: pickedIn(fight) });
    return offered(POPCORN, { ...press, label: localize("Turns.pick"), primary: true });
  },

  controls: { pick },
};
