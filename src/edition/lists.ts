/** The items that have each key, in order. It stands in for `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return groups;
}

export function addTo<Item, Key>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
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
