// Step 1: text to words, numbers and quotations, each with the punctuation that came before it.
import { fold, type Lexicon, LONGEST_PHRASE, type Meaning } from "./lexicon";

/** How strongly a token is parted from the one before. A block is a blank line, a bullet or a heading. */
export const GAP = { space: 0, link: 1, clause: 2, sentence: 3, line: 4, block: 5 } as const;

export interface Token extends Meaning {
  text: string;
  key: string;
  line: number;
  before: string;
  after: string;
  gap: number;
}

/** Stands before the first token and after the last. */
export const EDGE: Token = { is: "end", text: "", key: "", line: 0, before: "", after: "", gap: GAP.block };

/** Undoes what word processors, PDFs and terminals do to text. Every line keeps its number. */
export function clean(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, "\n")
    .replace(/\xad(?=\n)|[\u2010\u2011]/g, "-")
    .replace(/\p{Cc}(?<![\n\t])\[[\d;]{0,12}m/gu, "")
    .replace(/(?![\n\t\u200c\u200d])[\p{Cc}\p{Cf}]/gu, "")
    .replace(/[\ufb00-\ufb06\ufe50-\ufe66\uff01-\uff5e\u{1d400}-\u{1d7ff}]|\p{L}\p{M}{1,3}/gu, (odd) =>
      odd.normalize("NFKC"),
    )
    .replace(/➕/g, "+")
    .replace(/\p{Zs}+/gu, " ");
}

const LETTERS = String.raw`(?:(?!\d)[\p{L}\p{M}\p{N}\ufffd])+`;
const PAGE = String.raw`^ ?(?:[-–—] ?\d+ ?[-–—]|(?:page|p\.) ?\d+(?: ?(?:of|/) ?\d+)?) ?$`;
const QUOTE = String.raw`(?<![^\s:(*])["“](?:[^"“”\\\n]|\\.)*["”]`;
const NUMBER = String.raw`(?:[+−] ?|(?<![\p{L}\p{N}!)–-])[-–‒])?\d+(?:\.\d+)?`;
const WORD = String.raw`(?:\d{1,3}(?=(?:st|nd|rd|th)\b|d\d))?${LETTERS}(?:(?:['’-]|- ?\n ?)${LETTERS})*|×|\?\?+`;

