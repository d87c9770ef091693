// The parts of the builder, made ready for their templates.
import { PYRAMID } from "../../analysis/builder/build-warnings";
import { byFit, fitOf, FITS, type Shortfall, uncoveredSkills } from "../../analysis/builder/pyramid";
import { localize, localizeCount } from "../../platform/foundry/localize";
import { skillList, table } from "../../platform/world/table";
import { ratingIn, skillLike } from "../../rules/characters/skills";
import { traitOf } from "../../rules/characters/traits";
import { type Character, CHIPS_PER_SESSION, KNACK_SHAPES, KNACKS_PER_HERO } from "../../rules/model/character";
import { POOLS } from "../../rules/model/pool";
import { blocksFor } from "../../ui/blocks/drawing";
import {
  listOf,
  nameAtTable,
  onLadder,
  optionsOf,
  signed,
  skillHint,
  skillName,
  skillOptions,
  wordFor,
} from "../../ui/format/labels";
import { traitOptions } from "../../ui/format/trait-options";
import type { Tile } from "./board";
import type { HeroDraft } from "./draft";
import type { KnackChoice, Library } from "./knacks";

function rowViews({ layout }: HeroDraft, held: Tile | undefined): object[] {
  const places = layout.places.map((place, index) => ({ ...place, index }));
  const rows = PYRAMID.filter(({ rating }) => places.some((place) => place.rating === rating));
  return rows.map(({ rating }) => ({
    number: signed(rating),
    word: wordFor(rating),
    places: places
      .filter((place) => place.rating === rating)
      .map(({ skill, index }, position, { length: count }) => {
        const name = skill ? skillName(skill) : localize("Builder.free");
        const label = localize("Builder.place", { name, rating: onLadder(rating), number: position + 1, count });
        return { index, skill, name, label, held: held?.place === index };
      }),
  }));
}

function poolViews(character: Character): object[] {
  return POOLS.map((name) => {
    const { value, max } = character[name];
    const blocks = blocksFor("pool", { character, pool: name, editing: false, playable: false });
    return {
      name,
      max,
      blocks,
      label: localize(`Track.${name}`),
      pips: Array.from({ length: max }, (_, index) => ({ full: index < value })),
      source: localize("Builder.poolSource", { skills: listOf(character.skillList.pools[name].map(skillName)) }),
      hurt: value < max && blocks.length === 0 && localize("Builder.hurt", { value }),
    };
  });
}

export function skillsView(draft: HeroDraft, held: Tile | undefined): object {
  const { skills, layout, hero, character } = draft;
  const others = table.party().filter(({ uuid }) => uuid !== hero?.uuid);
  // For a hero on their own, these would be just the blank skills.
  const gaps = others.length > 0 ? uncoveredSkills([skills, ...others.map((other) => other.skills)], layout.known) : [];
  const coverage =
    gaps.length > 0 ? localize("Builder.gaps", { skills: listOf(gaps.map(skillName)) }) : localize("Builder.noGaps");
  return {
    rows: rowViews(draft, held),
    holding: Boolean(held?.skill),
    extras: Object.entries(layout.extras).map(([skill, rating]) => ({
      skill,
      name: skillName(skill),
      number: signed(rating),
    })),
    list: layout.known.map((skill) => {
      const name = skillName(skill);
      const rating = ratingIn(skills, skill);
      const gap = gaps.includes(skill);
      const label = localize(`Builder.Listed.${rating ? "rated" : gap ? "gap" : "blank"}`, {
        skill: name,
        rating: onLadder(rating),
      });
      const isHeld = held?.skill === skill && held.place === undefined;
      return { skill, name, label, gap, held: isHeld, number: rating !== 0 && signed(rating), hint: skillHint(skill) };
    }),
    coverage: others.length > 0 ? coverage : localize("Builder.alone"),
    hasGaps: gaps.length > 0,
    traits: draft.traits.map((trait) => ({
      key: trait.key,
      label: localize(`Trait.${trait.key}`),
      options: traitOptions(trait, traitOf(character, trait)),
    })),
    pools: poolViews(character),
  };
}

