// Reads a list that came from a file, a setting or the editor. None of them is trusted.
import { characterCount, cutTo } from "../../rules/engine/text";
import { POOLS } from "../../rules/model/pool";
import { FIELD_MANUAL } from "../../rules/model/skills";
import type { LocalizedText, TextValues } from "../../rules/model/text";
import { comparableName, isKey, keyFor, tidyName, type UsualName } from "./keys";
import {
  isManualSkill,
  keysThat,
  type ListedSkill,
  LONGEST_NAME,
  MOST_SKILLS,
  SKILLS_PER_POOL,
  USE_NAMES,
  USES,
} from "./listed";
import { ORIGINS } from "./shipped";

/** The list, or the first thing that is wrong with it. */
export type ParsedList = { skills: ListedSkill[]; flaw?: never } | { skills?: never; flaw: LocalizedText };

const FIELDS = ["key", "name", "from", ...USE_NAMES];
const LONGEST_QUOTATION = 50;

export function flaw(reason: string, values: TextValues = {}): LocalizedText {
  return { key: `House.skillLists.Flaw.${reason}`, values };
}

class Malformed extends Error {
  constructor(readonly flaw: LocalizedText) {
    super(flaw.key);
  }
}

function reject(reason: string, values?: TextValues): never {
  throw new Malformed(flaw(reason, values));
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function quoted(value: unknown): string {
  const text = typeof value === "object" ? "…" : String(value);
  return cutTo(text, LONGEST_QUOTATION);
}

/** `given` is an object, or just a name. The key is left empty if it has none. */
function skillIn(given: unknown, number: number): ListedSkill {
  const entry = typeof given === "string" ? { name: given } : given;
  if (!isRecord(entry)) return reject("notASkill", { number });
  const stray = Object.keys(entry).find((field) => !FIELDS.includes(field));
  if (stray !== undefined) reject("strayField", { number, field: quoted(stray), fields: FIELDS.join(", ") });
  const text = (field: string): string => {
    const value = entry[field] ?? "";
    return typeof value === "string" ? tidyName(value) : reject("notText", { number, field });
  };
  const requireChoice = (field: string, value: unknown, choices: readonly string[]): string =>
    choices.find((choice) => typeof value === "string" && choice === comparableName(value)) ??
    reject("badChoice", { number, field, value: quoted(value), choices: choices.join(", ") });

  const skill: ListedSkill = { key: text("key") };
  if (skill.key && !isKey(skill.key)) reject("badKey", { number, key: quoted(skill.key) });
  if (text("name")) skill.name = text("name");
  if (text("from")) skill.from = requireChoice("from", entry.from, FIELD_MANUAL.skills);
  for (const use of USE_NAMES) {
    const targets = [entry[use] ?? []].flat().map((target) => requireChoice(use, target, USES[use]));
    if (targets.length > 0) skill[use] = USES[use].filter((target) => targets.includes(target));
  }
  return skill;
}

function skillsIn(data: unknown, usualName?: UsualName): ListedSkill[] {
  const entries = isRecord(data) ? data.skills : data;
  if (!Array.isArray(entries)) return reject("notAList");
  if (entries.length > MOST_SKILLS) reject("tooMany", { count: entries.length, limit: MOST_SKILLS });
  const skills = Array.from(entries, (entry, index) => skillIn(entry, index + 1));
  const keys = new Set<string>();
  for (const [index, skill] of skills.entries()) {
    const number = index + 1;
    if (!skill.key) {
      const name = skill.name ?? reject("noName", { number });
      const taken = skills.map(({ key }) => key);
      skill.key = keyFor(name, taken, usualName);
      // A shipped skill given only by name borrows from its usual skill, as it does when added in the editor.
      if (!skill.from && ORIGINS.has(skill.key)) skill.from = ORIGINS.get(skill.key);
    }
    if (keys.has(skill.key.toLowerCase())) reject("sameKey", { number, key: skill.key });
    keys.add(skill.key.toLowerCase());
    if (skill.from === skill.key) delete skill.from;
    if (skill.from && isManualSkill(skill.key)) reject("cannotBorrow", { number, key: skill.key });
    // A default name is not stored, so that it is still translated for each player.
    if (ORIGINS.has(skill.key) && skill.name === usualName?.(skill.key)) delete skill.name;
  }
  return skills;
}

/** Duplicate names are reported only if `usualName` is given, because shipped skills have no name without it. */
function namingFlaws(skills: readonly ListedSkill[], usualName?: UsualName): LocalizedText[] {
  const seen = new Set<string>();
  return skills.flatMap(({ key, name: given }, index) => {
    const name = tidyName(given ?? (ORIGINS.has(key) ? (usualName?.(key) ?? key) : ""));
    if (!name) return flaw("noName", { number: index + 1 });
    if (characterCount(name) > LONGEST_NAME) return flaw("longName", { number: index + 1, limit: LONGEST_NAME });
    if (usualName && seen.has(comparableName(name))) return flaw("sameName", { name });
    seen.add(comparableName(name));
    return [];
  });
}

/** Everything that keeps a well-formed list from being played. */
export function flawsIn(skills: readonly ListedSkill[], usualName?: UsualName): LocalizedText[] {
  if (skills.length === 0) return [flaw("empty")];
  const flaws = namingFlaws(skills, usualName);
  if (keysThat(skills, "attacks", "grit").length === 0) flaws.push(flaw("noAttack"));
  for (const pool of POOLS) {
    const isDefended = keysThat(skills, "defends", pool).length > 0;
    if (!isDefended) flaws.push(flaw(pool === "grit" ? "gritUndefended" : "resolveUndefended"));
    const count = keysThat(skills, "feeds", pool).length;
    if (count !== SKILLS_PER_POOL) flaws.push(flaw(pool === "grit" ? "gritUnfed" : "resolveUnfed", { count }));
  }
  return flaws;
}

/** Checks only the shape of the data. `checkedList` also checks that the list can be played. */
export function wellFormedList(data: unknown, usualName?: UsualName): ParsedList {
  try {
    return { skills: skillsIn(data, usualName) };
  } catch (error) {
    if (error instanceof Malformed) return { flaw: error.flaw };
    throw error;
  }
}

export function checkedList(data: unknown, usualName?: UsualName): ParsedList {
  const reading = wellFormedList(data, usualName);
  const [first] = reading.skills ? flawsIn(reading.skills, usualName) : [];
  return first ? { flaw: first } : reading;
}
