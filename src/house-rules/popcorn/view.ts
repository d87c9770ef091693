import { rollPressuresDue } from "../../features/turns/combat";
import { localize } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import { isInView } from "../../platform/world/fights";
import { table } from "../../platform/world/table";
import type { Character } from "../../rules/model/character";
import type { Fight } from "../../rules/model/fight";
import { membersOf, yetToAct } from "../../rules/scenes/turns";
import type { Button } from "../../ui/blocks/block";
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

function pickButtons(fight: Fight, { uuid }: Character, label: string): Button[] {
  const press = POPCORN.press("pick", { actor: uuid, round: fight.round, after: pickedIn(fight) });
  return offered(POPCORN, { ...press, label, primary: true });
}

export const view: HouseRuleView = {
  round: (fight) => ({ turn: whoseTurn(fight), waiting: yetToAct(fight, table), hint: localize("Turns.popcornHint") }),

  rowButtons: ({ fight, character }) => pickButtons(fight, character, localize("Turns.pick")),

  waiting({ item: { kind, who } }) {
    const fight = who ? table.fightOf(who.uuid) : table.fight(game.combat?.id ?? "");
    const combat = game.combats.get(fight?.id ?? "");
    if (kind !== "pick" || !fight || !combat) return [];
    const seen = membersOf(fight, table).filter(({ uuid }) => isInView(combat, uuid));
    return [{ buttons: seen.flatMap((member) => pickButtons(fight, member, member.name)) }];
  },

  controls: { pick },
};
