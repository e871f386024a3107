// What happened at the table, in words that the terminal, the site and the book share.
import { cardName } from '../cards.ts';
import { destinationOf, effectOf } from './effects.ts';
import type { Draw, Pull } from './log.ts';
import { isFall } from './tower.ts';

export function describePull(pull: Pull): string {
  if (pull === 'skipped') return 'The pull was cancelled';
  if (isFall(pull)) return 'Pulled a block: the tower fell';
  if (typeof pull !== 'number') return 'Pulled a block: the tower stood';
  return `Pulled a block: ${pull} ${pull === 1 ? 'die' : 'dice'} left`;
}

/** A phrase for each thing that a draw did, apart from its pulls. */
export function describeAftermath(
  { card, dismissed, pulls = [], returned }: Draw,
  hasTower: boolean,
): string[] {
  if (dismissed) return ['Dismissed, and another drawn'];
  const { setAside, skipNextPull } = effectOf(card);
  const stood = pulls.some((pull) => pull !== 'skipped' && !isFall(pull));
  return [
    setAside && stood && 'The block was set aside',
    skipNextPull && hasTower && 'Cancels the next pull',
    returned && `The ${cardName(returned)} went back into the deck`,
    destinationOf(card) === 'display' && 'Put on display',
  ].filter((phrase) => typeof phrase === 'string');
}

export const describeDraw = (draw: Draw, hasTower: boolean): string[] => [
  ...(draw.pulls ?? []).map(describePull),
  ...describeAftermath(draw, hasTower),
];
