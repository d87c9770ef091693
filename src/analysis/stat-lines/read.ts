// The stat-line reader's entry point. It runs step 1 (tokenize.ts), step 2 (ratings.ts) and step 3 (stats.ts), and is
// itself step 4: grouping the tokens into one draft for each entry. Step 5 (settle.ts) is left to the caller, because
// the GM can choose an entry's kind.
import { endsAside, linesUnder } from "./asides";
import { CHARACTER_LIMIT, ENTRY_LIMIT, type Problem, problem, type StatKind } from "./block";
import { addStat, type Draft, newDraft } from "./draft";
import { startDraft } from "./entry-name";
import { isHeading, isTitleAbove, startsEntry, startsEntryWithoutStats, statsAhead } from "./entry-start";
import { addText, belongsToLabel, endOfText, phrasesOfText } from "./free-text";
import { addLeftovers } from "./leftovers";
import { lexiconOf, type Vocabulary } from "./lexicon";
import { isSubheading, likeliestName } from "./names";
import { endsSentence, excerptOf, phrasesOf, startsWithCount, startsWithUnknownRating } from "./phrases";
import { findRatings } from "./ratings";
import { findStats } from "./stats";
import { type Suggest, suggesterFor } from "./suggestions";
import { firstOf, GAP, isTextLabel, lastOf, type Phrase, startsLowercase, type Token, tokenAt } from "./token";
import { tokenize } from "./tokenize";

export interface Notes {
  drafts: Draft[];
  /** Problems that belong to no entry. */
  problems: Problem[];
}

const HEADING_KINDS: readonly StatKind[] = ["mook", "antagonist", "horror"];

/** A name that follows free text may really be the end of that text. */
function mayContinueText(name: Phrase): boolean {
  const first = firstOf(name);
  if (first.gap < GAP.sentence) return true;
  return first.gap === GAP.line && startsLowercase(first) && !startsWithCount(name) && !endsSentence(first.before);
}

/** Each `#read` method returns the index of the first token that it did not consume. */
class Reader {
  readonly #tokens: Token[];
  readonly #suggest: Suggest;
  readonly #drafts: Draft[] = [];
  readonly #problems: Problem[] = [];
  /** The kind that the last heading named. */
  #headingKind?: StatKind;

  constructor(tokens: Token[], suggest: Suggest) {
    this.#tokens = tokens;
    this.#suggest = suggest;
  }

