// What the print-on-demand vendors ask for, in inches.
import type { BookEdition, Paper } from './options.ts';

export interface Vendor {
  name: string;
  /** Whether the interior bleeds on the binding side as well as on the other three. */
  bleedsInside: boolean;
  leastPages: number;
  mostPages: number;
  /** The least inside margin. */
  gutter(pages: number): number;
  spine(pages: number, paper: Paper): number;
}

export const INCH = 72;
export const BLEED = 0.125;
/** A spine carries text only with more pages than this. */
export const SPINE_TEXT_PAGES = 80;

const stepped =
  (steps: [upTo: number, inches: number][], beyond: number) =>
  (pages: number): number =>
    steps.find(([upTo]) => pages <= upTo)?.[1] ?? beyond;

export const VENDORS: Partial<Record<BookEdition, Vendor>> = {
  kdp: {
    name: 'KDP',
    bleedsInside: false,
    leastPages: 24,
    mostPages: 828,
    gutter: stepped(
      [
        [150, 0.375],
        [300, 0.5],
        [500, 0.625],
        [700, 0.75],
      ],
      0.875,
    ),
    spine: (pages, paper) => pages * (paper === 'cream' ? 0.0025 : 0.002252),
  },
  lulu: {
    name: 'Lulu',
    bleedsInside: true,
    leastPages: 32,
    mostPages: 800,
    gutter: stepped(
      [
        [60, 0.5],
        [150, 0.625],
        [400, 1],
        [600, 1.125],
      ],
      1.25,
    ),
    spine: (pages) => pages / 444 + 0.06,
  },
};
