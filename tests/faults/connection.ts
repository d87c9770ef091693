import type { Clock } from "./clock";

type Direction = "up" | "down";

/** One user's connection, which their tabs share. It can be slow or stall, but it never reorders messages. */
export class Connection {
  stalledUntil = -Infinity;
  readonly #last = { up: 0, down: 0 };

  constructor(
    private readonly clock: Clock,
    private readonly latency: () => number,
  ) {}

  send(direction: Direction, deliver: () => void): void {
    this.#last[direction] = Math.max(
      this.#last[direction],
      Math.max(this.clock.now, this.stalledUntil) + this.latency(),
    );
    this.clock.at(this.#last[direction], deliver);
  }
}
