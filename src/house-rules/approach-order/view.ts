import { localize } from "../../platform/foundry/localize";
import { isInView } from "../../platform/world/fights";
import { table } from "../../platform/world/table";
import { remembered } from "../../rules/engine/remembered";
import type { Character } from "../../rules/model/character";
import type { Fight } from "../../rules/model/fight";
import { turnsLeft } from "../../rules/scenes/turns";
import type { Block, Button } from "../../ui/blocks/block";
import { offered } from "../../ui/blocks/presses";
import type { HouseRuleView } from "../../ui/blocks/view";
import { listOf } from "../../ui/format/labels";
import { APPROACHES, declaredApproach } from "../dice-pool/rule";
import { ratedApproachLabel } from "../dice-pool/view";
import { APPROACH_ORDER, byRatings, type OrderEntry, orderOf, undeclared } from "./rule";

function isSeen({ id }: Fight, { uuid }: Character): boolean {
  const combat = game.combats.get(id);
  return combat !== undefined && isInView(combat, uuid);
}

/** Positions are numbered among visible characters, because a gap would reveal a hidden token. */
function orderInView(fight: Fight): OrderEntry[] {
  return remembered(table, fight, "orderInView", () =>
    orderOf(fight, table).filter(({ character }) => isSeen(fight, character)),
  );
}

function approachLabel(entry: OrderEntry, order: readonly OrderEntry[]): string {
  const approach = localize(`Trait.${entry.approach}`);
  // The order is sorted, so anyone who is tied is a neighbor.
  const place = order.indexOf(entry);
  const isTied = [order[place - 1], order[place + 1]].some((other) => other && byRatings(entry, other) === 0);
  if (!isTied || entry.rollOff.length === 0) return approach;
  return localize("House.approachOrder.rolledOff", { approach, dice: entry.rollOff.join(", ") });
}

function declareButtons({ round }: Fight, character: Character): Button[] {
  const buttons = APPROACHES.map((approach) => ({
    ...APPROACH_ORDER.press("declare", { actor: character.uuid, round, approach }),
    label: ratedApproachLabel(character, approach),
  }));
  return offered(APPROACH_ORDER, ...buttons);
}

function awaitedBlock(fight: Fight, waiting: readonly Character[]): Block {
  const names = waiting.filter((character) => isSeen(fight, character)).map(({ name }) => name);
  return {
    heading: localize("House.approachOrder.declare"),
    note:
      names.length > 0
        ? localize("House.approachOrder.awaited", { names: listOf(names) })
        : localize("House.approachOrder.awaitingGM"),
  };
}

function declareForEnemiesButtons({ id, round }: Fight): Button[] {
  const press = APPROACH_ORDER.press("declareForEnemies", { fight: id, round });
  return offered(APPROACH_ORDER, { ...press, label: localize("House.approachOrder.forEnemies"), primary: true });
}

export const view: HouseRuleView = {
  rewords: ["Turns.yetToAct", "Turns.noInitiative", "Turns.endTurnHint"],

  row({ fight, character }) {
    const order = orderInView(fight);
    const entry = order.find((each) => each.character.uuid === character.uuid);
    if (!entry) {
      const buttons = declareButtons(fight, character);
      return buttons.length > 0 ? [{ buttons }] : [];
    }
    const approach = approachLabel(entry, order);
    const isOrderSet = undeclared(fight, table).length === 0;
    const text = isOrderSet
      ? localize("House.approachOrder.place", { place: order.indexOf(entry) + 1, approach })
      : approach;
    const buttons = offered(APPROACH_ORDER, {
      ...APPROACH_ORDER.press("withdraw", { actor: character.uuid, round: fight.round }),
      label: localize("House.approachOrder.change"),
    });
    return [{ text, buttons }];
  },

  waiting({ item: { kind, who } }) {
    if (kind === "declareForEnemies") return [{ buttons: table.fights().flatMap(declareForEnemiesButtons) }];
    const hero = kind === "declare" && who ? table.character(who.uuid) : undefined;
    const fight = hero && table.fightOf(hero.uuid);
    return fight ? [{ buttons: declareButtons(fight, hero) }] : [];
  },

  strip() {
    const fight = table.fight(game.combat?.id ?? "");
    if (!fight) return [];
    const waiting = undeclared(fight, table);
    if (waiting.length > 0) return [awaitedBlock(fight, waiting)];
    const facts = orderInView(fight)
      .filter(({ character }) => turnsLeft(fight, character, table) > 0)
      .map(({ approach, character }) => ({ label: localize(`Trait.${approach}`), text: character.name }));
    return facts.length > 0 ? [{ heading: localize("House.approachOrder.order"), facts }] : [];
  },

  choices({ roller, action, response }) {
    const approach = declaredApproach(roller, table);
    if (!approach || response || action === "defend") return [];
    return [{ note: localize("House.approachOrder.declared", { approach: localize(`Trait.${approach}`) }) }];
  },
};
