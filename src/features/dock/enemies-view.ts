// Each enemy with its pools and actions left, on the enemies' turn.
import { localize } from "../../platform/foundry/localize";
import { table } from "../../platform/world/table";
import { tokenOf } from "../../platform/world/zones";
import type { Character } from "../../rules/model/character";
import type { Fight } from "../../rules/model/fight";
import { heroesToAttack, reachBetween, type PlannedAttack } from "../../rules/scenes/mook-attacks";
import { turnsAllowed, turnsLeft } from "../../rules/scenes/turns";
import type { SelectOption } from "../../ui/apps/control-types";
import { motivesOf, type Motives } from "../../ui/format/motives";
import { isHiddenIn } from "../turns/combat";
import { roundView, turnState, zoneView, type ZoneView } from "../turns/views";
import { attackKey, chosenAttacker, enemiesOf, enemiesUp, plannedAttacks, reachLabel } from "./enemy-turn";
import { metersOf, type MeterView } from "./meters";
import { dockCombat, dockFight, isUp } from "./state";

/** More would hide the map. The rest come into view as these act. */
const MOST_SHOWN = 8;

interface EnemyView extends Pick<Character, "uuid" | "name" | "img"> {
  meters: MeterView[];
  state: string;
  hidden: boolean;
  /** What a click does. */
  click: string | false;
  chosen: boolean;
  aims: { key: string; label: string; targets: SelectOption[] }[];
}

interface EnemiesView {
  enemies: EnemyView[];
  more: string | false;
  hint: string;
  objective: string;
  /** Of the enemy that has been clicked. */
  motives: Motives | null;
  chosen: (ZoneView & { actor: string; round: number }) | undefined;
}

function aimView(fight: Fight, attack: PlannedAttack): EnemyView["aims"][number] {
  const { attacker, target, action } = attack;
  const heroes = heroesToAttack(fight, table).map((hero) => ({
    value: hero.uuid,
    label: reachLabel(hero.name, reachBetween(attacker, hero, table)),
    selected: hero.uuid === target?.uuid,
  }));
  return {
    key: attackKey(fight, attack),
    label: localize("Dock.targetOf", { name: attacker.name, number: action + 1 }),
    targets: [...heroes, { value: "", label: localize("Panel.nobody"), selected: !target }],
  };
}

export function enemiesView(): EnemiesView | null {
  const fight = dockFight();
  const up = enemiesUp();
  if (!fight || up.length === 0) return null;
  const all = enemiesOf(fight);
  const shown = all.length <= MOST_SHOWN ? all : up.slice(0, MOST_SHOWN);
  const attacks = plannedAttacks(fight, up.slice(0, MOST_SHOWN));
  const chosen = chosenAttacker();
  const enemies = shown.map((enemy) => ({
    uuid: enemy.uuid,
    name: enemy.name,
    img: enemy.img,
    meters: metersOf(enemy),
    state: turnState(turnsAllowed(enemy, table), turnsLeft(fight, enemy, table)),
    hidden: isHiddenIn(fight, enemy.uuid),
    click: isUp(enemy.uuid) && (enemy.pressure === null ? "pickAttacker" : "pressure"),
    chosen: enemy.uuid === chosen?.uuid,
    aims: attacks.filter(({ attacker }) => attacker.uuid === enemy.uuid).map((attack) => aimView(fight, attack)),
  }));

  return {
    enemies,
    more: up.length > MOST_SHOWN && localize("Dock.more", { count: up.length - MOST_SHOWN }),
    hint: localize(chosen ? "Dock.pickTarget" : "Dock.pickAttacker", { name: chosen?.name ?? "" }),
    objective: roundView(dockCombat())?.objective ?? "",
    motives: chosen ? motivesOf(chosen.uuid) : null,
    chosen: chosen && {
      actor: chosen.uuid,
      round: fight.round,
      ...zoneView(tokenOf(chosen.uuid, game.scenes.current), true),
    },
  };
}
