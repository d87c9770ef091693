let last: Promise<unknown> = Promise.resolve();

/** Runs this tab's changes to the game one at a time, so that each sees what the one before it wrote. */
export function enqueue<Result>(job: () => Promise<Result>): Promise<Result> {
  const result = last.then(job);
  last = result.catch(() => undefined);
  return result;
}
