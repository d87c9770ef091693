// The pieces of a character sheet, made ready for its templates.
import { HorrorData } from "../../data/actors/opposition";
import { KnackData } from "../../data/knack";
import { modelOf } from "../../data/model";
import { ownersOf, players } from "../../platform/handing-over";
import { table } from "../../platform/table";
import { say } from "../../platform/words";
import { actionsPerRound, type Character, isBroken, isOut, ratingOf, rollableSkills } from "../../rules/character";
import { departuresOf } from "../../rules/departures";
import { isInFullDefense, setupsOf } from "../../rules/holdings";
import { RUNGS } from "../../rules/ladder";
import type { PoolName } from "../../rules/pools";
import { hasConceded } from "../../rules/turns";
import {
  ladderHint,
  ladderOptions,
  nameAtTable,
  onLadder,
  type Option,
  optionsOf,
  signed,
  skillHint,
  skillName,
  wordFor,
} from "../../ui/labels";
import { enrich } from "../../ui/templates";

/** Skills on the rungs of the ladder, best first, with the blanks at +0. */
export function skillRungs(character: Character): object[] {
  const rungs = new Map<number, object[]>();
  for (const key of rollableSkills(character)) {
    const rating = ratingOf(character, key);
    const label = say("Sheet.rollSkill", { skill: skillName(key), rating: onLadder(rating) });
    rungs.set(rating, [...(rungs.get(rating) ?? []), { key, name: skillName(key), label, hint: skillHint(key) }]);
  }
  return [...rungs]
    .sort(([one], [other]) => other - one)
    .map(([rating, skills]) => ({
      number: signed(rating),
      word: wordFor(rating),
      hint: ladderHint(rating),
      blank: rating === 0,
      skills,
    }));
}

export function skillFields(character: Character): object[] {
  const label = (rating: number): string => (rating === 0 ? say("Sheet.blank") : onLadder(rating));
  return character.skillList.skills.map((key) => ({
    key,
    name: skillName(key),
    ratings: ladderOptions(ratingOf(character, key), label, RUNGS),
  }));
}

export function poolView(character: Character, name: PoolName): object {
  const { value, max } = character[name];
  const label = say(character.kind === "mook" ? "Track.heads" : `Track.${name}`);
  const pips = Array.from({ length: max }, (_, index) => {
    // A click on the last full pip empties it; a click on any other fills up to there.
    const sets = index + 1 === value ? index : index + 1;
    return { index, full: index < value, sets, label: say("Sheet.setPool", { pool: label, value: sets }) };
  });
  const fallen = name === "grit" ? isOut(character) && "out" : isBroken(character) && "broken";
  return { name, label, value, max, pips, fallen: fallen && say(`Status.${fallen}`) };
}

export function playerOptions(hero: Actor): Option[] {
  const ids = ["", ...players().map((user) => user.id ?? "")];
  return optionsOf(ids, ownersOf(hero)[0]?.id ?? "", (id) => game.users.get(id)?.name ?? say("Sheet.noPlayer"));
}

export function mookFacts(mook: Character): object {
  const damage = say(mook.armed ? "Hit.armedMook" : "Hit.unarmedMook");
  return { damage, actions: say("Sheet.actions", { count: actionsPerRound(mook) }) };
}

export async function knackView(knack: KnackData): Promise<object> {
  const { parent: item, shape, skill, situation, question, casting } = knack;
  return {
    id: item.id,
    name: item.name,
    shape,
    question,
    casting,
    label: say(`Knack.shape.${shape}`),
    applies: shape === "bonus" && skill && say("Knack.applies", { skill: nameAtTable(skill), situation }),
    description: await enrich(knack.description, item),
  };
}

export function knackViews(actor: Actor): Promise<object[]> {
  const items = actor.items.contents.toSorted((one, other) => one.sort - other.sort);
  return Promise.all(items.flatMap((item) => modelOf(item, KnackData) ?? []).map(knackView));
}

export function departureNotes(character: Character, knacks: number, puzzle: boolean): string[] {
  return departuresOf(character, knacks, puzzle).map(({ reason, values }) => say(`Departure.${reason}`, values));
}

export function standingView(actor: Actor, character: Character): object {
  const absent = modelOf(actor, HorrorData)?.absent ?? [];
  return {
    setups: setupsOf(character, table).map(({ id, name }) => ({ id, name })),
    wounds: character.wounds,
    guarding: isInFullDefense(character, table),
    conceded: hasConceded(character, table),
    mayConcede: table.options.conceding && character.kind === "hero",
    presence:
      character.pressure !== null &&
      table.party().map(({ uuid, name }) => ({ uuid, name, present: !absent.includes(uuid) })),
  };
}
