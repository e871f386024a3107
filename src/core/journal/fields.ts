import type * as z from 'zod';
import { remembered } from '../common/lists.ts';
import type { Document } from './document.ts';
import { errorAt, type Fault } from './fault.ts';
import { childOf, type Field, fieldAt, type KeyPath, loosely, objectOf } from './header/field.ts';

const bare = (text: string): string => text.replace(/^["'“”‘’]+|["'“”‘’]+$/g, '').trim();

/** A yes or a no, however it is put; undefined when it is unclear. */
export function parseFlag(value: unknown): boolean | undefined {
  if (typeof value === 'object') return undefined;
  const word = bare(String(value));
  if (/^(true|yes|y|on|1)$/i.test(word)) return true;
  return /^(false|no|n|off|0)$/i.test(word) ? false : undefined;
}

/** The items of a list; `a, b` on one line is a list too, and so is `a b` of cards or numbers. */
function itemsOf(field: Field): Field[] {
  if (field.items) return field.items;
  if (field.keys) return [field];
  const text = String(field.value);
  const terse = /^(?:(?:\d+|(?:10|[2-9AJQKT])[HCDS♥♣♦♠]|stood|fell|skipped)(?:[\s,]+|$))+$/i.test(
    text,
  );
  const words = text.split(terse ? /[\s,]+/ : ',').map((word) => word.trim());
  return words.filter(Boolean).map((word) => ({ line: field.line, value: word, text: word }));
}

/** The words listed under a key that another tool may own: what is not text there is passed over. */
export function listIn(document: Document, key: string): string[] {
  const field = childOf(document.root, key);
  if (field?.value === undefined) return [];
  return itemsOf(field).flatMap((item) => item.text ?? []);
}

const NO_KEYS: z.core.$ZodShape = {};
const knownNames = new WeakMap<object, Map<string, string>>();

/** The keys of a schema, each as it is spelt and as it is compared. A long log asks at every event. */
const namesIn = (shape: z.core.$ZodShape): Map<string, string> =>
  remembered(
    knownNames,
    shape,
    () =>
      new Map(
        Object.keys(shape).flatMap((name) => [name, loosely(name)].map((key) => [key, name])),
      ),
  );

/** What the writer meant by a field, given what the schema expects there. */
function meant(field: Field | undefined, schema: z.core.$ZodType): unknown {
  if (!field) return undefined;
  const { def } = (schema as z.core.$ZodTypes)._zod;
  const { value, text } = field;
  if ('innerType' in def) return meant(field, def.innerType);
  if (def.type === 'pipe') return meant(field, def.in);
  if (def.type === 'string')
    return (
      text ??
      (field.items && !field.items.some((item) => !item.text)
        ? field.items.map((item) => item.text).join(', ')
        : value)
    );
  if (value === undefined) return undefined;
  switch (def.type) {
    case 'number': {
      const digits = typeof value === 'string' ? bare(value).replace('−', '-') : '';
      return /^[-+]?\d+(\.0+)?$/.test(digits) ? Number(digits) : value;
    }
    case 'boolean':
      return parseFlag(value) ?? value;
    case 'enum':
    case 'literal': {
      const { values = new Set<unknown>() } = schema._zod;
      if (values.has(value as string)) return value;
      // Keys cannot be made into text: one of them may be called toString.
      if ([value].flat().some((item) => typeof item === 'object')) return value;
      const choices = [...values];
      const word = loosely(bare(String(value)));
      const fits = (choice: unknown) =>
        loosely(String(choice)) === word || (choice === false && parseFlag(word) === false);
      return choices.find(fits) ?? value;
    }
    case 'array':
      return itemsOf(field).map((item) => meant(item, def.element));
    case 'union': {
      const readings = def.options.map((option) => meant(field, option));
      const fits = (reading: unknown, at: number) =>
        (def.options[at] as z.ZodType).safeParse(reading, { jitless: true }).success;
      return readings.find(fits) ?? (field.keys ? readings.at(-1) : value);
    }
    case 'record':
    case 'object': {
      if (!field.keys) return value;
      const shape = def.type === 'object' ? def.shape : NO_KEYS;
      const names = namesIn(shape);
      const pairs: [string, unknown][] = [];
      for (const [key, child] of field.keys) {
        const name = names.get(key) ?? names.get(loosely(key));
        const own = name && childOf(field, name) === child ? shape[name] : undefined;
        const expected = def.type === 'record' ? def.valueType : own;
        const reading = expected ? meant(child, expected) : child.value;
        if (reading !== undefined) pairs.push([name && own ? name : key, reading]);
      }
      return objectOf(pairs);
    }
    default:
      return value;
  }
}

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: '"key: value" lines',
  record: '"key: value" lines',
};

/** The fix for an issue whose schema has no message of its own. */
function fixFor(issue: z.core.$ZodRawIssue): string {
  if (issue.code === 'invalid_type') return `Give it ${KINDS[issue.expected] ?? 'a value'}.`;
  if (issue.code === 'invalid_value')
    return `Use ${issue.values.length > 1 ? 'one of: ' : ''}${issue.values.join(', ')}.`;
  if (issue.code === 'too_small') return `Give it at least ${issue.minimum}.`;
  if (issue.code === 'too_big') return `Give it at most ${issue.maximum}.`;
  if (issue.code === 'unrecognized_keys') {
    const { shape } = (issue.inst as z.core.$ZodObject)._zod.def;
    return `Remove it, or use one of: ${Object.keys(shape).join(', ')}.`;
  }
  return 'Correct it, or put back what was there.';
}

/** Where one option of a union is a set of keys, its issues say more than the union's own. */
function innerIssues(issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  const isInside = ({ path, code }: z.core.$ZodIssue) =>
    path.length > 0 || code === 'unrecognized_keys';
  const inner = issue.code === 'invalid_union' && issue.errors.find((some) => some.some(isInside));
  if (!inner) return [issue];
  return inner.flatMap((one) => innerIssues({ ...one, path: [...issue.path, ...one.path] }));
}

/**
 * Reads a header by a plain zod schema, and forgives: keys and choices in any letter case, text
 * that YAML took for something else, "4" for 4, yes for true, and one item for a list. A message
 * in the schema becomes the fault's fix. The faults include the document's own.
 */
export function readFields<Schema extends z.ZodType>(
  document: Pick<Document, 'root' | 'faults' | 'placeOf'>,
  schema: Schema,
): { value?: z.output<Schema>; faults: Fault[] } {
  if (document.faults.length > 0) return { faults: document.faults };
  const result = schema.safeParse(meant(document.root, schema), { error: fixFor, jitless: true });
  if (result.success) return { value: result.data, faults: [] };
  const faults = result.error.issues.flatMap(innerIssues).flatMap((issue) => {
    const path = issue.path as KeyPath;
    const faultAt = (at: KeyPath, cause: string) =>
      errorAt(document.placeOf(at), cause, issue.message);
    if (issue.code === 'unrecognized_keys')
      return issue.keys.map((key) => faultAt([...path, key], `"${key}" means nothing here.`));
    const key = path.findLast((step) => typeof step === 'string');
    const name = key ? `"${key}"` : 'This file';
    const field = fieldAt(document.root, path);
    const typed = field?.text ? `"${field.text.slice(0, 60)}"` : 'what is written here';
    const missing = field?.value === undefined && typeof path.at(-1) === 'string';
    const cause = missing ? `${name} is missing.` : `${name} cannot be ${typed}.`;
    return faultAt(path, cause);
  });
  return { faults };
}