function knackView({
  id,
  name,
  shape,
  skill,
  situation,
  question,
  casting,
  description,
  written,
}: KnackChoice): object {
  const applies =
    skill &&
    (shape === "bonus" ? localize("Knack.applies", { skill: nameAtTable(skill), situation }) : nameAtTable(skill));
  return {
    id,
    name,
    shape,
    question,
    casting,
    description,
    applies,
    label: localize(`Knack.shape.${shape}`),
    editable: Boolean(written),
  };
}

export function chosenView({ knacks, setAside, character: { allowance } }: HeroDraft): object {
  return {
    chosen: knacks.map(knackView),
    vacancies: Array.from({ length: Math.max(0, KNACKS_PER_HERO - knacks.length) }, () => true),
    tally: localize(allowance < CHIPS_PER_SESSION ? "Builder.paidTally" : "Builder.tally", {
      has: knacks.length,
      count: KNACKS_PER_HERO,
      allowance,
    }),
    setAside: setAside.map(({ id, name }) => ({ id, name })),
  };
}

function matches(
  { name, shape, skill, situation, question, casting, description }: KnackChoice,
  search: string,
): boolean {
  const tags = [
    localize(`Knack.shape.${shape}`),
    question ? localize("Knack.question.name") : "",
    casting ? localize("Knack.casting.name") : "",
  ];
  const text = [name, skill && nameAtTable(skill), situation, ...tags, description.replace(/<[^>]*>/g, " ")]
    .join(" ")
    .toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

export function offersView({ skills, knacks }: HeroDraft, library: Library | undefined, search: string): object {
  if (!library) return { groups: [], offerNotes: [localize("Builder.loading")] };
  const offers = library.knacks.map((knack) => ({
    ...knack,
    skill: skillLike(skillList(), knack.skill) ?? knack.skill,
  }));
  const found = byFit(offers, skills).filter((knack) => matches(knack, search));
  const offerView = (knack: KnackChoice): object => ({
    ...knackView(knack),
    number: offers.indexOf(knack),
    taken: knacks.some(({ name }) => name === knack.name),
  });
  const groups = FITS.map((fit) => ({
    heading: localize(`Builder.Fit.${fit}`),
    offers: found.filter((knack) => fitOf(knack, skills) === fit).map(offerView),
  }));
  const none = library.knacks.length > 0 ? localize("Builder.noMatch") : localize("Builder.noLibrary");
  const offerNotes = [
    ...library.unread.map((name) => localize("Builder.unread", { name })),
    ...(found.length > 0 ? [] : [none]),
  ];
  return { groups: groups.filter((group) => group.offers.length > 0), offerNotes };
}

export function writerView({ writing }: HeroDraft): object {
  if (!writing) return {};
  const { knack, replaces } = writing;
  return {
    writer: {
      ...knack,
      keep: localize(replaces ? "Builder.keepChanges" : "Builder.keepKnack"),
      shapes: optionsOf(KNACK_SHAPES, knack.shape, (shape) => localize(`Builder.Shape.${shape}`)),
      skills: skillOptions(skillList().skills, knack.skill, localize("Knack.noSkill")),
    },
  };
}

function sayShortfall(shortfall: Shortfall): string {
  if (shortfall.reason === "extraSkill") {
    return localize("Builder.Missing.extraSkill", {
      skill: skillName(shortfall.skill),
      rating: signed(shortfall.rating),
    });
  }
  const values = shortfall.reason === "freePlaces" ? { rating: signed(shortfall.rating) } : undefined;
  return localizeCount(`Builder.Missing.${shortfall.reason}`, shortfall.count, values);
}

/** What nobody can overrule. */
function loose({ details, writing }: HeroDraft): string[] {
  return [
    ...(details.name.trim() ? [] : [localize("Builder.Missing.name")]),
    ...(writing ? [localize("Builder.Missing.writing")] : []),
  ];
}

/** Why this user cannot save yet. */
export function obstaclesTo(draft: HeroDraft): string[] {
  return [...loose(draft), ...(game.user.isGM ? [] : draft.shortfalls.map(sayShortfall))];
}

export function footerView(draft: HeroDraft): object {
  const overruling = game.user.isGM && draft.shortfalls.length > 0;
  return {
    missing: [...loose(draft), ...draft.shortfalls.map(sayShortfall)],
    blocked: obstaclesTo(draft).length > 0,
    save: localize(overruling ? "Builder.overrule" : "Builder.save"),
  };
}
