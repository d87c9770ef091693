// A hero whose player is away sits out, and pitches in on the others' rolls.
import type { RollCard } from "../../cards/roll";
import type { Character } from "../../character";
import { requireUnchanged } from "../../commands/answer";
import { requireChangeable, throwOn, withThrow } from "../../commands/reroll";
import { addTo, type Effect } from "../../effects";
import { bigBonus } from "../../options";
import { refuse, someText, wholeNumber } from "../../refusal";
import { type Request, requireCharacter, requireChip, requireGM, type Table, type Verdict } from "../../table";
import { bonus } from "../../throws";
import { requireChooser, requireHero } from "../choosing";
import type { HouseCommand, RuleMaker } from "../points";
import { Slot } from "../slots";

/** Its value is the reason. A hero has one at most, so its id is its key. */
const ABSENCE = new Slot<string>("absent");

/** On the throw that was helped: who paid. */
export const PITCHED = new Slot<{ payer: string; name: string }>("pitchIn");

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

function leave({ table, sender }: Request, command: HouseCommand): Verdict {
  requireGM(sender);
  const { uuid } = requirePresent(requireHero(requireCharacter(table, String(command.actor))));
  return { effects: [ABSENCE.noteOn(uuid, ABSENCE.key, someText(command.reason).replace(/\s+/g, " "))] };
}

function comeBack({ table, sender }: Request, command: HouseCommand): Verdict {
  requireGM(sender);
  const hero = requireCharacter(table, String(command.actor));
  const reason = absenceOf(hero) || refuse("heroNotAbsent", { name: hero.name });
  return { effects: [{ ...ABSENCE.noteOn(hero.uuid, ABSENCE.key, reason), held: false }] };
}

/** `actor` rolled, `helper` is away, and `payer` spends the chip. */
function pitchIn(request: Request, command: HouseCommand): Verdict {
  const { table, sender } = request;
  const id = command.card ?? "";
  const actor = String(command.actor);
  const payer = requirePresent(requireChooser(request, command.payer));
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
  const { answer, first } = throwOn(card, roller);
  if (PITCHED.in(first)) refuse("alreadyPitchedIn");
  requireChangeable(table, card, roller);
  requireChip(payer);

  const bonuses = [...first.bonuses, bonus("house", bigBonus(card.options), { id: "House.absent.bonus", name })];
  return {
    card: withThrow(table, card, answer, PITCHED.on({ ...first, bonuses }, { payer: payer.uuid, name: payer.name })),
  };
}

function chipsPaid({ id, roll, answers }: RollCard): Effect[] {
  return [roll, ...answers.map((answer) => answer.roll)].flatMap((thrown, index) => {
    const pitched = PITCHED.in(thrown);
    return pitched ? addTo(pitched.payer, "chips", -1, `${id}:${index}:pitchIn`) : [];
  });
}

export const absent: RuleMaker = () => ({
  character: (character) => (absenceOf(character) ? { ...character, benched: true } : character),

  check({ table }, command) {
    if (command.type !== "roll" || (table.character(command.actor)?.pressure ?? null) === null) return;
    (command.targets ?? []).flatMap((uuid) => table.character(uuid) ?? []).forEach(requirePresent);
  },

  effects: chipsPaid,
  commands: { leave, comeBack, pitchIn },
});
