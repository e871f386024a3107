// Knuth and Plass's method: of all the ways to break a paragraph, take the one whose lines are, all
// together, closest to their natural spacing.
import type { Box, Joint } from './boxes.ts';
import type { Hyphenate } from './hyphenate.ts';

/** A line ends after box `index`, or `offset` characters into it. */
export interface Break {
  index: number;
  offset?: number;
}

export interface Measure {
  width: number;
  /** Taken from the first line; when negative, from every line but the first. */
  indent: number;
  justify: boolean;
  size: number;
  hyphenate?: Hyphenate;
}

interface Candidate extends Break {
  /** Sums from the start of the paragraph: to the end of this line, and to the start of the next. */
  end: number;
  next: number;
  gaps: number;
  nextGaps: number;
  penalty: number;
  hyphen: boolean;
  forced: boolean;
  /** The best way here: its cost, its last line's looseness, and where that line began. */
  cost: number;
  ratio: number;
  from?: Candidate;
}

/** The share of its width by which a space may grow and shrink before a line counts as bad. */
const STRETCH = 0.55;
const SHRINK = 0.3;
/** A line no looser than this needs no hyphen. */
const LOOSE = 0.9;
/** A hyphen moves the later lines, which may then want their own. */
const ROUNDS = 5;
const HYPHEN_WIDTH = 0.33;
const HYPHEN_PENALTY = 90 ** 2;
const NAME_PENALTY = 220 ** 2;
const HYPHENS_IN_A_ROW = 30_000;
/** Dearer than the loosest line, so that it is paid only when a word fits no other way. */
const THIRD_HYPHEN = 1e10;
const UNEVEN_NEIGHBOURS = 4000;
/** Keeps the search linear even among boxes that have no width. */
const MOST_IN_A_LINE = 300;
/** A last line under three ems, and under one and a half, which a paragraph's indent would not cover. */
const RUNT = 45_000;
const TINY_RUNT = 600_000;
const PENALTIES: Record<Joint, number> = {
  space: 0,
  ideograph: 0,
  newline: 0,
  dash: 50 ** 2,
  soft: HYPHEN_PENALTY,
  fixedSpace: 1e11,
  tight: 1e12,
};

/** How much of the slack in a justified line goes after this box, in proportion. */
export const giveOf = (box: Box): number =>
  box.joint === 'ideograph' ? box.span.style.size / 10 : box.gap;

/** Near enough: the two halves are shaped afresh once the break is chosen. */
function widthUpTo(box: Box, offset: number): number {
  let left = offset;
  let width = 0;
  for (const piece of box.word.pieces) {
    for (const { text, advance } of piece.glyphs) {
      if (left > 0) width += advance * Math.min(1, left / text.length);
      left -= text.length;
    }
  }
  return (width * box.span.style.size) / 1000;
}

const candidate = (index: number, end: number, next: number, gaps: number): Candidate => ({
  index,
  offset: undefined,
  end,
  next,
  gaps,
  nextGaps: gaps,
  penalty: 0,
  hyphen: false,
  forced: false,
  cost: 0,
  ratio: 0,
  from: undefined,
});

/** The start of the paragraph, and the end of each box. */
function candidatesOf(boxes: Box[], { indent }: Measure): Candidate[] {
  const all = [candidate(-1, 0, -indent, 0)];
  let x = 0;
  let gaps = 0;
  for (let index = 0; index < boxes.length; index++) {
    const box = boxes[index] as Box;
    const hyphen = box.joint === 'soft';
    x += box.width;
    const after = candidate(index, hyphen ? x + box.span.style.size * 0.6 : x, x + box.gap, gaps);
    x += box.gap;
    gaps += giveOf(box);
    after.nextGaps = gaps;
    after.forced = index === boxes.length - 1 || box.joint === 'newline';
    after.penalty = after.forced ? 0 : PENALTIES[box.joint];
    after.hyphen = hyphen;
    all.push(after);
  }
  return all;
}

/** A hyphen `offset` characters into the box that follows `before`. */
function candidateIn(box: Box, offset: number, before: Candidate): Candidate {
  const { text } = box.word;
  const at = (before.index < 0 ? 0 : before.next) + widthUpTo(box, offset);
  const end = at + HYPHEN_WIDTH * box.span.style.size;
  const inside = candidate(before.index + 1, end, at, before.nextGaps);
  inside.offset = offset;
  inside.penalty = text === text.toLowerCase() ? HYPHEN_PENALTY : NAME_PENALTY;
  inside.hyphen = true;
  return inside;
}

