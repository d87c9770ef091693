/** Thrown by `rollDice` to stop a handler until more dice have been rolled. */
export class OutOfDice extends Error {
  constructor(readonly formulas: string[]) {
    super();
  }
}

/**
 * Maps each item through a step that rolls at most once, and asks for all the missing dice together. Otherwise a
 * handler would be run again for every roll.
 */
export function rollForEach<Item, Result>(items: readonly Item[], step: (item: Item) => Result): Result[] {
  const results: Result[] = [];
  const formulas: string[] = [];
  for (const item of items) {
    try {
      results.push(step(item));
    } catch (error) {
      if (!(error instanceof OutOfDice)) throw error;
      formulas.push(...error.formulas);
    }
  }
  if (formulas.length > 0) throw new OutOfDice(formulas);
  return results;
}
