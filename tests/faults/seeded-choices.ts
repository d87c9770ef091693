import { createHash } from "node:crypto";

/** Seeded choices, read from a chain of hashes. */
export class SeededChoices {
  #bytes: Buffer;
  #used = Infinity;

  constructor(seed: number) {
    this.#bytes = Buffer.from(String(seed));
  }

  fraction = (): number => {
    if (this.#used >= this.#bytes.length) {
      this.#bytes = createHash("shake128", { outputLength: 4096 }).update(this.#bytes).digest();
      this.#used = 0;
    }
    this.#used += 4;
    return this.#bytes.readUInt32LE(this.#used - 4) / 2 ** 32;
  };

  odds = (probability: number): boolean => this.fraction() < probability;
  between = (least: number, most: number): number => least + Math.floor(this.fraction() * (most - least + 1));
  pick = <Item>(items: readonly Item[]): Item | undefined => items[this.between(0, items.length - 1)];

  weighted<Item extends { weight: number }>(items: readonly Item[]): Item {
    let left = this.fraction() * items.reduce((sum, { weight }) => sum + weight, 0);
    return items.find(({ weight }) => (left -= weight) < 0) ?? items[0];
  }
}
