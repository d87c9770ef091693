// A key is a data path, an object key and a word in a stat line, so it has only ASCII letters, whatever the skill's name.
import { ORIGINS } from "./shipped";

/** The name that the language file has for a shipped skill. */
export type UsualName = (key: string) => string;

/** The prefix keeps the GM's keys clear of every word that means something to JavaScript, Foundry or the game. */
const OWN_KEY = /^own[A-Za-z]{1,36}$/;
const LONGEST_STEM = 24;
const MARK_LENGTH = 6;

export function isKey(key: string): boolean {
  return ORIGINS.has(key) || OWN_KEY.test(key);
}

/** On one line, without the unseen characters that would make two names look alike. */
export function tidyName(name: string): string {
  return name
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/(?![\u200c\u200d])[\p{Cf}\p{Cs}]/gu, "")
    .replace(/ +/g, " ")
    .trim()
    .normalize();
}

/** The same for two names that a person would take for one. */
export function gistOf(name: string): string {
  return tidyName(name)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<=.)!$/, "");
}

/** Letters that follow from the text. */
function markOf(text: string): string {
  const range = 26 ** MARK_LENGTH;
  const hash = [...text].reduce((soFar, character) => (soFar * 1_114_117 + (character.codePointAt(0) ?? 0)) % range, 1);
  return Array.from({ length: MARK_LENGTH }, (_, place) =>
    String.fromCharCode(97 + (Math.floor(hash / 26 ** place) % 26)),
  ).join("");
}

/** A name gives the same key every time, so a skill that is removed and added again finds its ratings. */
export function keyFor(name: string, taken: readonly string[], usualName: UsualName = String): string {
  const gist = gistOf(name);
  const used = new Set(taken.map((key) => key.toLowerCase()));
  const words =
    gist
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .match(/[a-z]+/g) ?? [];
  const stem = words
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join("")
    .slice(0, LONGEST_STEM);
  const shipped = [...ORIGINS.keys()].find((key) => gistOf(usualName(key)) === gist);
  let key =
    shipped ?? `own${stem}${stem && words.join(" ") === gist && gist.length <= LONGEST_STEM ? "" : markOf(gist)}`;
  for (let attempt = 1; used.has(key.toLowerCase()); attempt++) key = `own${stem}${markOf(`${gist} ${attempt}`)}`;
  return key;
}
