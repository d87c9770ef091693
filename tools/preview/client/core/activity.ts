const running = new Set<Promise<unknown>>();

/** Makes `whenIdle` wait for this promise. A rejection is passed on, not swallowed. */
export function track<T>(work: Promise<T>): Promise<T> {
  running.add(work);
  return work.finally(() => running.delete(work));
}

export async function whenIdle(): Promise<void> {
  do {
    await Promise.allSettled(running);
    await new Promise((resolve) => setTimeout(resolve));
  } while (running.size > 0);
}

/** Runs tasks one at a time, in order, whether or not the earlier ones fail. */
export class Queue {
  #tail: Promise<unknown> = Promise.resolve();

  add<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#tail.then(task);
    this.#tail = result.catch(() => undefined);
    return track(result);
  }
}
