import { dots, fill, outlined, type Point, roundedBox, stroke } from './pen.ts';
import type { Drawing } from './shapes.ts';

/** Each pair of opposite spots, and the lowest face that has it. */
const PAIRS: { from: number; offset: Point }[] = [
  { from: 2, offset: [21, -21] },
  { from: 4, offset: [21, 21] },
  { from: 6, offset: [21, 0] },
];

/** A d6 from above, showing `face`. */
export function drawDie(face: number): Drawing {
  const spots = PAIRS.filter(({ from }) => face >= from).flatMap(({ offset: [x, y] }): Point[] => [
    [48 + x, 48 + y],
    [48 - x, 48 - y],
  ]);
  if (face % 2 === 1) spots.push([48, 48]);
  const body = roundedBox(3, 3, 94, 94, 19);
  return {
    width: 100,
    height: 100,
    label: `A die showing ${face}`,
    shapes: [
      fill(body, 'woodLight'),
      outlined(roundedBox(3, 3, 89, 89, 19), 'card', 'card', 1),
      stroke(body, 'cardInk', 2.5),
      stroke(dots(spots), face === 1 ? 'cardRed' : 'cardInk', face === 1 ? 25 : 16.5),
    ],
  };
}