  /** Stops at the first entry over the limit. */
  read(): Notes {
    let at = 0;
    while (at < this.#tokens.length && this.#drafts.length <= ENTRY_LIMIT) at = this.#readFrom(at);
    return { drafts: this.#drafts, problems: this.#problems };
  }

  /** Stats that come before any name start an entry without one. */
  #currentDraft(line: number): Draft {
    const draft = this.#drafts.at(-1) ?? newDraft(line);
    if (this.#drafts.length === 0) this.#drafts.push(draft);
    return draft;
  }

  #readFrom(at: number): number {
    const token = tokenAt(this.#tokens, at);
    if (!token.isStat) return this.#readWords(at);
    if (token.type === "aside") return this.#readAside(at, token);
    if (isTextLabel(token)) return this.#readText(at + 1, token);
    addStat(this.#currentDraft(token.line), token);
    return at + 1;
  }

  #readAside(at: number, label: Token): number {
    const tokens = this.#tokens;
    let end = at + 1;
    while (tokenAt(tokens, end).gap < GAP.line && !endsAside(tokenAt(tokens, end))) end++;
    const lines = linesUnder(label, tokens, end);
    if (lines.length === 0) return this.#readText(at + 1, label);
    const { problems } = this.#currentDraft(label.line);
    if (end > at + 1) problems.push(problem("aside", excerptOf(tokens.slice(at, end))));
    for (const line of lines) problems.push(problem("aside", excerptOf(line)));
    return end + lines.flat().length;
  }

  /** Reads up to the next stat. */
  #readWords(start: number): number {
    const stated = this.#drafts.at(-1)?.stated;
    const awaitsCondition = stated?.immune && !stated.condition;
    let end = start;
    for (; end < this.#tokens.length; end++) {
      const token = tokenAt(this.#tokens, end);
      // "immune to bullets until the bell rings".
      if (awaitsCondition && token.key === "until") token.isStat = true;
      if (token.isStat) break;
    }
    const phrases = phrasesOf(this.#tokens.slice(start, end));
    this.#addPhrases(phrases, this.#nextName(phrases, end, false), false);
    return end;
  }

  /** Reads a label's free text, and any words between it and the next stat. */
  #readText(start: number, label: Token): number {
    const end = endOfText(this.#tokens, start, label);
    const phrases = phrasesOf(this.#tokens.slice(start, end));
    const opensWithText = belongsToLabel(phrases[0] ?? [], statsAhead(this.#tokens, end), this.#drafts.at(-1));
    const name = this.#nextName(opensWithText ? phrases.slice(1) : phrases, end, true);
    const text = phrasesOfText(phrases, name, this.#suggest);
    addText(this.#currentDraft(label.line), label, text);
    this.#addPhrases(phrases.slice(text.length), name, true);
    return end;
  }

  /** The phrase, if any, that names a new entry for the stats from `statsStart` on. */
  #nextName(phrases: Phrase[], statsStart: number, afterText: boolean): Phrase | undefined {
    const stats = statsAhead(this.#tokens, statsStart);
    if (stats.length === 0) return undefined;
    const name = likeliestName(phrases, tokenAt(this.#tokens, statsStart), afterText, this.#suggest);
    return name && startsEntry(name, stats, this.#drafts.at(-1), afterText) ? name : undefined;
  }

  #addPhrases(phrases: Phrase[], name: Phrase | undefined, afterText: boolean): void {
    for (const phrase of phrases) {
      if (this.#drafts.length > ENTRY_LIMIT) return;
      const draft = this.#drafts.at(-1);
      const isTitle = isHeading(phrase) || isTitleAbove(phrase, name);
      if (phrase === name || startsEntryWithoutStats(phrase, draft, this.#suggest)) this.#addEntry(phrase, afterText);
      else if (!draft || (isTitle && !startsWithUnknownRating(phrase, this.#suggest))) this.#skip(phrase);
      else addLeftovers(draft, phrase, this.#suggest);
    }
  }

  #addEntry(name: Phrase, afterText: boolean): void {
    const draft = startDraft(name, this.#suggest);
    draft.headingKind = this.#headingKind;
    if (afterText && mayContinueText(name)) draft.problems.push(problem("split", excerptOf(name)));
    this.#drafts.push(draft);
  }

  #skip(phrase: Phrase): void {
    this.#problems.push(problem("skipped", excerptOf(phrase)));
    if (isHeading(phrase) && !isSubheading(phrase)) {
      this.#headingKind = HEADING_KINDS.find((kind) => kind === lastOf(phrase).type);
    }
  }
}

function refused(reason: Problem["reason"], values: Problem["values"] = {}): Notes {
  return { drafts: [], problems: [{ reason, values, line: 0 }] };
}

/** Takes time in proportion to the length of the text, and never throws. */
export function readNotes(text: unknown, vocabulary: Vocabulary): Notes {
  if (typeof text !== "string") return refused("notText");
  if (text.length > CHARACTER_LIMIT) return refused("tooLong", { limit: CHARACTER_LIMIT, length: text.length });
  const lexicon = lexiconOf(vocabulary);
  const suggest = suggesterFor(lexicon, vocabulary);
  const stats = findStats(findRatings(tokenize(text, lexicon)), suggest);
  const { drafts, problems } = new Reader(stats.tokens, suggest).read();
  if (drafts.length > ENTRY_LIMIT) return refused("tooMany", { limit: ENTRY_LIMIT });
  return { drafts, problems: [...stats.problems, ...problems] };
}
