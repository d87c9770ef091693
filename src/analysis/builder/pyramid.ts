// Making a hero: skills on the places of the pyramid, and what still stands between a draft and a legal hero.
import { ratingIn, skillLike } from "../../rules/characters/skills";
import { NAME_LIMIT, SENTENCE_LIMIT } from "../../rules/engine/input";
import { type Knack, KNACKS_PER_HERO } from "../../rules/model/character";
import { FIELD_MANUAL, type SkillList, type Skills } from "../../rules/model/skills";
import { placesFor, PYRAMID } from "./build-warnings";

export interface PyramidPlace {
  rating: number;
  /** Empty for a free place. */
  skill: string;
}

export interface PyramidLayout {
  /** From the top of the pyramid down. */
  places: PyramidPlace[];
  /** Ratings that the hero came with and the pyramid has no room for. They stay until someone removes them. */
  extras: Skills;
  /** The skills that there are. */
  known: readonly string[];
}

export function skillsOf({ places, extras }: PyramidLayout): Skills {
  return { ...extras, ...Object.fromEntries(places.flatMap(({ skill, rating }) => (skill ? [[skill, rating]] : []))) };
}

/** -1 if that row is full, or there is no such row. */
export function freePlace({ places }: PyramidLayout, rating: number): number {
  return places.findIndex((place) => place.rating === rating && !place.skill);
}

export function withoutSkill({ places, extras, known }: PyramidLayout, skill: string): PyramidLayout {
  return {
    known,
    places: places.map((place) => (place.skill === skill ? { ...place, skill: "" } : place)),
    extras: Object.fromEntries(Object.entries(extras).filter(([other]) => other !== skill)),
  };
}

/** Whatever was in that place takes the skill's old place, or becomes blank if the skill had none. */
export function withSkillAt(layout: PyramidLayout, skill: string, index: number): PyramidLayout {
  const target = layout.places[index];
  if (!target || !layout.known.includes(skill)) return layout;
  const places = layout.places.map((place, at) => {
    if (at === index) return { ...place, skill };
    return place.skill === skill ? { ...place, skill: target.skill } : place;
  });
  return { ...withoutSkill(layout, skill), places };
}

function withRating(layout: PyramidLayout, skill: string, rating: number): PyramidLayout {
  if (rating === 0) return layout;
  const index = freePlace(layout, rating);
  return index < 0 ? { ...layout, extras: { ...layout.extras, [skill]: rating } } : withSkillAt(layout, skill, index);
}

/** The skills that are rated differently in `after`, with their new ratings; 0 for one that has become blank. */
export function changedRatings(before: Skills, after: Skills, known = FIELD_MANUAL.skills): Skills {
  const changed = known.filter((skill) => ratingIn(before, skill) !== ratingIn(after, skill));
  return Object.fromEntries(changed.map((skill) => [skill, ratingIn(after, skill)]));
}

/** Takes in what someone else has done to the hero meanwhile. Where both have changed a skill, the draft wins. */
export function following(layout: PyramidLayout, before: Skills, now: Skills): PyramidLayout {
  const mine = changedRatings(before, skillsOf(layout), layout.known);
  const theirs = Object.entries(changedRatings(before, now, layout.known)).filter(([skill]) => !(skill in mine));
  const cleared = theirs.reduce((so, [skill]) => withoutSkill(so, skill), layout);
  return theirs.reduce((so, [skill, rating]) => withRating(so, skill, rating), cleared);
}

export function layoutOf(skills: Skills, known = FIELD_MANUAL.skills): PyramidLayout {
  const places = placesFor(known).map((rating) => ({ rating, skill: "" }));
  return following({ places, extras: {}, known }, {}, skills);
}

