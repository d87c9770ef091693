// A hero whose player is away sits out, and pitches in on the others' rolls.
import { requireChangeable, rollOf, withRoll } from "../../rules/commands/reroll";
import { addToTrack } from "../../rules/engine/effects";
import { requireCharacter, requireChip, requireGM, requireHero, requirePlayersChoice } from "../../rules/engine/guards";
import type { RuleDefinition } from "../../rules/engine/hooks";
import { requiredText, wholeNumber } from "../../rules/engine/input";
import { refuse } from "../../rules/engine/refusal";
import { RuleKey } from "../../rules/engine/rule-key";
import { RuleStateKey } from "../../rules/engine/rule-state";
import type { RollCard } from "../../rules/model/card";
import type { Character } from "../../rules/model/character";
import type { HouseCommand } from "../../rules/model/command";
import type { Effect } from "../../rules/model/effect";
import type { CommandContext, CommandResult, Table } from "../../rules/model/table";
import { requireUnchanged } from "../../rules/rolls/card-guards";
import { bigBonus, bonus } from "../../rules/rolls/modifiers";

/** Its value is the reason. A hero has one at most, so its id is its key. */
const ABSENCE = new RuleStateKey<string>("absent");

/** On the throw that was helped: who paid. */
export const PITCHED = new RuleStateKey<{ payer: string; name: string }>("pitchIn");

/** Empty for a hero who is here. */
export function absenceOf({ notes }: Character): string {
  return ABSENCE.latest(notes) ?? "";
}

/** An old card still has the rule once it is off, but by then everyone is back in play. */
export function absentHeroes(table: Table): Character[] {
  return table.party().filter((hero) => hero.benched && absenceOf(hero));
}

function requirePresent(hero: Character): Character {
  return absenceOf(hero) ? refuse("heroAbsent", { name: hero.name }) : hero;
}

function leave({ table, sender }: CommandContext, command: HouseCommand): CommandResult {
  requireGM(sender);
  const { uuid } = requirePresent(requireHero(requireCharacter(table, String(command.actor))));
  return { effects: [ABSENCE.recordOn(uuid, ABSENCE.key, requiredText(command.reason).replace(/\s+/g, " "))] };
}

function comeBack({ table, sender }: CommandContext, command: HouseCommand): CommandResult {
  requireGM(sender);
  const hero = requireCharacter(table, String(command.actor));
  const reason = absenceOf(hero) || refuse("heroNotAbsent", { name: hero.name });
  return { effects: [{ ...ABSENCE.recordOn(hero.uuid, ABSENCE.key, reason), held: false }] };
}

/** `actor` rolled, `helper` is away, and `payer` spends the chip. */
function pitchIn(context: CommandContext, command: HouseCommand): CommandResult {
  const { table, sender } = context;
  const id = command.card ?? "";
  const actor = String(command.actor);
  const payer = requirePresent(requirePlayersChoice(context, command.payer));
  const card = requireUnchanged(table, {
    card: id,
    revision: command.revision === undefined ? undefined : wholeNumber(command.revision),
  });
  // A defender sees their own dice even on a hidden attack.
  const isOwnDefense = sender.owns(actor) && card.who.uuid !== actor;
  if (!sender.sees(id) && !isOwnDefense) refuse("rollUnseen");

  const roller = requirePresent(requireHero(requireCharacter(table, actor)));
  const { uuid, name } = requireCharacter(table, String(command.helper));
  if (!absentHeroes(table).some((hero) => hero.uuid === uuid)) refuse("heroNotAbsent", { name });
  const { response, first } = rollOf(card, roller);
  if (PITCHED.get(first)) refuse("alreadyPitchedIn");
  requireChangeable(table, card, roller);
  requireChip(payer);

  const bonuses = [...first.bonuses, bonus("house", bigBonus(card.options), { id: "House.absent.bonus", name })];
  return {
    card: withRoll(table, card, response, PITCHED.with({ ...first, bonuses }, { payer: payer.uuid, name: payer.name })),
  };
}

function chipsPaid({ id, roll, answers }: RollCard): Effect[] {
  return [roll, ...answers.map((response) => response.roll)].flatMap((thrown, index) => {
    const pitched = PITCHED.get(thrown);
    return pitched ? addToTrack(pitched.payer, "chips", -1, `${id}:${index}:pitchIn`) : [];
  });
}

export const ABSENT = new RuleKey("absent");

export const absent: RuleDefinition = {
  id: ABSENT.id,
  theme: "story",
  rule: {
    character: (character) => (absenceOf(character) ? { ...character, benched: true } : character),

    check({ table }, command) {
      if (command.type !== "roll" || (table.character(command.actor)?.pressure ?? null) === null) return;
      (command.targets ?? []).flatMap((uuid) => table.character(uuid) ?? []).forEach(requirePresent);
    },

    effects: chipsPaid,
    commands: { leave, comeBack, pitchIn },
  },
};
