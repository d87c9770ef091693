// Reads a list that came from a file, a setting or the editor. None of them is trusted.
import { POOLS } from "../../rules/model/pool";
import { FIELD_MANUAL } from "../../rules/model/skills";
import type { LocalizedText, TextValues } from "../../rules/model/text";
import { gistOf, isKey, keyFor, tidyName, type UsualName } from "./keys";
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
export type Reading = { skills: ListedSkill[]; flaw?: never } | { skills?: never; flaw: LocalizedText };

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
  return (typeof value === "string" ? value : typeof value === "object" ? "…" : String(value)).slice(
    0,
    LONGEST_QUOTATION,
  );
}

/** Its key is empty if the record has none. A name alone will do for a record. */
function skillIn(given: unknown, number: number): ListedSkill {
  const record = typeof given === "string" ? { name: given } : given;
  if (!isRecord(record)) return reject("notASkill", { number });
  const stray = Object.keys(record).find((field) => !FIELDS.includes(field));
  if (stray !== undefined) reject("strayField", { number, field: quoted(stray), fields: FIELDS.join(", ") });
  const text = (field: string): string => {
    const value = record[field] ?? "";
    return typeof value === "string" ? tidyName(value) : reject("notText", { number, field });
  };
  const among = (field: string, value: unknown, choices: readonly string[]): string =>
    choices.find((choice) => typeof value === "string" && choice === gistOf(value)) ??
    reject("badChoice", { number, field, value: quoted(value), choices: choices.join(", ") });

  const skill: ListedSkill = { key: text("key") };
  if (skill.key && !isKey(skill.key)) reject("badKey", { number, key: quoted(skill.key) });
  if (text("name")) skill.name = text("name");
  if (text("from")) skill.from = among("from", record.from, FIELD_MANUAL.skills);
  for (const use of USE_NAMES) {
    const targets = [record[use] ?? []].flat().map((target) => among(use, target, USES[use]));
    if (targets.length > 0) skill[use] = USES[use].filter((target) => targets.includes(target));
  }
  return skill;
}

function skillsIn(data: unknown, usualName?: UsualName): ListedSkill[] {
  const records = isRecord(data) ? data.skills : data;
  if (!Array.isArray(records)) return reject("notAList");
  if (records.length > MOST_SKILLS) reject("tooMany", { count: records.length, limit: MOST_SKILLS });
  const skills = Array.from(records, (record, index) => skillIn(record, index + 1));
  const keys = new Set<string>();
  for (const [index, skill] of skills.entries()) {
    const number = index + 1;
    if (!skill.key) {
      skill.key = keyFor(
        skill.name ?? reject("noName", { number }),
        skills.map(({ key }) => key),
        usualName,
      );
      // A shipped skill that is only named borrows as it does when it is typed into the editor.
      if (!skill.from && ORIGINS.has(skill.key)) skill.from = ORIGINS.get(skill.key);
    }
    if (keys.has(skill.key.toLowerCase())) reject("sameKey", { number, key: skill.key });
    keys.add(skill.key.toLowerCase());
    if (skill.from === skill.key) delete skill.from;
    if (skill.from && isManualSkill(skill.key)) reject("cannotBorrow", { number, key: skill.key });
    // So that it goes on following each player's language.
    if (ORIGINS.has(skill.key) && skill.name === usualName?.(skill.key)) delete skill.name;
  }
  return skills;
}

/** Names are compared only where the usual ones are known. */
function namingFlaws(skills: readonly ListedSkill[], usualName?: UsualName): LocalizedText[] {
  const seen = new Set<string>();
  return skills.flatMap(({ key, name: given }, index) => {
    const name = tidyName(given ?? (ORIGINS.has(key) ? (usualName?.(key) ?? key) : ""));
    if (!name) return flaw("noName", { number: index + 1 });
    if ([...name].length > LONGEST_NAME) return flaw("longName", { number: index + 1, limit: LONGEST_NAME });
    if (usualName && seen.has(gistOf(name))) return flaw("sameName", { name });
    seen.add(gistOf(name));
    return [];
  });
}

/** Everything that keeps a well-formed list from being played. */
export function flawsIn(skills: readonly ListedSkill[], usualName?: UsualName): LocalizedText[] {
  if (skills.length === 0) return [flaw("empty")];
  const ofPools = POOLS.flatMap((pool) => {
    const count = keysThat(skills, "feeds", pool).length;
    return [
      ...(keysThat(skills, "defends", pool).length > 0
        ? []
        : [flaw(pool === "grit" ? "gritUndefended" : "resolveUndefended")]),
      ...(count === SKILLS_PER_POOL ? [] : [flaw(pool === "grit" ? "gritUnfed" : "resolveUnfed", { count })]),
    ];
  });
  return [
    ...namingFlaws(skills, usualName),
    ...(keysThat(skills, "attacks", "grit").length > 0 ? [] : [flaw("noAttack")]),
    ...ofPools,
  ];
}

/** Well-formed, though it may not be fit to play. */
export function wellFormedList(data: unknown, usualName?: UsualName): Reading {
  try {
    return { skills: skillsIn(data, usualName) };
  } catch (error) {
    if (error instanceof Malformed) return { flaw: error.flaw };
    throw error;
  }
}

export function checkedList(data: unknown, usualName?: UsualName): Reading {
  const reading = wellFormedList(data, usualName);
  const [first] = reading.skills ? flawsIn(reading.skills, usualName) : [];
  return first ? { flaw: first } : reading;
}
