// The choices that make one book differ from another. This file loads nothing heavy.
import { MECHANICS } from '../games/looks.ts';

export const SIZES = ['a4', 'letter', 'a5', '6x9'] as const;
export const EDITIONS = ['screen', 'print', 'booklet', 'lulu', 'kdp'] as const;
export { MECHANICS };
export const PAPERS = ['white', 'cream'] as const;

export type Size = (typeof SIZES)[number];
export type BookEdition = (typeof EDITIONS)[number];
export type Mechanics = (typeof MECHANICS)[number];
export type Paper = (typeof PAPERS)[number];

export interface BookOptions {
  /** `screen` unless given. */
  edition?: BookEdition;
  /** For a booklet, the sheet. A4 unless given, but 6×9 for a vendor. */
  size?: Size;
  /** What a vendor prints on, which decides the spine. */
  paper?: Paper;
  /** How much of the game it shows. The case's own setting unless given. */
  mechanics?: Mechanics;
  /** Marks every page as the GM's. The secrets themselves come with the case, or not at all. */
  gm?: boolean;
  /** Where the site is. A recording then leads to its page there. */
  siteUrl?: string;
  /** Told what is being done, and how much of the whole is done, from 0 to 1. */
  onProgress?(stage: string, done: number): void;
}

export const defaultSize = (edition: BookEdition): Size =>
  edition === 'lulu' || edition === 'kdp' ? '6x9' : 'a4';
