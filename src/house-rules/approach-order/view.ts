import { localize } from "../../platform/foundry/localize";
import { isInView } from "../../platform/world/fights";
import { table } from "../../platform/world/table";
import type { Character } from "../../rules/model/character";
import type { Fight } from "../../rules/model/fight";
import { turnsLeft } from "../../rules/scenes/turns";
import type { Block, Button } from "../../ui/blocks/block";
import { offered } from "../../ui/blocks/presses";
import type { HouseRuleView } from "../../ui/blocks/view";
import { listOf } from "../../ui/format/labels";
import { APPROACHES, approachRating, declaredApproach } from "../dice-pool/rule";
import { byMerit, orderOf, type Place, undeclared } from "./rule";

const RULE = "approachOrder";

function isSeen({ id }: Fight, { uuid }: Character): boolean {
  const combat = game.combats.get(id);
  return combat !== undefined && isInView(combat, uuid);
}

/** Places are counted among those in view, so that no gap gives away a hidden token. */
function orderInView(fight: Fight): Place[] {
  return orderOf(fight, table).filter(({ character }) => isSeen(fight, character));
}

function approachOf(place: Place, order: readonly Place[]): string {
  const approach = localize(`Trait.${place.approach}`);
  const rolledOff = place.rollOff.length > 0 && order.some((other) => other !== place && byMerit(place, other) === 0);
  return rolledOff ? localize("House.approachOrder.rolledOff", { approach, dice: place.rollOff.join(", ") }) : approach;
}

function declaring({ round }: Fight, character: Character): Button[] {
  const buttons = APPROACHES.map((approach) => ({
    act: "declare",
    details: { actor: character.uuid, round, approach },
    label: localize("House.dicePool.rated", {
      approach: localize(`Trait.${approach}`),
      rating: approachRating(character, approach),
    }),
  }));
  return offered(RULE, ...buttons);
}

function awaited(fight: Fight, waiting: readonly Character[]): Block[] {
  const names = waiting.filter((character) => isSeen(fight, character)).map(({ name }) => name);
  const forEnemies = { act: "declareForEnemies", details: { fight: fight.id, round: fight.round }, primary: true };
  const own = (game.user.isGM ? [] : waiting).map((character) => ({
    heading: character.name,
    buttons: declaring(fight, character),
  }));
  return [
    {
      heading: localize("House.approachOrder.declare"),
      note:
        names.length > 0
          ? localize("House.approachOrder.awaited", { names: listOf(names) })
          : localize("House.approachOrder.awaitingGM"),
      buttons: offered(RULE, { ...forEnemies, label: localize("House.approachOrder.forEnemies") }),
    },
    ...own.filter(({ buttons }) => buttons.length > 0),
  ];
}

export const view: HouseRuleView = {
  rewords: ["Turns.yetToAct", "Turns.noInitiative", "Turns.endTurnHint"],

  row({ fight, character }) {
    const order = orderInView(fight);
    const place = order.find((each) => each.character.uuid === character.uuid);
    if (!place) return [{ buttons: declaring(fight, character) }].filter(({ buttons }) => buttons.length > 0);
    const values = { place: order.indexOf(place) + 1, approach: approachOf(place, order) };
    const change = {
      act: "withdraw",
      details: { actor: character.uuid, round: fight.round },
      label: localize("House.approachOrder.change"),
    };
    return [
      {
        text: undeclared(fight, table).length > 0 ? values.approach : localize("House.approachOrder.place", values),
        buttons: offered(RULE, change),
      },
    ];
  },

  strip() {
    const fight = table.fight(game.combat?.id ?? "");
    if (!fight) return [];
    const waiting = undeclared(fight, table);
    const order = orderInView(fight);
    if (waiting.length > 0) return awaited(fight, waiting);
    const facts = order
      .filter(({ character }) => turnsLeft(fight, character, table) > 0)
      .map((place) => ({ label: localize(`Trait.${place.approach}`), text: place.character.name }));
    return facts.length > 0 ? [{ heading: localize("House.approachOrder.order"), facts }] : [];
  },

  choices({ roller, action, response }) {
    const approach = response || action === "defend" ? undefined : declaredApproach(roller, table);
    return approach
      ? [{ note: localize("House.approachOrder.declared", { approach: localize(`Trait.${approach}`) }) }]
      : [];
  },
};
