// Step 1: text to words, numbers and quotations, each with the punctuation that came before it.
import { type Lexicon, LONGEST_PHRASE, type Meaning, normalize } from "./lexicon";
import { ABBREVIATION, BOUNDARY, GAP, isUnsigned, lastOf, merged, takesNumber, type Token, tokenAt } from "./token";

const LINE_BREAK = /\r\n?|[\v\f\x85\u2028\u2029]/g;
const HYPHEN = /\xad(?=\n)|[\u2010\u2011]/g;
const TERMINAL_COLOR = /\p{Cc}(?<![\n\t])\[[\d;]{0,12}m/gu;
const INVISIBLE = /(?![\n\t\u200c\u200d])[\p{Cc}\p{Cf}]/gu;
/** Ligatures; small, full-width and mathematical characters; letters with separate accents. */
const COMPATIBILITY_FORM = /[\ufb00-\ufb06\ufe50-\ufe66\uff01-\uff5e\u{1d400}-\u{1d7ff}]|\p{L}\p{M}{1,3}/gu;

/** Undoes what word processors, PDFs and terminals do to text. Every line keeps its number. */
export function clean(text: string): string {
  return text
    .replace(LINE_BREAK, "\n")
    .replace(HYPHEN, "-")
    .replace(TERMINAL_COLOR, "")
    .replace(INVISIBLE, "")
    .replace(COMPATIBILITY_FORM, (form) => form.normalize("NFKC"))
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
/** "a)", "iv." or a ticked box at the start of a line. */
const LIST_MARKER = /^[ \t]?(?:\(?[a-zA-Z]\)|(?:[a-h]|[ivx]{1,4})\.|o(?=\t)|- \[[xX]\])(?=\s)/gm;
/** Longer punctuation is cut short, so that the patterns that test it take bounded time. */
const LONGEST_GAP = 40;

function gapOf(before: string): number {
  const lastBreak = before.lastIndexOf("\n");
  if (lastBreak >= 0) {
    const hasBlankLine = before.indexOf("\n") < lastBreak;
    const hasBullet = /[^\s(*_"“]|\* /.test(before.slice(lastBreak));
    return hasBlankLine || hasBullet ? GAP.block : GAP.line;
  }
  if (/\.\.\.|…/.test(before)) return GAP.link;
  if (/[;.!?。]/.test(before)) return GAP.sentence;
  if (/[,|/&•·、+]/.test(before)) return GAP.clause;
  return /[:=()[\]\t\p{Pd}→]/u.test(before) ? GAP.link : GAP.space;
}

function gapAfter(previous: Token, between: string, { phrases }: Lexicon): number {
  if (previous === BOUNDARY) return GAP.block;
  // The mark in "Science!" and the period in "Dr." do not end a sentence.
  if (phrases.get(previous.key)?.skill) return gapOf(between.replace(/^!/, ""));
  if (ABBREVIATION.test(previous.key) || ABBREVIATION.test(previous.text)) return gapOf(between.replace(/^\./, ""));
  // The period inside the quotes of `Wants: "Gold."` does.
  const isQuotedSentence = previous.type === "quote" && previous.before.includes(":") && /[.!?].$/.test(previous.text);
  return gapOf(isQuotedSentence ? `.${between}` : between);
}

function shortened(punctuation: string): string {
  if (punctuation.length <= LONGEST_GAP) return punctuation;
  return punctuation.slice(0, LONGEST_GAP / 2) + punctuation.slice(-LONGEST_GAP / 2);
}

function meaningOf([text, page, quote, exactName, word]: RegExpExecArray, { exact }: Lexicon): Meaning {
  if (page) return { type: "page" };
  if (quote) return { type: "quote" };
  if (exactName) return exact.get(exactName.toLowerCase()) ?? { type: "word" };
  if (word) return { type: "word" };
  const value = Number(text.replace(/[−–‒]/, "-").replace(" ", "")) || 0;
  return { type: "number", value, form: /^\d/.test(text) ? "digits" : "signed" };
}

function scan(source: string, lexicon: Lexicon): Token[] {
  const tokens: Token[] = [];
  let position = 0;
  let line = 0;
  for (const match of source.matchAll(tokenPattern(lexicon))) {
    const { 0: text, 4: word, index } = match;
    const previous = lastOf(tokens);
    const between = source.slice(position, index);
    const before = shortened(between);
    const key = word ? normalize(word.replace("×", "x")) : "";
    line += `${previous.text}${between}`.split("\n").length - 1;
    if (previous !== BOUNDARY) previous.after = before;
    const gap = gapAfter(previous, between, lexicon);
    tokens.push({ text, key, line, before, after: "", gap, ...meaningOf(match, lexicon) });
    position = index + text.length;
  }
  const last = tokens.at(-1);
  if (last) last.after = source.slice(position, position + LONGEST_GAP);
  return tokens;
}

/** The longest phrase of the lexicon that starts at `start`, or else that one token with no meaning. */
function longestPhraseAt(tokens: Token[], start: number, { phrases }: Lexicon): { length: number; meaning?: Meaning } {
  let longest: { length: number; meaning?: Meaning } = { length: 1 };
  let phrase = "";
  for (const [index, { key, gap }] of tokens.slice(start, start + LONGEST_PHRASE).entries()) {
    if (!key || (index > 0 && gap !== GAP.space && gap !== GAP.line)) break;
    phrase = index === 0 ? key : `${phrase} ${key}`;
    const meaning = phrases.get(phrase);
    if (meaning) longest = { length: index + 1, meaning };
  }
  return longest;
}

function lookUp(tokens: Token[], lexicon: Lexicon): Token[] {
  const result: Token[] = [];
  let at = 0;
  while (at < tokens.length) {
    const { length, meaning } = longestPhraseAt(tokens, at, lexicon);
    const token = merged(tokens.slice(at, at + length));
    // "Zandini the Great", "the Seven Sisters".
    const isTitle = meaning?.type === "number" && tokenAt(tokens, at - 1).key === "the" && token.gap === GAP.space;
    result.push(meaning && !isTitle ? Object.assign(token, meaning) : token);
    at += length;
  }
  return result;
}

/** The "each" of "Shoot and Nerve +2 each". */
function trailsRating(previous: Token, token: Token, next: Token): boolean {
  return /^(each|both)$/.test(token.key) && previous.form === "signed" && next.gap > GAP.space;
}

/** "Skills:", or an "and" or "at" that leads up to a stat. */
function isFiller(previous: Token, token: Token, next: Token): boolean {
  if (token.type === "caption") return token.gap > GAP.space && /^\**(:|\n)/.test(token.after);
  if (token.type !== "and" && token.type !== "link") return false;
  if (!/^[\s*]*$/.test(token.after)) return false;
  if (!isUnsigned(next)) return takesNumber(next) || next.type.endsWith("armed") || next.type === "number";
  return token.type === "and" ? token.key === "and" : takesNumber(previous) || previous.type === "number";
}

/** Moves each filler into the punctuation before the next token. Anywhere else, the same words become ordinary ones. */
function absorbFillers(tokens: Token[]): Token[] {
  const reversed: Token[] = [];
  for (let at = tokens.length - 1; at >= 0; at--) {
    const previous = tokenAt(tokens, at - 1);
    const token = tokenAt(tokens, at);
    const next = lastOf(reversed);
    const trails = trailsRating(previous, token, next);
    if (trails && next === BOUNDARY) continue;
    const hasRoom = next !== BOUNDARY && next.before.length < LONGEST_GAP;
    if (hasRoom && (trails || isFiller(previous, token, next))) {
      const gap = Math.max(token.gap, next.gap, token.type === "link" ? GAP.space : GAP.clause);
      reversed[reversed.length - 1] = { ...next, gap, before: token.before + token.text + next.before };
    } else {
      reversed.push(["and", "link", "caption"].includes(token.type) ? { ...token, type: "word" } : token);
    }
  }
  return reversed.reverse();
}

export function tokenize(text: string, lexicon: Lexicon): Token[] {
  const source = `\n${clean(text)}`.replace(QUOTED_ROW, "$1").replace(LIST_MARKER, "•");
  return absorbFillers(lookUp(scan(source, lexicon), lexicon));
}
