/** The items that have each key, in order. It stands in for `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return groups;
}

export function addTo<Item, Key>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  remembered(groups, key, () => []).push(item);
}

/** What a map has under a key, which is made and kept there if it has nothing yet. */
export function remembered<K, V>(
  known: { get(key: K): V | undefined; set(key: K, value: V): unknown },
  key: K,
  make: (key: K) => V,
): V {
  let value = known.get(key);
  if (value === undefined) {
    value = make(key);
    known.set(key, value);
  }
  return value;
}

/** Divides a list wherever an item does not belong with the run before it. */
export function runsIn<Item>(
  items: Item[],
  joins: (run: [Item, ...Item[]], item: Item) => boolean,
): [Item, ...Item[]][] {
  const runs: [Item, ...Item[]][] = [];
  for (const item of items) {
    const last = runs.at(-1);
    if (last && joins(last, item)) last.push(item);
    else runs.push([item]);
  }
  return runs;
}
