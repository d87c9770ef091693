// The kinds that the GM has picked, kept with their entries while the notes change around them.
import type { StatKind } from "./block";

/** Tells equal texts apart by the order that they come in. */
export function numbered(texts: readonly string[]): string[] {
  const seen = new Map<string, number>();
  return texts.map((text) => {
    seen.set(text, (seen.get(text) ?? 0) + 1);
    return `${seen.get(text)} ${text}`;
  });
}

interface Choice {
  kind: StatKind;
  /** The names that its entry has had, oldest first. */
  keys: string[];
}

export class KindChoices {
  readonly #choices: Choice[] = [];
  #keys: string[] = [];

  /**
   * Takes the entries' names as they now stand. A new name in the place of one that has gone is the same entry, until
   * the old name comes back: typing in front of an entry runs the two together for a while.
   */
  follow(names: readonly string[]): void {
    const before = this.#keys;
    const now = numbered(names);
    const present = new Set(now);
    this.#keys = now;
    for (const { keys } of this.#choices) {
      const oldest = keys.findIndex((key) => present.has(key));
      const heir = before.length === now.length ? now[before.indexOf(keys.at(-1) ?? "")] : undefined;
      if (oldest >= 0) keys.length = oldest + 1;
      else if (heir && !before.includes(heir)) keys.push(heir);
    }
  }

  choose(index: number, kind: StatKind): void {
    const earlier = this.#choiceAt(index);
    if (earlier) earlier.kind = kind;
    else this.#choices.push({ kind, keys: this.#keys.slice(index, index + 1) });
  }

  at(index: number): StatKind | undefined {
    return this.#choiceAt(index)?.kind;
  }

  #choiceAt(index: number): Choice | undefined {
    return this.#choices.find(({ keys }) => keys.at(-1) === this.#keys[index]);
  }
}
