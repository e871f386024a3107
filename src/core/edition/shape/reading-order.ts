// The order of chapters and of notes. The things in each folder are put in order among themselves,
// so that a folder's files stay together.

import { groupBy } from '../../common/lists.ts';
import { naturalOrder } from '../../journal/slug.ts';
import { dayInName, isCounted, type Numbering, numberingsOf } from './numbering.ts';

/** What can decide an order, the strongest first. */
export const DECIDERS = ['chapters', 'list', 'order', 'numbers', 'dates', 'names'] as const;
export type Decider = (typeof DECIDERS)[number];

export interface Sortable {
  /** The names of its folders and then its own. That of a folder's index is empty. */
  steps: string[];
  title: string;
  /** Its `order` or `weight`. */
  order?: number;
  /** Its date and time, in a form that sorts as text. */
  time?: string;
}

/** A file, or a folder with its files in order. */
interface Sibling<Item> extends Omit<Sortable, 'steps'> {
  name: string;
  items: Item[];
  isFolder?: boolean;
  numbering?: Numbering;
}

type Comparison = (a: Sibling<unknown>, b: Sibling<unknown>) => number;
/** A comparison, and the decider that it stands for. */
type Rule = [Decider | undefined, Comparison];

const compare = <Value>(a: Value, b: Value): number => (a < b ? -1 : Number(a > b));

const byOrder: Comparison = (a, b) => compare(a.order ?? Infinity, b.order ?? Infinity);
const byTime: Comparison = (a, b) => compare(a.time, b.time);
const byName: Comparison = (a, b) => naturalOrder(a.name, b.name);
const byIndex: Comparison = (a, b) => compare(a.name !== '', b.name !== '');
const byStem: Comparison = (a, b) => naturalOrder(a.numbering?.stem ?? '', b.numbering?.stem ?? '');

/** A prologue is -1, an epilogue 1, and all that lies between is 0. */
const endOf = ({ numbering }: Sibling<unknown>): number =>
  numbering && !isCounted(numbering) ? Math.sign(numbering.numbers[0] ?? 0) : 0;
const byEnd: Comparison = (a, b) => endOf(a) - endOf(b);
const numberedFirst: Comparison = (a, b) => compare(!a.numbering, !b.numbering);

const byNumbers: Comparison = (a, b) => {
  const [left = [], right = []] = [a.numbering?.numbers, b.numbering?.numbers];
  const longer = left.length > right.length ? left : right;
  return longer.map((_, at) => compare(left[at] ?? -1, right[at] ?? -1)).find(Boolean) ?? 0;
};

const inTurn =
  (...comparisons: Comparison[]): Comparison =>
  (a, b) =>
    comparisons.reduce((result, comparison) => result || comparison(a, b), 0);

/** Where nearly all have a date, one without takes that of the one before it in its series. */
function lendTimes(siblings: Sibling<unknown>[]): void {
  const undated = siblings.filter(({ name, time }) => name !== '' && !time);
  if (undated.length * 4 > siblings.length) return;
  const inSeries = siblings.toSorted(inTurn(numberedFirst, byStem, byNumbers, byName));
  for (const sibling of undated) {
    const at = inSeries.indexOf(sibling);
    const nearest = (fits: (other: Sibling<unknown>) => unknown) =>
      inSeries.findLast((other, place) => place < at && fits(other)) ?? inSeries.find(fits);
    const lender = nearest((other) => other.time && !byStem(sibling, other));
    sibling.time = (lender ?? nearest(({ time }) => time))?.time;
  }
}

