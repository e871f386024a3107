import type { Spot } from './layout.ts';

/** Path data for a string between two pins. It sags, which also keeps it clear of pins between. */
export function stringBetween(from: Spot, to: Spot): string {
  const sag = Math.abs(to.x - from.x) * 0.09;
  const points = [from.x, from.y, (from.x + to.x) / 2, (from.y + to.y) / 2 + sag, to.x, to.y];
  const [x, y, ...curve] = points.map(Math.round);
  return `M${x} ${y}Q${curve.join(' ')}`;
}
