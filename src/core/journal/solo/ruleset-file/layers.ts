// Reads a ruleset's file and those that it extends, and merges them into one.

import { CARD_FIX } from '../../../games/card-spelling.ts';
import type { Card } from '../../../games/cards.ts';
import type { Document } from '../../document.ts';
import { errorAt, type Fault, FaultError, type Place } from '../../fault.ts';
import { readFields } from '../../fields.ts';
import {
  type Field,
  fieldAt,
  isKeys,
  type KeyPath,
  loosely,
  mapping,
  sequence,
} from '../../header/field.ts';
import { type CardFile, type RulesetFile, rulesetSchema } from './schema.ts';
import { cardsNamed } from './spelling.ts';

/** In a merged file, nothing is `false` to take it away, and `cards` has a key for each card. */
type Settled<T> = T extends string | number | unknown[]
  ? T
  : T extends object
    ? { [Key in keyof T]: true extends T[Key] ? T[Key] : Settled<Exclude<T[Key], false>> }
    : T;
export type MergedFile = Settled<RulesetFile>;

export interface Layer {
  document: Document;
  file: RulesetFile;
}

const SENTENCE_LISTS = new Set(['credits', 'closing', 'prompts', 'suggestions']);

/** Lets one sentence stand for a list of them, and finds text that a comma has cut short in { }. */
function mend(field: Field, file: string, faults: Fault[]): void {
  for (const [key, child] of field.keys ?? []) {
    if (field.text && child.value === undefined) {
      const cause = `Inside { }, a comma ends the text, so "${key.slice(0, 40)}" would be lost.`;
      faults.push(errorAt({ file, line: child.line }, cause, 'Put the text in "double quotes".'));
    } else if (SENTENCE_LISTS.has(loosely(key)) && child.text && !child.items && !child.keys) {
      field.keys?.set(key, sequence(child.line, [child]));
    } else mend(child, file, faults);
  }
}

/** A row of a prompt game may be only its text, or a list with an entry for each visit. */
function asKeys(row: Field): Field {
  const { line, keys, items } = row;
  if (items) {
    const visits = new Map(items.map((item, at) => [`${at + 1}`, asKeys(item)]));
    return mapping(line, new Map([['visits', mapping(line, visits)]]));
  }
  if (!keys) return row.value === false ? row : mapping(line, new Map([['prompt', row]]));
  for (const [key, child] of keys) {
    if (loosely(key) === 'reversed') keys.set(key, asKeys(child));
    else if (child.items && /^(prompt|visits)$/.test(loosely(key))) {
      keys.delete(key);
      keys.set('visits', fieldAt(asKeys(child), ['visits']) as Field);
    }
  }
  return row;
}

function judgeCardKeys(document: Document, { cards = {} }: RulesetFile): Fault[] {
  const seen = new Map<string, string>();
  return Object.keys(cards).flatMap((key) => {
    const place = document.placeOf(['cards', key]);
    const meaning = cardsNamed(key).join();
    const twin = seen.get(meaning);
    seen.set(meaning, key);
    if (!meaning) return errorAt(place, `"${key}" is not a card, a rank or a suit.`, CARD_FIX);
    return twin ? errorAt(place, `"${key}" and "${twin}" are the same.`, 'Keep one of them.') : [];
  });
}

/** Throws a `FaultError` that lists whatever is wrong in this one file. */
export function readLayer(document: Document): Layer {
  const faults: Fault[] = [];
  mend(document.root, document.file, faults);
  const rows = fieldAt(document.root, ['prompts'])?.keys;
  for (const [key, row] of rows ?? []) rows?.set(key, asKeys(row));
  const { value: file, faults: unread } = readFields(document, rulesetSchema());
  faults.push(...unread, ...(file ? judgeCardKeys(document, file) : []));
  if (!file || faults.length > 0) throw new FaultError(...faults);
  return { document, file };
}

/** A bundled game is typed exactly as the schema would leave it, and a test checks each. */
export const bundledLayer = (document: Document): Layer =>
  fieldAt(document.root, ['prompts'])
    ? readLayer(document)
    : { document, file: document.header as RulesetFile };

/** Setting one of these takes away the others, which say the same thing in another way. */
const RIVALS = [
  ['returns', 'mayReturn'],
  ['coin', 'die', 'pullsOn'],
  ['turn', 'turns'],
  ['roll', 'walk', 'deck'],
  ['atMost', 'atLeast'],
  ['prompt', 'visits'],
];

/** Key by key. A list replaces a list, and `false` takes a key away. */
function merge<T extends object>(base: T | undefined, over: object, path: string[] = []): T {
  const merged = new Map<string, unknown>(Object.entries(base ?? {}));
  const isSet = (key: string) => Boolean((over as Record<string, unknown>)[key]);
  const holdsNames = /^(counters|topics|endings|questions|choices)$/.test(path.at(-1) ?? '');
  for (const rivals of holdsNames ? [] : RIVALS) {
    if (rivals.some(isSet)) for (const key of rivals) if (!isSet(key)) merged.delete(key);
  }
  for (const [key, value] of Object.entries(over)) {
    const old = merged.get(key);
    // These two are true unless they are said to be false.
    if (value === false && !/^(tower|salvation\.finalPull)$/.test([...path, key].join('.')))
      merged.delete(key);
    else if (isKeys(value)) merged.set(key, merge(isKeys(old) ? old : {}, value, [...path, key]));
    else if (value !== '') merged.set(key, value);
  }
  return Object.fromEntries(merged) as T;
}

/** The keys under `cards` that speak of this card: its suit, then its rank, then itself. */
function keysFor(cards: RulesetFile['cards'] = {}): Map<Card, string[]> {
  const groups = Object.keys(cards)
    .map((key) => ({ key, named: cardsNamed(key) }))
    .sort((a, b) => b.named.length - a.named.length);
  const byCard = new Map<Card, string[]>();
  for (const { key, named } of groups)
    for (const card of named) byCard.set(card, [...(byCard.get(card) ?? []), key]);
  return byCard;
}

/** `layers` run from the game itself to the last one that it extends. */
export function mergeLayers(layers: readonly Layer[]): MergedFile {
  return layers.reduceRight<MergedFile>((base, { file }) => {
    const { cards: own = {}, extends: _, credits = [], ...rest } = file;
    // These describe one game, and are not true of another that is built on it.
    const { title, summary, url, copyOf, cards: inherited, ...shared } = base;
    const cards = { ...inherited };
    for (const [card, keys] of keysFor(own))
      for (const key of keys) cards[card] = merge(cards[card], own[key] as CardFile);
    const allCredits = [...new Set([...credits, ...(base.credits ?? [])])];
    const merged = { ...merge<MergedFile>(shared, rest), credits: allCredits, cards };
    // Any prompt game may simply stop.
    if ((merged.system ?? 'wretched') !== 'wretched' && !merged.endings?.end)
      merged.endings = { ...merged.endings, end: {} };
    return merged;
  }, {});
}

/** Where this file sets a key of the merged game, or else the nearest thing around it. */
export function placeOf({ document, file }: Layer, path: KeyPath): Place {
  const [top, card, ...rest] = path;
  if (top !== 'cards') return document.placeOf(path);
  const paths = (keysFor(file.cards).get(card as Card) ?? []).map((key) => [top, key, ...rest]);
  const isSet = (one: KeyPath) => fieldAt(document.root, one);
  return document.placeOf(paths.findLast(isSet) ?? paths.at(-1) ?? ['extends']);
}
