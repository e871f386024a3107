// A string that ran through another note's pin would seem to be tied there, so each pin is slid
// along the top of its note to where that happens least.
import { type Connection, neighboursOf } from './connections.ts';
import type { Spot } from './layout.ts';
import { distanceFromString } from './string.ts';

/** From the middle of the note. Off centre comes first, as string then crosses fewer faces. */
const OFFSETS = [30, -30, 38, -38, 18, -18, 0];
const CLEARANCE = 22;
const PASSES = 3;

const graze = (pin: Spot, from: Spot, to: Spot): number =>
  Math.max(0, CLEARANCE - distanceFromString(pin, from, to)) ** 3 / CLEARANCE ** 2;

/** The pin of each note that hangs at one of `spots`. */
export function pinsFor(spots: readonly Spot[], strings: readonly Connection[]): Spot[] {
  const pins = spots.map((spot) => ({ ...spot }));
  const pinAt = (at: number) => pins[at] as Spot;
  const neighbours = neighboursOf(strings, spots.length);

  for (let pass = 0; pass < PASSES; pass++) {
    for (const [note, spot] of spots.entries()) {
      const pin = pinAt(note);
      const ends = (neighbours[note] ?? []).map(({ at }) => pinAt(at));
      if (ends.length === 0) continue;
      const passing = strings.filter(
        ({ from, to }) =>
          from !== note &&
          to !== note &&
          distanceFromString(spot, pinAt(from), pinAt(to)) < 40 + CLEARANCE,
      );
      const heights = [pin, ...ends].map(({ y }) => y);
      const [top, bottom] = [Math.min(...heights) - CLEARANCE, Math.max(...heights) + 60];
      const others = pins.filter((other) => other !== pin && other.y > top && other.y < bottom);

      const costs = OFFSETS.map((offset, order) => {
        const tried = { x: spot.x + offset, y: spot.y };
        let cost = order * 0.04;
        for (const { from, to } of passing) cost += graze(tried, pinAt(from), pinAt(to));
        for (const end of ends) {
          cost += Math.abs(end.x - tried.x) / 200;
          for (const other of others) if (other !== end) cost += graze(other, tried, end);
        }
        return cost;
      });
      pin.x = spot.x + (OFFSETS[costs.indexOf(Math.min(...costs))] ?? 0);
    }
  }
  return pins;
}
