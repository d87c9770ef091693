// Step 5: an entry becomes one kind of opposition, with what that kind needs filled in and what it cannot use reported.
import { type Pool, type PoolName, POOLS } from "../../rules/model/pool";
import { emptyBlock, type Problem, problem, type StatBlock, type StatKind } from "./block";
import type { Draft, Stated } from "./draft";

export interface Entry {
  line: number;
  block: StatBlock;
  problems: Problem[];
}

/** The manual's usual figures. */
const USUAL = { heads: 4, pool: 5, deepPool: 8, rating: 4 };
const BEST_MOOK_SKILL = 2;

const USES: Record<StatKind, readonly (keyof Stated | "skills")[]> = {
  mook: ["skills", "heads", "grit", "armed"],
  antagonist: ["skills", ...POOLS, "want", "line"],
  horror: ["skills", ...POOLS, "want", "line", "resistedWith"],
  immune: ["skills", ...POOLS, "want", "line", "resistedWith", "immune", "condition", "conditionMet"],
  pressure: ["rating", "want", "line", "resistedWith"],
};

const HONORIFIC =
  /^(?:mr|mrs|ms|miss|dr|doctor|prof|professor|capt|captain|sgt|sergeant|lt|sir|lady|lord|madame?)\.? [^\s'’]+$/i;

function isPlural(name: string): boolean {
  const ending =
    /(?:[^sui'’]s|[zm]is|(?<!\bcar)men|folk|people|police|crew|gang|mob|undead|infantry)(?:$| (?:of|with|in|from|on) )/i;
  return ending.test(name) && !HONORIFIC.test(name);
}

/** Whether the number beside a name counts heads, and is not an age, a page or part of the name. */
function isCounted(
  { name, numberedName, titled, proper, stated }: Draft,
  isSkilled: boolean,
  hasMind: boolean,
): boolean {
  if (!stated.heads) return false;
  // "Silas Briggs (54)".
  if (isPlural(name)) return !(proper && stated.resolve && !numberedName);
  if (hasMind) return false;
  // "Six Finger Sal".
  if (titled === "spelled") return !isSkilled && !proper;
  return !(isSkilled && stated.heads === 1 && !numberedName);
}

export function inferKind(draft: Draft): StatKind {
  const { name, proper, listedAs, skills, stated } = draft;
  const { kind, heads, grit, resolve, want, line, resistedWith } = stated;
  if (kind && kind !== "horror") return kind;
  if ("rating" in stated) return "pressure";
  if (stated.immune || "condition" in stated) return "immune";
  if (kind) return kind;
  const isSkilled = Object.values(skills).some((rating) => rating > BEST_MOOK_SKILL);
  const hasMind = !!(resolve || want || line);
  if (isCounted(draft, isSkilled, hasMind) || (listedAs === "mook" && !hasMind)) return "mook";
  // A group's Grit is its head count; anyone else's is a pool.
  const isSlight =
    !isSkilled && !hasMind && !heads && !resistedWith && (!grit || "armed" in stated || (isPlural(name) && !proper));
  if (isSlight && !listedAs) return "mook";
  const isUncanny = [grit, resolve].some((pool) => pool && (pool.max >= USUAL.deepPool || pool.max === 0));
  return isUncanny || resistedWith || listedAs === "horror" ? "horror" : "antagonist";
}

function full(max: number): Pool {
  return { value: max, max };
}

/** A horror that can be hurt has one deep pool, and none besides. */
function usualPool(kind: StatKind, pool: PoolName, { resolve }: Partial<Stated>): number {
  if (kind !== "horror") return USUAL.pool;
  return pool === "grit" && !resolve?.max ? USUAL.deepPool : 0;
}

export function settle(draft: Draft, kind = inferKind(draft)): Entry {
  const { stated, line, numberedName } = draft;
  const keepsNumber = kind !== "mook" && numberedName !== undefined;
  const block = emptyBlock(keepsNumber ? numberedName : draft.name, kind);
  const problems = [...draft.problems];
  const report = (reason: Problem["reason"], values = {}): unknown =>
    problems.push(problem(reason, { line, text: block.name }, values));
  const fill = (field: string, value: number): number => (report("filled", { field, value }), value);
  const uses = (field: string): boolean => USES[kind].some((used) => used === field);
  const rated = Object.entries(draft.skills).filter(([, rating]) => rating !== 0);

  if (!block.name) report("noName");
  if (keepsNumber) report("numberInName");
  // These are said another way, or say only what is so without them.
  const isKept: Record<string, boolean> = {
    kind: true,
    heads: keepsNumber || stated.heads === 1,
    immune: !stated.immune,
    conditionMet: !stated.conditionMet,
  };
  for (const field of [...(rated.length > 0 ? ["skills"] : []), ...Object.keys(stated)]) {
    if (!uses(field) && !isKept[field]) report("unused", { field });
  }
  for (const field of ["want", "line", "condition", "resistedWith"] as const)
    if (uses(field)) block[field] = stated[field] ?? "";
  for (const field of ["armed", "conditionMet"] as const) block[field] = uses(field) && !!stated[field];
  for (const { trait, value } of Object.values(draft.traits)) {
    if (trait.kinds.includes(kind)) block.house[trait.key] = value;
    else report("unused", { field: trait.key });
  }
  if (kind === "immune" && !block.condition) report("noCondition");
  if (kind === "pressure")
    return { line, problems, block: { ...block, rating: stated.rating ?? fill("rating", USUAL.rating) } };

  block.skills = Object.fromEntries(rated);
  if (Object.keys(draft.skills).length === 0) report("noSkills");
  if (kind === "mook") {
    const { grit } = stated;
    const heads = stated.heads ?? (grit?.max || fill("heads", isPlural(block.name) ? USUAL.heads : 1));
    const isPerson = heads > 1 && !isPlural(block.name) && draft.proper && (!!draft.titled || !numberedName);
    const doubted = stated.heads ? isPerson && (numberedName ?? String(heads)) : !!grit?.max && `Grit ${grit.max}`;
    if (doubted && !stated.kind) report("asCount", { text: doubted, value: heads });
    if (grit && grit.max !== heads) report("twice", { field: "heads", text: `Grit ${grit.max}` });
    block.grit = grit?.max === heads ? grit : full(heads);
  } else {
    for (const pool of POOLS) {
      // Only a horror can lack a pool.
      const given = kind === "antagonist" && stated[pool]?.max === 0 ? undefined : stated[pool];
      block[pool] = given ?? full(fill(pool, usualPool(kind, pool, stated)));
    }
  }
  return { line, block, problems };
}
