export type KeyPath = readonly (string | number)[];

/** One value of a header, with where and how it was typed. */
export interface Field {
  line: number;
  /** Plain data; undefined when blank. */
  value: unknown;
  /** The value read as words: `007`, `[REDACTED]` and `Case #4` are whole here. */
  text?: string;
  keys?: Map<string, Field>;
  items?: Field[];
  /** The items that YAML takes for comments, such as `- #private`. */
  hashed?: string[];
}

/** An entry's content warnings may stand under any of these. */
export const WARNING_KEYS = ['warnings', 'warning', 'cw', 'contentWarning', 'contentWarnings'];

/** What keys and choices are compared by: `House rules`, `house-rules` and `houseRules` are one. */
export const loosely = (word: string): string => word.toLowerCase().replace(/[\s_-]+/g, '');

export function childOf(field: Field | undefined, key: string | number): Field | undefined {
  if (typeof key === 'number') return field?.items?.[key];
  const keys = field?.keys;
  if (!keys || keys.has(key)) return keys?.get(key);
  const wanted = loosely(key);
  for (const [name, child] of keys) if (loosely(name) === wanted) return child;
  return undefined;
}

export const fieldAt = (root: Field | undefined, path: KeyPath): Field | undefined =>
  path.reduce(childOf, root);

/** The line of the key, or else of the nearest thing around it. */
export function lineIn(root: Field, path: KeyPath): number {
  let field = root;
  for (const key of path) {
    const child = childOf(field, key);
    if (!child) break;
    field = child;
  }
  return field.line;
}

export const isKeys = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** As `Object.fromEntries`, which takes five times as long over a log's many small objects. */
export function objectOf(pairs: [string, unknown][]): Record<string, unknown> {
  const object: Record<string, unknown> = {};
  for (const [key, value] of pairs) {
    if (key === '__proto__') return Object.fromEntries(pairs);
    object[key] = value;
  }
  return object;
}

/** `text` is how it was typed, if it is in brackets. */
export function mapping(line: number, keys: Map<string, Field>, text?: string): Field {
  const filled: [string, unknown][] = [];
  for (const [key, { value }] of keys) if (value !== undefined) filled.push([key, value]);
  return { line, keys, value: objectOf(filled), text };
}

export function sequence(line: number, all: Field[], text?: string): Field {
  const items = all.filter((item) => item.value !== undefined);
  const list: Field = { line, items, value: items.map((item) => item.value), text };
  const hashed = all.filter((item) => item.value === undefined && item.text);
  if (hashed.length > 0) list.hashed = hashed.map((item) => item.text as string);
  return list;
}
