import type { Case } from '../../../edition/edition.ts';
import { entryHref } from '../../addresses.ts';
import { entryAt } from '../../cases.ts';

/** The address of a turn's update, if it is published. */
export function updateHref(kase: Case, turn: number): string | undefined {
  const update = entryAt(kase, `updates/${turn}`);
  return update && entryHref(kase.slug, update.path);
}
