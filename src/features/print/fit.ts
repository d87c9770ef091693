// Makes any hero fit their part of the page: smaller type first, and only then fewer words.

/** Font sizes, as fractions of the normal size. The last is the smallest that is comfortable to read. */
const SCALES = [1, 0.95, 0.9, 0.85, 0.8];
/** For a hero with so many Knacks that their names alone overflow. */
const LAST_RESORT = [0.7, 0.6, 0.5, 0.4, 0.3];
/** In characters. Knacks are rules, so the dossier is cut this far before they lose a word. */
const SHORT_DOSSIER = 300;
const SHORTEST_TEXT = 80;

/** The largest whole number up to `most` that passes, or 0. All below one that passes must pass too. */
export function largestThat(most: number, passes: (value: number) => boolean): number {
  let low = 0;
  let high = most;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** At most `length` characters and an ellipsis. It ends on a whole word, unless the text has few spaces. */
export function shortened(text: string, length: number): string {
  if (text.length <= length) return text;
  const start = text.slice(0, length).replace(/[\uD800-\uDBFF]$/, "");
  return `${(/\s/.test(text.charAt(length)) ? start : start.replace(/\s\S{0,24}$/, "")).trimEnd()}…`;
}

/** Cuts the longest of these texts down to one length, as little as will fit and never below `least`. */
function shorten(texts: [Element, string][], least: number, fits: () => boolean): void {
  const cutTo = (length: number): boolean => {
    for (const [element, text] of texts) element.textContent = shortened(text, length);
    return fits();
  };
  if (!fits()) cutTo(Math.max(least, largestThat(Math.max(0, ...texts.map(([, text]) => text.length)), cutTo)));
}

/** True if any words had to be left out. */
export function fitToPage(hero: HTMLElement): boolean {
  const fits = (): boolean => hero.scrollHeight <= hero.clientHeight;
  const fitsAt = (scale: number): boolean => {
    hero.style.setProperty("--scale", String(scale));
    return fits();
  };
  if (SCALES.some(fitsAt)) return false;

  hero.classList.add("shortened");
  const textsOf = (kind: string): [Element, string][] =>
    [...hero.querySelectorAll(`[data-text=${kind}]`)].map((element) => [element, element.textContent]);
  const dossier = textsOf("dossier");
  const others = textsOf("other");
  shorten(dossier, SHORT_DOSSIER, fits);
  shorten(
    [...others, ...dossier.map(([element]): [Element, string] => [element, element.textContent])],
    SHORTEST_TEXT,
    fits,
  );
  if (!fits()) LAST_RESORT.some(fitsAt);
  return true;
}
