// A hero's named weapon, which starts each fight with a Setup.
import { addCondition } from "../../rules/characters/conditions";
import { requireCharacter, requireGM, requireOwned } from "../../rules/engine/guards";
import type { RollContext, RuleDefinition } from "../../rules/engine/hooks";
import { oneOf } from "../../rules/engine/input";
import { refuse } from "../../rules/engine/refusal";
import { RuleStateKey } from "../../rules/engine/rule-state";
import type { RollCard } from "../../rules/model/card";
import type { Character } from "../../rules/model/character";
import type { HouseCommand } from "../../rules/model/command";
import type { Fight } from "../../rules/model/fight";
import type { RollModifiers } from "../../rules/model/roll";
import type { CommandContext, CommandResult, Table } from "../../rules/model/table";
import { succeeded } from "../../rules/rolls/roll-card";
import { HAND, type Hand, handOf, primaryOf, weaponInHand } from "./hand";
import { PRIMARY_WEAPON } from "./key";
import { THROWN, withThrowingReach } from "./throwing";

export const CHANGES = ["primary", "single", "pair"] as const;

/** On a Setup, what it changes to. */
const CHANGE = new RuleStateKey<(typeof CHANGES)[number]>("weaponChange");
/** The fights that a hero has entered, with the weapon or without it. */
const ENTERED = new RuleStateKey<string>("entered");
const SETUP_SUFFIX = ":primaryWeapon";
/** A Setup lapses a round after its own, so this one lasts as long as its fight. */
const LAST_ROUND = 9999;

export function isWeaponSetup(id: unknown): boolean {
  return typeof id === "string" && id.endsWith(SETUP_SUFFIX);
}

function fightJustEntered(hero: Character, table: Table): Fight | undefined {
  const fight = primaryOf(hero) ? table.fightOf(hero.uuid) : undefined;
  return ENTERED.records(hero.notes).some(({ value }) => value === fight?.id) ? undefined : fight;
}

function enter({ table, sender }: CommandContext, command: HouseCommand): CommandResult {
  requireGM(sender);
  const hero = requireCharacter(table, String(command.actor));
  const { id } = fightJustEntered(hero, table) ?? refuse("alreadyDone");
  const weapon = handOf(hero, table.scene) === "primary" ? primaryOf(hero) : null;
  const setup = { id: id + SETUP_SUFFIX, kind: "setup", scene: table.scene, fight: id, round: LAST_ROUND } as const;
  return {
    effects: [
      ENTERED.recordOn(hero.uuid, `${id}:entered`, id),
      ...(weapon ? [addCondition(hero.uuid, { ...setup, name: weapon.name })] : []),
    ],
  };
}

function putDown(context: CommandContext, command: HouseCommand): CommandResult {
  const { id, table } = context;
  const hero = requireOwned(context, String(command.actor));
  if (!weaponInHand(hero, table.scene)) refuse("unarmed", { name: hero.name });
  return { effects: [HAND.recordOn(hero.uuid, id, "empty", table.scene)] };
}

/** Free outside a fight. In one it takes a Setup, unless the GM hands it back. */
function takeUp(context: CommandContext, command: HouseCommand): CommandResult {
  const { id, table, sender } = context;
  const hero = requireOwned(context, String(command.actor));
  if (!primaryOf(hero)) refuse("noPrimaryWeapon", { name: hero.name });
  if (handOf(hero, table.scene) === "primary") refuse("alreadyDone");
  if (table.fightOf(hero.uuid) && !sender.isGM) refuse("changeIsASetup");
  return { effects: [HAND.recordOn(hero.uuid, id, "primary", table.scene)] };
}

function withWeaponChoices(modifiers: RollModifiers, { table, roller, action, choices }: RollContext): RollModifiers {
  const { name } = roller;
  if (action === "attack" && choices.throwWeapon)
    return THROWN.with(modifiers, (weaponInHand(roller, table.scene) ?? refuse("unarmed", { name })).name);
  if (action !== "setup" || !choices.changeWeapon) return modifiers;
  const change = oneOf(choices.changeWeapon, CHANGES);
  if (roller.kind !== "hero" || (change === "primary" && !primaryOf(roller))) refuse("noPrimaryWeapon", { name });
  return CHANGE.with(modifiers, change);
}

/** What the roll leaves in its hero's hand, if it changes that. Any other weapon takes the Setup's name. */
export function handAfter(card: RollCard): Hand | undefined {
  if (THROWN.get(card.roll) !== undefined) return "empty";
  const change = CHANGE.get(card.roll);
  if (!change || !succeeded(card)) return undefined;
  return change === "primary" ? change : { name: card.setup?.name ?? "", pair: change === "pair" };
}

export const primaryWeapon: RuleDefinition = {
  id: PRIMARY_WEAPON.id,
  theme: "arms",
  rule: {
    character: (character, scene) =>
      handOf(character, scene) === "primary"
        ? character
        : { ...character, holdings: character.holdings.filter(({ id }) => !isWeaponSetup(id)) },

    modifiers(modifiers, situation) {
      const { action, response } = situation;
      if (response) return modifiers;
      if (action !== "attack" && action !== "defend" && modifiers.bonuses.some(({ id }) => isWeaponSetup(id)))
        refuse("weaponSetupMisused");
      return withWeaponChoices(modifiers, situation);
    },

    // Not in `modifiers`, since a card works out an answer's modifiers just to draw its buttons.
    check({ table }, command) {
      const card = command.type === "defend" && isWeaponSetup(command.setup) ? table.card(command.card) : undefined;
      if (card?.type === "roll" && card.action === "contest") refuse("weaponSetupMisused");
    },

    response: (response, attack) =>
      THROWN.get(attack.modifiers) === undefined ? response : withThrowingReach(response, attack),

    effects(card) {
      const hand = handAfter(card);
      return hand ? [HAND.recordOn(card.who.uuid, `${card.id}:hand`, hand, card.scene)] : [];
    },

    automaticCommands: (table) =>
      table
        .party()
        .flatMap((hero) =>
          fightJustEntered(hero, table) ? { rule: "primaryWeapon", act: "enter", actor: hero.uuid } : [],
        ),
    commands: { enter, putDown, takeUp },
  },
};
