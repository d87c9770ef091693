interface Timer {
  at: number;
  run: () => void;
}

/** Time that passes only when nothing is left to do, so that a seed replays exactly. */
export class Clock {
  now = 0;
  /** Latest first. Timers for the same moment run in the order in which they were set. */
  readonly #timers: Timer[] = [];

  at(time: number, run: () => void): Timer {
    const timer = { at: Math.max(time, this.now), run };
    this.#timers.splice(this.#timers.findLastIndex(({ at }) => at > timer.at) + 1, 0, timer);
    return timer;
  }

  after(delay: number, run: () => void): Timer {
    return this.at(this.now + delay, run);
  }

  async pass(duration: number): Promise<void> {
    const end = this.now + duration;
    // Every promise that can settle has done so by the event loop's next turn.
    await new Promise(setImmediate);
    while (this.#timers.at(-1)?.at <= end) {
      const { at, run } = this.#timers.pop();

      this.now = at;
      run();
      await new Promise(setImmediate);
    }
    this.now = end;
  }

  async finish<Result>(work: Promise<Result>): Promise<Result> {
    let done = false;
    void Promise.allSettled([work]).then(() => (done = true));
    for (let waited = 0; !done; waited += 10) {
      if (waited > 120_000) throw new Error("Still waiting after two minutes of the table's time.");
      await this.pass(10);
    }
    return work;
  }
}
