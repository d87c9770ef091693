/** As `Map.groupBy`, which the tests' Node 20 lacks. */
export function groupedBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return groups;
}

/** Keeps only the keys that were added last. */
export function forgetOldest<Key>(collection: Set<Key> | Map<Key, unknown>, kept: number): void {
  for (const oldest of [...collection.keys()].slice(0, -kept)) collection.delete(oldest);
}

/** The list with the item at its end, or without it, by id. Returns the same array if nothing changes. */
export function withOrWithout<Item extends { id: string }>(
  list: Item[],
  item: Item,
  held: boolean,
  kept = Infinity,
): Item[] {
  if (list.some(({ id }) => id === item.id) === held) return list;
  return held ? [...list, item].slice(-kept) : list.filter(({ id }) => id !== item.id);
}
