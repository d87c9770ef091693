// Moving skills on the pyramid. Dragging, clicking and the keyboard all end in `put` or `clear`.
import {
  freePlace,
  type PyramidLayout,
  withExtrasPlaced,
  withoutSkill,
  withSkillAt,
} from "../../analysis/builder/pyramid";
import { localize } from "../../platform/foundry/localize";
import { heroPoolMax } from "../../rules/characters/pools";
import { ratingIn } from "../../rules/characters/skills";
import { POOLS } from "../../rules/model/pool";
import { closest } from "../../ui/apps/events";
import { ladderLabel, skillName } from "../../ui/format/labels";
import type { HeroDraft } from "./draft";

/** A place on the pyramid, which may hold a skill, or a skill in the list. */
export interface Tile {
  skill: string;
  place?: number;
}

const DRAG_TYPE = "application/x-field-manual-skill";
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** Weights distance along the arrow over distance to the side, so that Up and Down do not skip a row. */
const DISTANCE_WEIGHT = 3;

function tileOf({ dataset: { skill = "", place } }: HTMLElement): Tile {
  return place === undefined ? { skill } : { skill, place: Number(place) };
}

/** The nearest tile in a direction, by where they are drawn: rows wrap differently in other languages. */
function neighborOf(
  from: HTMLElement,
  tiles: HTMLElement[],
  [across, down]: [number, number],
): HTMLElement | undefined {
  const start = from.getBoundingClientRect();
  const measured = tiles.map((tile) => {
    const { x, y, width, height } = tile.getBoundingClientRect();
    const right = x - start.x + (width - start.width) / 2;
    const below = y - start.y + (height - start.height) / 2;
    const inRow = Math.abs(below) < start.height / 2;
    // Left and Right stay in the row; Up and Down leave it.
    const isCandidate = down === 0 ? inRow : !inRow;
    const ahead = isCandidate ? right * across + below * down : 0;
    return { tile, ahead, cost: DISTANCE_WEIGHT * ahead + Math.abs(right * down) };
  });
  return measured.filter(({ ahead }) => ahead > 0).sort((one, other) => one.cost - other.cost)[0]?.tile;
}

export class PyramidEditor {
  /** The tile that was clicked first. A click on a second tile completes the move. */
  selected: Tile | undefined;

  /** `announce` is called after every change, with a sentence that describes it. */
  constructor(
    private readonly draft: HeroDraft,
    private readonly announce: (message: string) => void,
  ) {}

  #change(layout: PyramidLayout, skill: string): void {
    const before = this.draft.skills;
    this.draft.layout = withExtrasPlaced(layout);
    this.selected = undefined;
    const after = this.draft.skills;
    const moved = Object.keys(before).filter((other) => ratingIn(before, other) !== ratingIn(after, other));
    const ratings = [...new Set([skill, ...moved])].map((each) => {
      const values = { skill: skillName(each), rating: ladderLabel(ratingIn(after, each)) };
      return localize(each in after ? "Builder.News.rated" : "Builder.News.blank", values);
    });
    const { list } = this.draft;
    const pools = POOLS.filter((pool) => heroPoolMax(before, pool, list) !== heroPoolMax(after, pool, list)).map(
      (pool) => localize("Builder.News.pool", { pool: localize(`Track.${pool}`), max: heroPoolMax(after, pool, list) }),
    );
    this.announce([...ratings, ...pools].join(" "));
  }

  #put(skill: string, place: number): void {
    this.#change(withSkillAt(this.draft.layout, skill, place), skill);
  }

  clear(skill: string): void {
    if (skill) this.#change(withoutSkill(this.draft.layout, skill), skill);
  }

  #select(tile: Tile | undefined): void {
    this.selected = tile;
    if (!tile) return this.announce(localize("Builder.News.letGo"));
    const rating = ladderLabel(this.draft.layout.places[tile.place ?? -1]?.rating ?? 0);
    this.announce(
      localize(tile.skill ? "Builder.News.holdsSkill" : "Builder.News.holdsPlace", {
        skill: skillName(tile.skill),
        rating,
      }),
    );
  }

  /** Clicking a skill and a place, in either order, puts the skill there. */
  #onClickTile(tile: Tile): void {
    const { selected } = this;
    if (selected && selected.skill === tile.skill && selected.place === tile.place) return this.#select(undefined);
    if (selected?.skill && tile.place !== undefined) return this.#put(selected.skill, tile.place);
    if (selected?.place !== undefined && tile.skill) return this.#put(tile.skill, selected.place);
    this.#select(tile);
  }

  #rate(skill: string, rating: number): void {
    const { layout, skills } = this.draft;
    if (!skill || !layout.places.some((place) => place.rating === rating)) return;
    const place = freePlace(layout, rating);
    if (ratingIn(skills, skill) === rating) this.#change(layout, skill);
    else if (place >= 0) this.#put(skill, place);
    else this.announce(localize("Builder.News.rowFull", { rating: ladderLabel(rating) }));
  }

  /** Returns false if the key is not one that the pyramid uses. */
  #handleKey(key: string, element: HTMLElement, root: HTMLElement): boolean {
    const { skill } = tileOf(element);
    const arrow = ARROWS[key];
    if (arrow) neighborOf(element, [...root.querySelectorAll<HTMLElement>("[data-tile]")], arrow)?.focus();
    else if (["Delete", "Backspace", "0"].includes(key)) this.clear(skill);
    else if (/^\d$/.test(key)) this.#rate(skill, Number(key));
    else if (key === "Escape" && this.selected) this.#select(undefined);
    else return false;
    return true;
  }

  bind(root: HTMLElement): void {
    root.addEventListener("click", (event) => {
      const tile = closest(event, "[data-tile]");
      if (tile) this.#onClickTile(tileOf(tile));
    });
    root.addEventListener("keydown", (event) => {
      const tile = closest(event, "[data-tile]");
      const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
      if (!tile || hasModifier) return;
      if (!this.#handleKey(event.key, tile, root)) return;
      event.preventDefault();
      // Foundry has its own uses for these keys: moving and deleting tokens, running macros, closing every window.
      event.stopPropagation();
    });
    this.#bindDragging(root);
  }

  #bindDragging(root: HTMLElement): void {
    const targetOf = (event: DragEvent): HTMLElement | null =>
      event.dataTransfer?.types.includes(DRAG_TYPE) ? closest(event, "[data-drop]") : null;
    const highlight = (target: HTMLElement | null): void => {
      for (const each of root.querySelectorAll("[data-drop]"))
        each.classList.toggle("fm-builder-over", each === target);
    };
    root.addEventListener("dragstart", (event) => {
      // A drag of highlighted text starts on a text node, which has no `dataset`.
      const { dataset } = event.target as Partial<HTMLElement>;
      if (dataset?.skill) event.dataTransfer?.setData(DRAG_TYPE, dataset.skill);
    });
    root.addEventListener("dragover", (event) => {
      const target = targetOf(event);
      highlight(target);
      if (target) event.preventDefault();
    });
    root.addEventListener("dragend", () => highlight(null));
    root.addEventListener("drop", (event) => {
      const target = targetOf(event);
      if (!target) return;
      event.preventDefault();
      highlight(null);
      const skill = event.dataTransfer?.getData(DRAG_TYPE) ?? "";
      if (target.dataset.drop !== "list") this.#put(skill, Number(target.dataset.drop));
      else if (this.draft.layout.places.some((place) => place.skill === skill)) this.clear(skill);
    });
  }
}
