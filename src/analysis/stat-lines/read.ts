// Step 4: where each entry begins, and where its free text ends.
import { linesUnder } from "./asides";
import { CHARACTER_LIMIT, ENTRY_LIMIT, type Problem, problem, type StatKind } from "./block";
import { type Draft, draftNamed, fieldOf, fieldsFor, isRated, newDraft, state, takeFact, takeLeftovers } from "./draft";
import { findFacts, hasColon, isKind, opensText, type Piece, startsSmall } from "./facts";
import { lexiconOf, nearestIn, type Vocabulary } from "./lexicon";
import { isClause, isSubLabel, likeliestName } from "./names";
import {
  endsSentence,
  type FindNearest,
  interrupts,
  isInSentence,
  isMisrated,
  isProse,
  isUnfinished,
  misratedAt,
  type Phrase,
  phrasesOf,
  startsWithCount,
  wordsOf,
} from "./phrases";
import { findRatings, isCount } from "./ratings";
import { EDGE, GAP, tokenize } from "./tokens";

export interface Notes {
  drafts: Draft[];
  /** Those that concern no one entry. */
  problems: Problem[];
}

/** How many facts ahead are weighed in deciding whether words are a name. */
const LOOKAHEAD = 24;
const HEADED_KINDS: readonly StatKind[] = ["mook", "antagonist", "horror"];

/** How badly facts would fit an entry: 2 if they repeat or contradict it, 1 if they only add more skills. */
function clash(draft: Draft, facts: Piece[]): number {
  const repeats = (fact: Piece): boolean => Object.hasOwn(fieldsFor(draft, fact), fieldOf(fact));
  const reopens = (fact: Piece): boolean =>
    fact.is === "pressure" || fact.is === "heads" || (fact === facts[0] && isKind(fact));
  if (facts.some((fact) => repeats(fact) || (isRated(draft) && reopens(fact)))) return 2;
  return Number(isRated(draft) && facts.some(({ is }) => is === "skill"));
}

function endsAside(piece: Piece): boolean {
  return !!piece.fact && (piece.gap >= GAP.sentence || opensText(piece));
}

class Reader implements Notes {
  readonly drafts: Draft[] = [];
  readonly problems: Problem[] = [];
  readonly #nearest: FindNearest;
  readonly #pieces: Piece[];
  /** The kind that the last heading named. */
  #section?: StatKind;

  constructor(text: string, vocabulary: Vocabulary) {
    const lexicon = lexiconOf(vocabulary);
    this.#nearest = nearestIn(lexicon, vocabulary);
    const items = findRatings(tokenize(text, lexicon));
    this.#pieces = findFacts(
      items,
      (word) => this.#nearest(word).close,
      (found) => this.problems.push(found),
    );
    for (let at = 0; at < this.#pieces.length && this.drafts.length <= ENTRY_LIMIT;) at = this.#readFrom(at);
  }

