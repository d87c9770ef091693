// How much opposition a party of each size meets: in proportion, or as a table headed "Heroes" says.
import { NUMBER_LIMIT } from "../../rules/engine/input";
import { isSameName } from "../../rules/engine/text";
import { isMook } from "./cast";
import { type CastMember, OUTLINE_LIMITS, type OutlineScene } from "./model";
import { PageDraft } from "./page";
import { COUNT, countIn, yesOrNo } from "./phrases";
import { Reading } from "./reading";

export const LARGEST_PARTY = 8;

/** Mooks are split so that no group is larger than this, or than it was written. */
const LARGE_GROUP = 6;

const CELL = new RegExp(`^(?:(${COUNT}) (?:groups? of|[x×]) )?(${COUNT})$`, "i");

/** Undefined if the cell cannot be read. */
function groupsIn(cell: string): number[] | undefined {
  const [found, groups, heads] = CELL.exec(cell) ?? [];
  if (!found) return cell && yesOrNo(cell) ? [1] : (/^(|no|none|[-–—])$/i.test(cell) && []) || undefined;
  const isInRange = countIn(groups) <= OUTLINE_LIMITS.groups && countIn(heads) <= NUMBER_LIMIT;
  return isInRange ? Array<number>(countIn(groups)).fill(countIn(heads)).filter(Boolean) : undefined;
}

/** "5 or 6", "3–4" and "7+". */
function sizesIn(cell: string): number[] {
  const [from, to = cell.includes("+") ? LARGEST_PARTY : from] = cell.match(/\d+/g)?.map(Number) ?? [];
  const sizes = Array.from({ length: LARGEST_PARTY }, (_, index) => index + 1);
  return sizes.filter((size) => from !== undefined && size >= from && size <= (to ?? from));
}

export function readScalingTable({ prose }: PageDraft, scene: OutlineScene, { problems }: Reading): void {
  const start = prose.findIndex(
    ({ role, cells }) => role === "row" && /^(heroes|party|players)$/i.test(cells[0] ?? ""),
  );
  const [head, ...after] = start < 0 ? [] : prose.slice(start);
  const end = after.findIndex(({ role, followsBlank }) => role !== "row" || followsBlank);
  const rows = end < 0 ? after : after.slice(0, end);
  head?.cells.slice(1).forEach((name, column) => {
    const member = scene.cast.find(({ actor }) => isSameName(actor.name, name));
    if (!member)
      return problems.addUnknown(
        "unknownCharacter",
        head.number,
        name,
        scene.cast.map(({ actor }) => actor.name),
      );
    for (const { cells, number } of rows) {
      const cell = cells[column + 1] ?? "";
      const sizes = sizesIn(cells[0] ?? "");
      const groups = groupsIn(cell);
      const isYes = groups !== undefined && cell !== "" && yesOrNo(cell) === true;
      if (!groups || sizes.length === 0 || (isYes && isMook(member.actor)))
        problems.add("badCell", number, groups && !isYes ? cells[0] : cell);
      else for (const size of sizes) member.bySize[size] = isMook(member.actor) ? groups : groups.slice(0, 1);
    }
  });
}

function inProportion(groups: number, heads: number, ratio: number): number[] {
  const total = Math.max(1, Math.round(groups * heads * ratio));
  const largest = Math.max(heads, LARGE_GROUP);
  const count = Math.min(total, Math.max(Math.ceil(total / largest), Math.floor(groups * Math.min(1, ratio))));
  return Array.from({ length: count }, (_, index) => Math.floor((total + count - 1 - index) / count));
}

/**
 * The heads in each group, for parties of one to eight. `heads` is null for someone who is no mook, and who is there
 * whatever the size. A size that a table leaves out is taken as the nearest that it has.
 */
export function groupsBySize({ bySize, groups }: CastMember, heads: number | null, writtenFor: number): number[][] {
  const listed = Object.keys(bySize).map(Number);
  return Array.from({ length: LARGEST_PARTY }, (_, index) => {
    const size = index + 1;
    const [nearest = 0] = listed.toSorted((one, other) => Math.abs(one - size) - Math.abs(other - size));
    return bySize[nearest] ?? (heads === null ? [1] : inProportion(groups, heads, size / writtenFor));
  });
}
