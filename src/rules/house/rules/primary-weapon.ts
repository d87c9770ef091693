// A hero's named weapon, which starts each fight with a Setup.
import { type RollCard, succeeded } from "../../cards/roll";
import type { Character } from "../../character";
import { hold } from "../../holdings";
import { oneOf, refuse } from "../../refusal";
import { type Request, requireCharacter, requireGM, requireOwned, type Table, type Verdict } from "../../table";
import type { Footing } from "../../throws";
import type { Fight } from "../../turns";
import { HAND, type Hand, handOf, primaryOf, THROWN, weaponInHand, withThrowingReach } from "../arms";
import type { HouseCommand, RuleMaker, Situation } from "../points";
import { Slot } from "../slots";

export const CHANGES = ["primary", "single", "pair"] as const;

/** On a Setup, what it changes to. */
const CHANGE = new Slot<(typeof CHANGES)[number]>("weaponChange");
/** The fights that a hero has entered, with the weapon or without it. */
const ENTERED = new Slot<string>("entered");
const SETUP_SUFFIX = ":primaryWeapon";
/** A Setup lapses a round after its own, so this one lasts as long as its fight. */
const LAST_ROUND = 9999;

export function isWeaponSetup(id: unknown): boolean {
  return typeof id === "string" && id.endsWith(SETUP_SUFFIX);
}

function fightJustEntered(hero: Character, table: Table): Fight | undefined {
  const fight = primaryOf(hero) ? table.fightOf(hero.uuid) : undefined;
  return ENTERED.notes(hero.notes).some(({ value }) => value === fight?.id) ? undefined : fight;
}

function enter({ table, sender }: Request, command: HouseCommand): Verdict {
  requireGM(sender);
  const hero = requireCharacter(table, String(command.actor));
  const { id } = fightJustEntered(hero, table) ?? refuse("alreadyDone");
  const weapon = handOf(hero, table.scene) === "primary" ? primaryOf(hero) : null;
  const setup = { id: id + SETUP_SUFFIX, kind: "setup", scene: table.scene, fight: id, round: LAST_ROUND } as const;
  return {
    effects: [
      ENTERED.noteOn(hero.uuid, `${id}:entered`, id),
      ...(weapon ? [hold(hero.uuid, { ...setup, name: weapon.name })] : []),
    ],
  };
}

function putDown(request: Request, command: HouseCommand): Verdict {
  const { id, table } = request;
  const hero = requireOwned(request, String(command.actor));
  if (!weaponInHand(hero, table.scene)) refuse("unarmed", { name: hero.name });
  return { effects: [HAND.noteOn(hero.uuid, id, "empty", table.scene)] };
}

/** Free outside a fight. In one it takes a Setup, unless the GM hands it back. */
function takeUp(request: Request, command: HouseCommand): Verdict {
  const { id, table, sender } = request;
  const hero = requireOwned(request, String(command.actor));
  if (!primaryOf(hero)) refuse("noPrimaryWeapon", { name: hero.name });
  if (handOf(hero, table.scene) === "primary") refuse("alreadyDone");
  if (table.fightOf(hero.uuid) && !sender.isGM) refuse("changeIsASetup");
  return { effects: [HAND.noteOn(hero.uuid, id, "primary", table.scene)] };
}

function withWeaponChoices(footing: Footing, { table, roller, action, choices }: Situation): Footing {
  const { name } = roller;
  if (action === "attack" && choices.throwWeapon)
    return THROWN.on(footing, (weaponInHand(roller, table.scene) ?? refuse("unarmed", { name })).name);
  if (action !== "setup" || !choices.changeWeapon) return footing;
  const change = oneOf(choices.changeWeapon, CHANGES);
  if (roller.kind !== "hero" || (change === "primary" && !primaryOf(roller))) refuse("noPrimaryWeapon", { name });
  return CHANGE.on(footing, change);
}

/** What the roll leaves in its hero's hand, if it changes that. Any other weapon takes the Setup's name. */
export function handAfter(card: RollCard): Hand | undefined {
  if (THROWN.in(card.roll) !== undefined) return "empty";
  const change = CHANGE.in(card.roll);
  if (!change || !succeeded(card)) return undefined;
  return change === "primary" ? change : { name: card.setup?.name ?? "", pair: change === "pair" };
}

export const primaryWeapon: RuleMaker = () => ({
  character: (character, scene) =>
    handOf(character, scene) === "primary"
      ? character
      : { ...character, holdings: character.holdings.filter(({ id }) => !isWeaponSetup(id)) },

  footing(footing, situation) {
    const { action, answer } = situation;
    if (answer) return footing;
    if (action !== "attack" && action !== "defend" && footing.bonuses.some(({ id }) => isWeaponSetup(id)))
      refuse("weaponSetupMisused");
    return withWeaponChoices(footing, situation);
  },

  // Not in `footing`, since a card works out an answer's footing just to draw its buttons.
  check({ table }, command) {
    const card = command.type === "defend" && isWeaponSetup(command.setup) ? table.card(command.card) : undefined;
    if (card?.type === "roll" && card.action === "contest") refuse("weaponSetupMisused");
  },

  aim: (answer, aiming) => (THROWN.in(aiming.footing) === undefined ? answer : withThrowingReach(answer, aiming)),

  effects(card) {
    const hand = handAfter(card);
    return hand ? [HAND.noteOn(card.who.uuid, `${card.id}:hand`, hand, card.scene)] : [];
  },

  due: (table) =>
    table
      .party()
      .flatMap((hero) =>
        fightJustEntered(hero, table) ? { rule: "primaryWeapon", act: "enter", actor: hero.uuid } : [],
      ),
  commands: { enter, putDown, takeUp },
});
