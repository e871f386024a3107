import type { Spot } from './layout.ts';

/** How far the middle of a string hangs below a straight line. */
const sagOf = (from: Spot, to: Spot): number => Math.abs(to.x - from.x) * 0.045;

/** Path data for a string between two pins. */
export function stringBetween(from: Spot, to: Spot): string {
  const bend = [(from.x + to.x) / 2, (from.y + to.y) / 2 + 2 * sagOf(from, to)];
  const [x, y, ...curve] = [from.x, from.y, ...bend, to.x, to.y].map(Math.round);
  return `M${x} ${y}Q${curve.join(' ')}`;
}

/** Near enough, since a string is nearly straight. */
export function distanceFromString({ x, y }: Spot, from: Spot, to: Spot): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy);
  const t = Math.min(1, Math.max(0, along));
  const drop = 4 * t * (1 - t) * sagOf(from, to);
  return Math.sqrt((from.x + t * dx - x) ** 2 + (from.y + t * dy + drop - y) ** 2);
}
