import { isInView } from "../../../platform/fights";
import { table } from "../../../platform/table";
import { say } from "../../../platform/words";
import type { Character } from "../../../rules/character";
import { byMerit, orderOf, type Place, undeclared } from "../../../rules/house/rules/approach-order";
import { APPROACHES, approachRating, declaredApproach } from "../../../rules/house/rules/dice-pool";
import { type Fight, turnsLeft } from "../../../rules/turns";
import { listOf } from "../../../ui/labels";
import { type Block, type Button, type HouseFace, offered } from "../face";

export { approachOrder as rule } from "../../../rules/house/rules/approach-order";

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
  const approach = say(`Trait.${place.approach}`);
  const rolledOff = place.rollOff.length > 0 && order.some((other) => other !== place && byMerit(place, other) === 0);
  return rolledOff ? say("House.approachOrder.rolledOff", { approach, dice: place.rollOff.join(", ") }) : approach;
}

function declaring({ round }: Fight, character: Character): Button[] {
  const buttons = APPROACHES.map((approach) => ({
    act: "declare",
    details: { actor: character.uuid, round, approach },
    label: say("House.dicePool.rated", {
      approach: say(`Trait.${approach}`),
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
      heading: say("House.approachOrder.declare"),
      note:
        names.length > 0
          ? say("House.approachOrder.awaited", { names: listOf(names) })
          : say("House.approachOrder.awaitingGM"),
      buttons: offered(RULE, { ...forEnemies, label: say("House.approachOrder.forEnemies") }),
    },
    ...own.filter(({ buttons }) => buttons.length > 0),
  ];
}

export const face: HouseFace = {
  rewords: ["Turns.yetToAct", "Turns.noInitiative", "Turns.endTurnHint"],

  row({ fight, character }) {
    const order = orderInView(fight);
    const place = order.find((each) => each.character.uuid === character.uuid);
    if (!place) return [{ buttons: declaring(fight, character) }].filter(({ buttons }) => buttons.length > 0);
    const values = { place: order.indexOf(place) + 1, approach: approachOf(place, order) };
    const change = {
      act: "withdraw",
      details: { actor: character.uuid, round: fight.round },
      label: say("House.approachOrder.change"),
    };
    return [
      {
        text: undeclared(fight, table).length > 0 ? values.approach : say("House.approachOrder.place", values),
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
      .map((place) => ({ label: say(`Trait.${place.approach}`), text: place.character.name }));
    return facts.length > 0 ? [{ heading: say("House.approachOrder.order"), facts }] : [];
  },

  choices({ roller, action, answer }) {
    const approach = answer || action === "defend" ? undefined : declaredApproach(roller, table);
    return approach ? [{ note: say("House.approachOrder.declared", { approach: say(`Trait.${approach}`) }) }] : [];
  },
};
