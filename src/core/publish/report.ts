// What publishing tells while it works. It is told at once, and not with the result, because a
// warning often explains why a later step stops. All of it is plain data, and can cross to another thread.

import { groupBy } from '../common/lists.ts';
import type { Loaded } from '../edition/load.ts';
import type { Withheld } from '../edition/withheld.ts';
import type { Fault } from '../journal/fault.ts';

export interface Progress {
  stage: string;
  /** From 0 to 1, if it is known. */
  done?: number;
}

/** What a writer may not expect, though nothing is wrong in the files. */
export interface HeldBack {
  /** What is left out though the writer did not mark it private, by its reason. */
  groups: (Pick<Withheld, 'what' | 'fix'> & { files: string[] })[];
  /** Where a case.yaml would make one book, if the plain folders have become several cases. */
  oneBookAt?: string;
}

export type Report =
  | { kind: 'progress'; progress: Progress }
  | { kind: 'warnings'; warnings: Fault[] }
  | { kind: 'heldBack'; heldBack: HeldBack };

export type OnReport = (report: Report) => void;

export function heldBackIn({ withheld, passedOver, oneBookAt }: Loaded): HeldBack {
  const unmarked = [...withheld, ...passedOver].filter(({ fix }) => fix);
  const groups = [...groupBy(unmarked, ({ what }) => what)].map(([what, items]) => ({
    what,
    fix: items[0]?.fix,
    files: [...new Set(items.map(({ file = '' }) => file))],
  }));
  return { groups, oneBookAt };
}

/** Reports each stage, and each whole percent of it, only once. */
export function progressTo(onReport: OnReport): (stage: string, done?: number) => void {
  let last = '';
  return (stage, done) => {
    const step = `${stage} ${Math.floor((done ?? 0) * 100)}`;
    if (step !== last) onReport({ kind: 'progress', progress: { stage, done } });
    last = step;
  };
}