/** Unsaved ratings, with each that the list has no skill for also given to its counterpart, unless that has its own. */
export function carriedInto(list: SkillList, unsaved: Skills): Skills {
  const carried = Object.entries(unsaved).flatMap(([skill, rating]) => {
    const heir = skillLike(list, skill);
    return heir && rating !== 0 ? [[heir, rating] as const] : [];
  });
  // Of two that meet in one skill, the higher stands.
  return { ...Object.fromEntries(carried.sort(([, one], [, other]) => one - other)), ...unsaved };
}

export type Shortfall =
  | { reason: "freePlaces"; rating: number; count: number }
  | { reason: "extraSkill"; rating: number; skill: string }
  | { reason: "tooFewKnacks" | "tooManyKnacks"; count: number };

/** None for a legal hero. It goes by the ratings, as a sheet does: an extra +2 makes up for a free place at +2. */
export function shortfallsOf(layout: PyramidLayout, knacks: number): Shortfall[] {
  const { places, extras } = settled(layout);
  const free = PYRAMID.map(({ rating }): Shortfall & { count: number } => {
    return {
      reason: "freePlaces",
      rating,
      count: places.filter((place) => place.rating === rating && !place.skill).length,
    };
  });
  const spare = knacks - KNACKS_PER_HERO;
  return [
    ...free.filter(({ count }) => count > 0),
    ...Object.entries(extras).map(([skill, rating]): Shortfall => ({ reason: "extraSkill", skill, rating })),
    ...(spare === 0 ? [] : [{ reason: spare < 0 ? "tooFewKnacks" : "tooManyKnacks", count: Math.abs(spare) } as const]),
  ];
}

/** Moves each extra into a place of its own rating, where one has come free. No rating changes. */
export function settled({ places, extras, known }: PyramidLayout): PyramidLayout {
  return Object.entries(extras).reduce((so: PyramidLayout, [skill, rating]) => withRating(so, skill, rating), {
    places,
    extras: {},
    known,
  });
}

/** The skills in which none of these heroes has a rating above +0. */
export function uncoveredSkills(party: readonly Skills[], known = FIELD_MANUAL.skills): string[] {
  return known.filter((skill) => party.every((skills) => ratingIn(skills, skill) <= 0));
}

/** How well a Knack goes with a hero, best first: it uses a rated skill, needs none, or uses a blank one. */
export const FITS = ["suited", "general", "other"] as const;
export type Fit = (typeof FITS)[number];

export function fitOf({ skill }: Pick<Knack, "skill">, skills: Skills): Fit {
  if (!skill) return "general";
  return ratingIn(skills, skill) > 0 ? "suited" : "other";
}

/** Best fit first, and among the suited the higher skill. Equals keep their order. */
export function byFit<Offer extends Pick<Knack, "skill">>(knacks: readonly Offer[], skills: Skills): Offer[] {
  const rank = (knack: Offer): number => FITS.indexOf(fitOf(knack, skills));
  return knacks.toSorted(
    (one, other) => rank(one) - rank(other) || ratingIn(skills, other.skill) - ratingIn(skills, one.skill),
  );
}

/** A Knack as someone has typed it. */
export interface WrittenKnack extends Omit<Knack, "id" | "casting"> {
  text: string;
}

export interface Flaw {
  field: "name" | "skill" | "situation" | "text";
  /** Set if the field is too long, rather than empty. */
  limit?: number;
}

/** The first thing that keeps a written Knack from being used, if any. A +2 Knack explains itself without a text. */
export function flawIn(knack: WrittenKnack): Flaw | undefined {
  const needed: Flaw["field"][] = knack.shape === "bonus" ? ["name", "skill", "situation"] : ["name", "text"];
  const empty = needed.find((field) => knack[field].trim() === "");
  if (empty) return { field: empty };
  const limits: Required<Flaw>[] = [
    { field: "name", limit: NAME_LIMIT },
    { field: "situation", limit: NAME_LIMIT },
    { field: "text", limit: SENTENCE_LIMIT },
  ];
  return limits.find(({ field, limit }) => knack[field].trim().length > limit);
}
