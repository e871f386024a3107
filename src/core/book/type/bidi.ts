import type { Bidi } from 'bidi-js';
import type { Case } from '../../edition/edition.ts';
import { directionOf } from '../../language/typography.ts';

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc]/;

function hasRightToLeft(value: unknown): boolean {
  if (typeof value === 'string') return RIGHT_TO_LEFT.test(value);
  if (typeof value !== 'object' || value === null) return false;
  return (Array.isArray(value) ? value : Object.values(value)).some(hasRightToLeft);
}

let bidi: Bidi | undefined;

/** Call it before a case is set. Few cases need the library, and setting type cannot wait for it. */
export async function loadBidi(kase: Case): Promise<void> {
  if (bidi) return;
  if (directionOf(kase.language) === 'rtl' || hasRightToLeft(kase))
    bidi = (await import('bidi-js')).default();
}

export interface Directions {
  /** The embedding level of each character: odd is right to left. */
  levels: Uint8Array;
  rtl: boolean;
}

/** Nothing for the usual paragraph, which runs left to right throughout. */
export function directionsOf(texts: string[]): Directions | undefined {
  if (!texts.some((text) => RIGHT_TO_LEFT.test(text))) return undefined;
  if (!bidi) throw new Error('Right-to-left text was set before `loadBidi`.');
  const { levels, paragraphs } = bidi.getEmbeddingLevels(texts.join('').replaceAll('\n', '\t'));
  return { levels, rtl: paragraphs[0]?.level === 1 };
}

/** Puts the items of one line into the order in which they stand, from left to right. */
export function visualOrder<T extends { level: number }>(line: T[]): T[] {
  const items = [...line];
  const deepest = items.reduce((most, item) => Math.max(most, item.level), 0);
  for (let level = deepest; level > 0; level--) {
    for (let from = 0; from < items.length; from++) {
      let to = from;
      while ((items[to]?.level ?? -1) >= level) to++;
      items.splice(from, to - from, ...items.slice(from, to).reverse());
      from = to;
    }
  }
  return items;
}