function tokenPattern({ exact }: Lexicon): RegExp {
  const names = [...exact.keys()]
    .sort((one, other) => other.length - one.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  return new RegExp(`(${PAGE})|(${QUOTE})|(${names.join("|") || "[]"})(?![\\p{L}\\p{M}])|(${WORD})|${NUMBER}`, "gimu");
}

/** A spreadsheet puts quotes around a whole line that has commas in it. */
const QUOTED_ROW = /^"((?=[^"\n]*[+]\d)[^"\n]*)"[,;\t]*$/gm;
const LETTERED = /^[ \t]?(?:\(?[a-zA-Z]\)|(?:[a-h]|[ivx]{1,4})\.|o(?=\t)|- \[[xX]\])(?=\s)/gm;
export const ABBREVIATION =
  /^(?:\p{Lu}|dr|mr|mrs|ms|st|jr|sr|prof|capt|cpt|col|gen|lt|sgt|maj|rev|fr|mme|mlle|insp|det|no|vs|pp?|pg)$/u;
/** No name or sentence ends with one of these, so the next line goes on from it. */
export const UNFINISHED = /^(the|a|an|of|to|and|or|for|with|in|on|at|from|by|his|her|its|their|not|is)$/;
const LONGEST_GAP = 40;

function gapOf(before: string): number {
  const lastLine = before.lastIndexOf("\n");
  if (lastLine >= 0)
    return before.indexOf("\n") < lastLine || /[^\s(*_"“]|\* /.test(before.slice(lastLine)) ? GAP.block : GAP.line;
  if (/\.\.\.|…/.test(before)) return GAP.link;
  if (/[;.!?。]/.test(before)) return GAP.sentence;
  if (/[,|/&•·、+]/.test(before)) return GAP.clause;
  return /[:=()[\]\t\p{Pd}→]/u.test(before) ? GAP.link : GAP.space;
}

function numberIn(text: string): Meaning {
  const value = Number(text.replace(/[−–‒]/, "-").replace(" ", "")) || 0;
  return { is: "number", value, form: /^\d/.test(text) ? "digits" : "signed" };
}

function scan(text: string, lexicon: Lexicon): Token[] {
  const tokens: Token[] = [];
  let position = 0;
  let line = 0;
  let last = EDGE;
  for (const { 0: found, 1: page, 2: quote, 3: exact, 4: word, index } of text.matchAll(tokenPattern(lexicon))) {
    const between = text.slice(position, index);
    line += `${last.text}${between}`.split("\n").length - 1;
    // The mark in "Science!" and the stop in "Dr." end no sentence.
    const abbreviated = ABBREVIATION.test(last.key) || ABBREVIATION.test(last.text);
    const own = lexicon.phrases.get(last.key)?.skill ? /^!/ : abbreviated && /^\./;
    // The stop inside the quotes of `Wants: "Gold."` does.
    const stop = last.is === "quote" && last.before.includes(":") && /[.!?].$/.test(last.text) ? "." : "";
    const gap = last === EDGE ? GAP.block : gapOf(stop + (own ? between.replace(own, "") : between));
    const before =
      between.length > LONGEST_GAP ? between.slice(0, LONGEST_GAP / 2) + between.slice(-LONGEST_GAP / 2) : between;
    const named = exact && lexicon.exact.get(exact.toLowerCase());
    const meaning: Meaning =
      named || (page ? { is: "page" } : quote ? { is: "quote" } : word || exact ? { is: "word" } : numberIn(found));
    if (last !== EDGE) last.after = before;
    last = { ...meaning, text: found, key: word ? fold(word.replace("×", "x")) : "", line, before, after: "", gap };
    tokens.push(last);
    position = index + found.length;
  }
  if (last !== EDGE) last.after = text.slice(position, position + LONGEST_GAP);
  return tokens;
}

/** The tokens' text as it was written. */
export function spanOf(tokens: readonly Token[]): string {
  return tokens.map(({ before, text }, index) => (index ? before : "") + text).join("");
}

export function merged(tokens: readonly Token[]): Token {
  return { ...(tokens[0] ?? EDGE), text: spanOf(tokens), after: tokens.at(-1)?.after ?? "" };
}

function lookUp(tokens: Token[], { phrases }: Lexicon): Token[] {
  const known: Token[] = [];
  for (let at = 0; at < tokens.length;) {
    let [phrase, length, meaning]: [string, number, Meaning | undefined] = ["", 1, undefined];
    for (const [index, { key, gap }] of tokens.slice(at, at + LONGEST_PHRASE).entries()) {
      if (!key || (index > 0 && gap !== GAP.space && gap !== GAP.line)) break;
      phrase += (index ? " " : "") + key;
      if (phrases.has(phrase)) [length, meaning] = [index + 1, phrases.get(phrase)];
    }
    // "Zandini the Great", "the Seven Sisters".
    const isTitle = meaning?.is === "number" && tokens[at - 1]?.key === "the" && tokens[at]?.gap === GAP.space;
    known.push({ ...merged(tokens.slice(at, (at += length))), ...(isTitle ? {} : meaning) });
  }
  return known;
}

export function isLabel({ is }: Token): boolean {
  return is === "skill" || is === "trait" || is === "grit" || is === "resolve" || is === "heads" || is === "pressure";
}

export function isUnsigned({ form }: Token): boolean {
  return form === "digits" || form === "spelled";
}

/** "Skills:", and "and" or "at" beside a rating, count as punctuation. Elsewhere they are words like any other. */
function absorbFillers(tokens: Token[]): Token[] {
  const kept: Token[] = [];
  for (let at = tokens.length - 1; at >= 0; at--) {
    const [previous = EDGE, token = EDGE, next = EDGE] = [tokens[at - 1], tokens[at], kept.at(-1)];
    const { is } = token;
    const joinsCount =
      isUnsigned(next) && (is === "and" ? token.key === "and" : isLabel(previous) || previous.is === "number");
    const joinsFact = isLabel(next) || next.is.endsWith("armed") || (next.is === "number" && !isUnsigned(next));
    const trails = /^(each|both)$/.test(token.key) && previous.form === "signed" && next.gap > GAP.space;
    const joins =
      trails || ((is === "and" || is === "link") && (joinsCount || joinsFact) && /^[\s*]*$/.test(token.after));
    const captions = is === "caption" && token.gap > GAP.space && /^\**(:|\n)/.test(token.after);
    if (trails && next === EDGE) continue;
    if ((joins || captions) && next !== EDGE && next.before.length < LONGEST_GAP) {
      const gap = Math.max(token.gap, next.gap, is === "link" ? GAP.space : GAP.clause);
      kept[kept.length - 1] = { ...next, gap, before: token.before + token.text + next.before };
    } else kept.push(["and", "link", "caption"].includes(is) ? { ...token, is: "word" } : token);
  }
  return kept.reverse();
}

export function tokenize(text: string, lexicon: Lexicon): Token[] {
  const tidy = `\n${clean(text)}`.replace(QUOTED_ROW, "$1").replace(LETTERED, "•");
  return absorbFillers(lookUp(scan(tidy, lexicon), lexicon));
}