/** The best way to each candidate before `first` is known already. */
function choose(all: Candidate[], first: number, measure: Measure): Candidate[] {
  const { justify, size } = measure;
  const width = measure.width + Math.min(0, measure.indent);
  for (let at = first; at < all.length; at++) {
    const to = all[at] as Candidate;
    const isOverfull = (from: Candidate): boolean =>
      to.end - from.next - width > (justify ? (to.gaps - from.nextGaps) * SHRINK : 0) + 0.001;
    let farthest = at - 1;
    while (
      farthest > Math.max(0, at - MOST_IN_A_LINE) &&
      !(all[farthest] as Candidate).forced &&
      !isOverfull(all[farthest - 1] as Candidate)
    )
      farthest--;

    // The fullest lines are tried first, since most of the others can then be passed over.
    let best = Number.POSITIVE_INFINITY;
    for (let back = farthest; back < at; back++) {
      const from = all[back] as Candidate;
      if (from.cost + to.penalty > best) continue;
      const slack = width - (to.end - from.next);
      const gaps = to.gaps - from.nextGaps;
      let ratio = 0;
      if (slack < 0) ratio = isOverfull(from) ? -1 : slack / (gaps * SHRINK || 1);
      else if (!to.forced) ratio = slack / (justify ? gaps * STRETCH + size / 20 : size * 4);
      // Past all hope a line's cost rises slowly, so that it stays below that of splitting a word.
      const strain = Math.abs(ratio);
      const badness = 10 + (strain < 8 ? 100 * strain * strain * strain : 51_200 + strain * 20);
      let cost = from.cost + badness * badness + to.penalty;
      // Shorter lines are looser still.
      if (ratio > 0 && badness * badness > best) break;
      if (from.hyphen && (to.hyphen || to.forced)) cost += HYPHENS_IN_A_ROW;
      if (to.hyphen && from.hyphen && from.from?.hyphen) cost += THIRD_HYPHEN;
      if (justify && !to.forced && Math.abs(ratio - from.ratio) > 1) cost += UNEVEN_NEIGHBOURS;
      if (to.forced && back > 0 && !from.forced && width - slack < size * 3)
        cost += width - slack < size * 1.5 ? TINY_RUNT : RUNT;
      if (cost <= best) {
        best = cost;
        to.ratio = ratio;
        to.from = from;
      }
    }
    to.cost = best;
  }
  const chosen: Candidate[] = [];
  for (let at = all.at(-1); at?.from; at = at.from) chosen.push(at);
  return chosen.reverse();
}

/** Where each line ends. Only the words at the ends of loose lines are looked up for hyphens. */
export function breakLines(boxes: Box[], measure: Measure): Break[] {
  const ends = candidatesOf(boxes, measure);
  const hyphens = new Map<number, Candidate[]>();
  let lines = choose(ends, 1, measure);
  for (let round = 1; measure.hyphenate && round < ROUNDS; round++) {
    let earliest: number | undefined;
    for (const [at, { ratio, index }] of lines.entries()) {
      if (ratio <= LOOSE) continue;
      const before = lines[at - 1]?.index ?? index;
      for (const near of [index + 1, index + 2, before, before + 1]) {
        const box = boxes[near];
        // A paragraph's last word stays whole.
        if (!box || near === boxes.length - 1 || hyphens.has(near)) continue;
        if (box.span.style.family !== 'serif' || box.level !== 0) continue;
        box.word.hyphens ??= measure.hyphenate(box.word.text);
        const offsets = box.word.hyphens;
        hyphens.set(
          near,
          offsets.map((offset) => candidateIn(box, offset, ends[near] as Candidate)),
        );
        if (offsets.length > 0) earliest = Math.min(near, earliest ?? near);
      }
    }
    if (earliest === undefined) break;
    const all: Candidate[] = [];
    for (const end of ends) {
      const inside = hyphens.get(end.index);
      if (inside) all.push(...inside);
      all.push(end);
    }
    lines = choose(all, all.indexOf(ends[earliest] as Candidate) + 1, measure);
  }
  return lines;
}
