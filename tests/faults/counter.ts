/** Counts, by name. */
export class Counter extends Map<string, number> {
  add(name: string, count = 1): void {
    this.set(name, this.of(name) + count);
  }

  addAll(other: Counter): void {
    other.forEach((count, name) => this.add(name, count));
  }

  of(name: string): number {
    return this.get(name) ?? 0;
  }

  get total(): number {
    return [...this.values()].reduce((sum, count) => sum + count, 0);
  }

  override toString(): string {
    return [...this]
      .sort((one, other) => other[1] - one[1])
      .map(([name, count]) => `${name} ${count}`)
      .join(", ");
  }
}
