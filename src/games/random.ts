import { createHash } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** A uniform whole number from 0 up to, but not including, `below`. */
export type Random = (below: number) => number;

/** The same labels always give the same sequence, and any other labels an unrelated one. */
export function seededRandom(...labels: readonly (string | number)[]): Random {
  const digest = createHash('sha256').update(labels.join('\0')).digest();
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => digest.readInt32LE(at)));
  return (below) => uniformInt(generator, 0, below - 1);
}

export const d6 = (random: Random): number => random(6) + 1;

export function pick<T>(random: Random, items: readonly T[]): T {
  if (items.length === 0) throw new RangeError('There is nothing to pick from.');
  return items[random(items.length)] as T;
}
