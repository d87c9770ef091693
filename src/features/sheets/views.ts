// The pieces of a character sheet, made ready for its templates.
import { buildWarningsFor } from "../../analysis/builder/build-warnings";
import { HorrorData } from "../../data/actors/opposition";
import { KnackData } from "../../data/knack";
import { modelOf } from "../../data/model";
import { localize } from "../../platform/foundry/localize";
import { players } from "../../platform/foundry/users";
import { table } from "../../platform/world/table";
import { actionsPerRound, isBroken, isOut, ratingOf, rollableSkills } from "../../rules/characters/character";
import { isInFullDefense, setupsOf } from "../../rules/characters/conditions";
import type { Character } from "../../rules/model/character";
import type { PoolName } from "../../rules/model/pool";
import { RUNGS } from "../../rules/rolls/ladder";
import { hasLeftScene } from "../../rules/scenes/turns";
import type { SelectOption } from "../../ui/apps/control-types";
import { enrich } from "../../ui/apps/templates";
import {
  ladderHint,
  ladderOptions,
  nameAtTable,
  onLadder,
  optionsOf,
  signed,
  skillHint,
  skillName,
  wordFor,
} from "../../ui/format/labels";
import { ownersOf } from "../party/ownership";

/** Skills on the rungs of the ladder, best first, with the blanks at +0. */
export function skillRungs(character: Character): object[] {
  const rungs = new Map<number, object[]>();
  for (const key of rollableSkills(character)) {
    const rating = ratingOf(character, key);
    const label = localize("Sheet.rollSkill", { skill: skillName(key), rating: onLadder(rating) });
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
  const label = (rating: number): string => (rating === 0 ? localize("Sheet.blank") : onLadder(rating));
  return character.skillList.skills.map((key) => ({
    key,
    name: skillName(key),
    ratings: ladderOptions(ratingOf(character, key), label, RUNGS),
  }));
}

export function poolView(character: Character, name: PoolName): object {
  const { value, max } = character[name];
  const label = localize(character.kind === "mook" ? "Track.heads" : `Track.${name}`);
  const pips = Array.from({ length: max }, (_, index) => {
    // A click on the last full pip empties it; a click on any other fills up to there.
    const sets = index + 1 === value ? index : index + 1;
    return { index, full: index < value, sets, label: localize("Sheet.setPool", { pool: label, value: sets }) };
  });
  const fallen = name === "grit" ? isOut(character) && "out" : isBroken(character) && "broken";
  return { name, label, value, max, pips, fallen: fallen && localize(`Status.${fallen}`) };
}

export function playerOptions(hero: Actor): SelectOption[] {
  const ids = ["", ...players().map((user) => user.id ?? "")];
  return optionsOf(ids, ownersOf(hero)[0]?.id ?? "", (id) => game.users.get(id)?.name ?? localize("Sheet.noPlayer"));
}

export function mookFacts(mook: Character): object {
  const damage = localize(mook.armed ? "Hit.armedMook" : "Hit.unarmedMook");
  return { damage, actions: localize("Sheet.actions", { count: actionsPerRound(mook) }) };
}

export async function knackView(knack: KnackData): Promise<object> {
  const { parent: item, shape, skill, situation, question, casting } = knack;
  return {
    id: item.id,
    name: item.name,
    shape,
    question,
    casting,
    label: localize(`Knack.shape.${shape}`),
    applies: shape === "bonus" && skill && localize("Knack.applies", { skill: nameAtTable(skill), situation }),
    description: await enrich(knack.description, item),
  };
}

export function knackViews(actor: Actor): Promise<object[]> {
  const items = actor.items.contents.toSorted((one, other) => one.sort - other.sort);
  return Promise.all(items.flatMap((item) => modelOf(item, KnackData) ?? []).map(knackView));
}

export function buildWarningTexts(character: Character, knacks: number, puzzle: boolean): string[] {
  return buildWarningsFor(character, knacks, puzzle).map(({ reason, values }) =>
    localize(`Departure.${reason}`, values),
  );
}

export function standingView(actor: Actor, character: Character): object {
  const absent = modelOf(actor, HorrorData)?.absent ?? [];
  return {
    setups: setupsOf(character, table).map(({ id, name }) => ({ id, name })),
    wounds: character.wounds,
    guarding: isInFullDefense(character, table),
    conceded: hasLeftScene(character, table),
    presence:
      character.pressure !== null &&
      table.party().map(({ uuid, name }) => ({ uuid, name, present: !absent.includes(uuid) })),
  };
}