/** Whether numbers or dates lead depends on what the chapters of the folder have. */
function chapterRules(siblings: Sibling<unknown>[]): Rule[] {
  const middle = siblings.filter((sibling) => sibling.name !== '' && endOf(sibling) === 0);
  const numbered = middle.filter(({ numbering }) => numbering).sort(inTurn(byNumbers, byStem));
  const pairs = numbered.slice(1).map((next, at) => [numbered[at] ?? next, next] as const);
  // Two series share their numbers, as "Downtime 1" and "Session 1" do.
  const hasSeveralSeries = pairs.some(([a, b]) => !byNumbers(a, b) && byStem(a, b));
  const ends: Rule = ['numbers', byEnd];
  const dates: Rule = ['dates', byTime];
  const numbers: Rule = [
    'numbers',
    inTurn(numberedFirst, ...(hasSeveralSeries ? [byStem] : []), byNumbers),
  ];
  if (!middle.every(({ time }) => time)) return [ends, numbers];
  // A second campaign may start again from 1.
  const restarts = pairs.some(([a, b]) => !byNumbers(a, b));
  // Where dates agree with the numbers, they also find a place for what has no number.
  const datesLead =
    restarts ||
    numbered.length < middle.length / 2 ||
    (numbered.length < middle.length && pairs.every(([a, b]) => byTime(a, b) <= 0));
  return datesLead ? [ends, dates, numbers] : [ends, numbers, dates];
}

const filesFirst: Comparison = (a, b) => compare(a.isFolder ?? false, b.isFolder ?? false);

/** Notes are looked up by name, so numbers only order those whose names start alike. */
const noteKey = ({ name, numbering }: Sibling<unknown>): string =>
  numbering && isCounted(numbering)
    ? `${numbering.stem} ${numbering.numbers.join(' ')}`.trim()
    : name;
const byNoteName: Comparison = (a, b) => naturalOrder(noteKey(a), noteKey(b));

const NOTE_RULES: Rule[] = [[undefined, inTurn(filesFirst, byNoteName)]];

/** Puts chapters, or notes, in order, and says what decided it. */
export function inReadingOrder<Item extends Sortable>(
  all: Item[],
  kind: 'chapter' | 'note',
  language: string,
): { items: Item[]; deciders: Set<Decider> } {
  const deciders = new Set<Decider>();

  function siblingOf(name: string, inside: Item[], depth: number): Sibling<Item> {
    const [first] = inside;
    if (first && inside.length === 1 && first.steps.length === depth + 1)
      return { ...first, name, items: inside };
    const items = ordered(inside, depth + 1);
    const index = inside.find(({ steps }) => !steps[depth + 1]);
    const times = items.filter((item) => item !== index).map(({ time }) => time);
    const earliest = times.every(Boolean) ? times.sort()[0] : undefined;
    const time = earliest ?? index?.time ?? dayInName(name);
    return { name, items, title: index?.title ?? name, order: index?.order, time, isFolder: true };
  }

  function ordered(items: Item[], depth: number): Item[] {
    // A file with the name of a folder beside it is that folder's index too.
    const groups = groupBy(items, ({ steps }) => steps[depth] ?? '');
    const siblings = [...groups].map(
      ([name, inside]): Sibling<Item> =>
        name ? siblingOf(name, inside, depth) : { name, title: '', items: inside },
    );
    const numberingsBy = (key: 'name' | 'title') =>
      numberingsOf(
        siblings.map((sibling) => sibling[key]),
        language,
      );
    const names = numberingsBy('name');
    const titles = kind === 'note' || names.every(Boolean) ? [] : numberingsBy('title');
    for (const [at, sibling] of siblings.entries()) sibling.numbering = names[at] ?? titles[at];
    if (kind === 'chapter') lendTimes(siblings);

    const rules: Rule[] = [
      [undefined, byIndex],
      ['order', byOrder],
      ...(kind === 'note' ? NOTE_RULES : chapterRules(siblings)),
      ['names', byName],
    ];
    siblings.sort(inTurn(...rules.map(([, comparison]) => comparison)));
    for (const [at, next] of siblings.slice(1).entries()) {
      const [decider] = rules.find(([, differs]) => differs(siblings[at] ?? next, next)) ?? [];
      if (decider) deciders.add(decider);
    }
    return siblings.flatMap((sibling) => sibling.items);
  }

  return { items: ordered(all, 0), deciders };
}