  #piece(at: number): Piece {
    return this.#pieces[at] ?? EDGE;
  }

  #current(line: number): Draft {
    const draft = this.drafts.at(-1) ?? newDraft(line);
    if (this.drafts.length === 0) this.drafts.push(draft);
    return draft;
  }

  #readFrom(at: number): number {
    const piece = this.#piece(at);
    if (!piece.fact) return this.#readWords(at);
    if (piece.is === "aside") return this.#readAside(at, piece);
    if (opensText(piece)) return this.#readWords(at + 1, piece);
    takeFact(this.#current(piece.line), piece);
    return at + 1;
  }

  #readAside(at: number, label: Piece): number {
    let start = at + 1;
    while (this.#piece(start).gap < GAP.line && !endsAside(this.#piece(start))) start++;
    const lines = linesUnder(label, this.#pieces, start);
    if (lines.length === 0) return this.#readWords(at + 1, label);
    const { problems } = this.#current(label.line);
    const own = start > at + 1 ? [this.#pieces.slice(at, start)] : [];
    for (const line of [...own, ...lines]) problems.push(problem("aside", quoted(line)));
    return start + lines.flat().length;
  }

  /** Words run on to the next fact; free text, to the next fact that could not be part of a sentence. */
  #endOfWords(start: number, label?: Piece): number {
    const stated = this.drafts.at(-1)?.stated;
    const opening = this.#piece(start);
    // Below a label that was left blank, the next entry may begin.
    const mayBeBlank = opening.gap >= GAP.line && !startsSmall(opening);
    let inText = !!label;
    let inSentence = inText && opening.is !== "quote" && !(mayBeBlank && opening.gap === GAP.block);
    for (let at = start; ; at++) {
      const previous = this.#piece(at - 1);
      const piece = this.#piece(at);
      const next = this.#piece(at + 1);
      const wraps =
        isUnfinished(previous, piece) || (startsSmall(piece) && !isCount(piece, next) && !endsSentence(piece.before));
      const wasQuoted = previous.is === "quote" && at === start + 1 && piece.gap > GAP.space;
      if ((piece.gap >= GAP.line && !wraps && at > start) || wasQuoted) inText = false;
      const breaks =
        piece.gap >= GAP.sentence ? !isUnfinished(previous, piece) : piece.gap > GAP.space && isCount(piece, next);
      if (breaks && at > start) inSentence = false;
      // "immune to bullets until the bell rings".
      if (!label && piece.key === "until" && stated?.immune && !stated.condition) piece.fact = true;
      if (piece === EDGE) return at;
      if (!piece.fact || (inSentence && isInSentence(piece))) continue;
      const isAside = label?.is === "aside" && !mayBeBlank && !endsAside(piece);
      const isFirstWord = at === start && piece.gap < GAP.line && !piece.amount && !hasColon(piece);
      if (!inText || (interrupts(piece, next) && !isAside && !isFirstWord && !isUnfinished(previous, piece))) return at;
      if (piece.amount?.form === "signed" && !isAside) return at;
    }
  }

  #factsFrom(start: number): Piece[] {
    const ahead = this.#pieces.slice(start, start + LOOKAHEAD);
    const end = ahead.findIndex(
      (piece, index) => !piece.fact && (piece.gap >= GAP.sentence || opensText(ahead[index - 1] ?? EDGE)),
    );
    return ahead.slice(0, end < 0 ? undefined : end).filter(({ fact }) => fact);
  }

  #beginsEntry(name: Phrase, facts: Piece[], inText: boolean): boolean {
    const draft = this.drafts.at(-1);
    const [first = EDGE, last = EDGE, next = EDGE] = [name[0], name.at(-1), facts[0]];
    if (!draft) return true;
    const misfit = clash(draft, facts);
    const leadsStraightIn = next.gap < GAP.sentence && next.line === last.line;
    const isMarked = startsWithCount(name) || hasColon(last) || first.is === "quote";
    if (first.gap < GAP.sentence && inText) return startsWithCount(name) && misfit > 0;
    if (misfit === 2 && first.gap >= GAP.sentence) return true;
    if (isRated(draft) && isClause(name, next)) return false;
    if (first.gap < GAP.line || /,\s*$/.test(first.before)) {
      const standsOut = leadsStraightIn && !startsSmall(first) && (first.gap >= GAP.sentence || misfit === 2);
      return misfit > 0 && (isMarked || standsOut);
    }
    if (misfit > 0 || (isMarked && (!inText || leadsStraightIn))) return true;
    const isFresh = first.gap === GAP.block || (inText ? endsSentence(first.before) : !startsSmall(first));
    const isTitle = first.gap === GAP.block && !isProse(name) && !opensText(next) && isRated(draft);
    return isFresh && (leadsStraightIn || isTitle);
  }

  /** Whether the first words after a label are surely its text, and not the next entry below a label left blank. */
  #ownsFirst(opening: Phrase, facts: Piece[]): boolean {
    const [first = EDGE, next = EDGE]: (Piece | undefined)[] = [opening[0], facts[0]];
    const draft = this.drafts.at(-1);
    if (first.gap < GAP.line) return true;
    if (startsWithCount(opening) || opening.some(hasColon)) return false;
    if (!draft || (first.gap === GAP.line && startsSmall(first))) return true;
    const isRatedHere = !!next.amount && next.line === first.line && next.gap < GAP.sentence;
    return !isRatedHere && (isProse(opening) || clash(draft, facts) === 0);
  }

  /** Reads the words from `start`, which are free text if they follow a label, and gives the place of the next fact. */
  #readWords(start: number, label?: Piece): number {
    const end = this.#endOfWords(start, label);
    const phrases = phrasesOf(this.#pieces.slice(start, end));
    const facts = this.#factsFrom(end);
    const [opening = []] = phrases;
    const skipped = Number(!!label && this.#ownsFirst(opening, facts));
    const likeliest =
      facts.length > 0 ? likeliestName(phrases.slice(skipped), this.#piece(end), !!label, this.#nearest) : undefined;
    const name = likeliest && this.#beginsEntry(likeliest, facts, !!label) ? likeliest : undefined;
    const rest = label ? phrases.slice(this.#readText(label, phrases, name)) : phrases;
    for (const phrase of rest) if (this.drafts.length <= ENTRY_LIMIT) this.#place(phrase, name, !!label);
    return end;
  }

  /** Gives the number of phrases that the text took. */
  #readText(label: Piece, phrases: Phrase[], name?: Phrase): number {
    const draft = this.#current(label.line);
    const over = phrases.findIndex((phrase, index) => {
      const [first = EDGE] = phrase;
      if (phrase === name || (index === 1 && phrases[0]?.length === 1 && phrases[0][0]?.is === "quote")) return true;
      if (index === 0 || first.gap < GAP.line) return false;
      const isNew =
        startsWithCount(phrase) ||
        endsSentence(first.before) ||
        phrase.some(hasColon) ||
        isMisrated(phrase, this.#nearest);
      return isNew || (first.gap === GAP.block && (!startsSmall(first) || /\n.*\S/.test(first.before)));
    });
    const taken = over < 0 ? phrases : phrases.slice(0, over);
    const words = taken.flat();
    const opening = words[0]?.before.replace(/^[\s:=*_•\p{Pd}]+/u, "") ?? "";
    const text = wordsOf(words, opening).replace(
      label.is === "condition" && words[0]?.is !== "quote" ? /^until /i : /^$/,
      "",
    );
    const doubtful = taken.slice(1).filter(([first = EDGE]) => first.gap >= GAP.line && !startsSmall(first));
    if (!text && label.is === "aside") return taken.length;
    if (label.is === "aside") draft.problems.push(problem("aside", { ...label, text: `${label.text}: ${text}` }));
    else {
      state(draft, label.is, text, { ...label, text });
      for (const phrase of [...doubtful, ...words.filter(({ amount }) => amount).map((piece) => [piece])]) {
        draft.problems.push(problem("asText", quoted(phrase), { field: label.is }));
      }
    }
    return taken.length;
  }

  /** Words with no facts after them are still an entry if they have a count, or a name and then some kind of rating. */
  #standsAlone(phrase: Phrase, isHeading: boolean): boolean {
    const draft = this.drafts.at(-1);
    const startsLine = (phrase[0] ?? EDGE).gap >= GAP.line;
    if (startsWithCount(phrase) && !isHeading && !isProse(phrase) && (startsLine || !draft || !isRated(draft)))
      return true;
    const rated = misratedAt(phrase, this.#nearest);
    if (!draft) return rated >= 0;
    const isNamed = phrase.slice(1, rated + 1).some(({ gap, is }) => gap > GAP.space && is !== "number");
    return startsLine && rated > 0 && !isMisrated(phrase, this.#nearest) && (isNamed || isRated(draft));
  }

  #place(phrase: Phrase, name: Phrase | undefined, afterText: boolean): void {
    const [first = EDGE, last = EDGE] = [phrase[0], phrase.at(-1)];
    const draft = this.drafts.at(-1);
    const isHeading =
      first.before.includes("#") || (first.gap >= GAP.line && (hasColon(last) || (first === last && isKind(first))));
    const isNumbered = first.gap === GAP.line && last.form === "digits" && phrase.length === 2;
    const isAboveName =
      (first.gap === GAP.block || isNumbered) && first.line < (name?.[0]?.line ?? 0) && !isProse(phrase);
    if (phrase === name || this.#standsAlone(phrase, isHeading)) {
      const named = draftNamed(phrase, this.#nearest);
      named.listedAs = this.#section;
      const mayBeWrapped =
        first.gap === GAP.line && startsSmall(first) && !startsWithCount(phrase) && !endsSentence(first.before);
      if (afterText && (first.gap < GAP.sentence || mayBeWrapped))
        named.problems.push(problem("split", quoted(phrase)));
      this.drafts.push(named);
    } else if (!draft || ((isHeading || isAboveName) && !isMisrated(phrase, this.#nearest))) {
      this.problems.push(problem("skipped", quoted(phrase)));
      if (isHeading && !isSubLabel(phrase)) this.#section = HEADED_KINDS.find((kind) => kind === last.is);
    } else takeLeftovers(draft, phrase, this.#nearest);
  }
}

function quoted(phrase: Phrase): { line: number; text: string } {
  return { line: phrase[0]?.line ?? 0, text: wordsOf(phrase) };
}

function refused(reason: Problem["reason"], values: Problem["values"] = {}): Notes {
  return { drafts: [], problems: [{ reason, values, line: 0 }] };
}

/** Takes time in proportion to the length of the text, and never throws. */
export function readNotes(text: unknown, vocabulary: Vocabulary): Notes {
  if (typeof text !== "string") return refused("notText");
  if (text.length > CHARACTER_LIMIT) return refused("tooLong", { limit: CHARACTER_LIMIT, length: text.length });
  const { drafts, problems } = new Reader(text, vocabulary);
  return drafts.length > ENTRY_LIMIT ? refused("tooMany", { limit: ENTRY_LIMIT }) : { drafts, problems };
}
