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
const SHRINK = 0.22;
/** A line no looser than this needs no hyphen. */
const LOOSE = 0.9;
/** A hyphen moves the later lines, which may then want their own. */
const ROUNDS = 5;
const HYPHEN_WIDTH = 0.33;
const HYPHEN_PENALTY = 90 ** 2;
const NAME_PENALTY = 220 ** 2;
const HYPHENS_IN_A_ROW = 30_000;
const UNEVEN_NEIGHBOURS = 4000;
/** Keeps the search linear even among boxes that have no width. */
const MOST_IN_A_LINE = 300;
const RUNT = 45_000;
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

function candidatesOf(
  boxes: Box[],
  { indent }: Measure,
  hyphens: Map<number, number[]>,
): Candidate[] {
  const all: Candidate[] = [];
  let x = 0;
  let gaps = 0;
  const add = (index: number, offset: number | undefined, end: number, next: number): Candidate => {
    const made: Candidate = {
      index,
      offset,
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
    };
    all.push(made);
    return made;
  };
  add(-1, undefined, 0, -indent);
  boxes.forEach((box, index) => {
    const { text } = box.word;
    const { size } = box.span.style;
    const isLast = index === boxes.length - 1;
    const offsets = hyphens.size > 0 ? hyphens.get(index) : undefined;
    if (offsets) {
      for (const offset of offsets) {
        const at = x + widthUpTo(box, offset);
        const inside = add(index, offset, at + HYPHEN_WIDTH * size, at);
        inside.penalty = text === text.toLowerCase() ? HYPHEN_PENALTY : NAME_PENALTY;
        inside.hyphen = true;
      }
    }
    x += box.width;
    const after = add(index, undefined, box.joint === 'soft' ? x + size * 0.6 : x, x + box.gap);
    x += box.gap;
    gaps += giveOf(box);
    after.nextGaps = gaps;
    after.forced = isLast || box.joint === 'newline';
    after.penalty = after.forced ? 0 : PENALTIES[box.joint];
    after.hyphen = box.joint === 'soft';
  });
  return all;
}

function choose(all: Candidate[], measure: Measure): Candidate[] {
  const { justify, size } = measure;
  const width = measure.width + Math.min(0, measure.indent);
  for (let at = 1; at < all.length; at++) {
    const to = all[at] as Candidate;
    to.cost = Number.POSITIVE_INFINITY;
    for (let back = at - 1; back >= Math.max(0, at - MOST_IN_A_LINE); back--) {
      const from = all[back] as Candidate;
      const slack = width - (to.end - from.next);
      const gaps = to.gaps - from.nextGaps;
      const overfull = -slack > (justify ? gaps * SHRINK : 0) + 0.001;
      if (overfull && back < at - 1) break;

      let ratio = 0;
      if (slack < 0) ratio = overfull ? -1 : slack / (gaps * SHRINK || 1);
      else if (!to.forced) ratio = slack / (justify ? gaps * STRETCH + size / 20 : size * 4);
      // Past all hope a line's cost rises slowly, so that it stays below that of splitting a word.
      const strain = Math.abs(ratio);
      const badness = 10 + (strain < 8 ? 100 * strain * strain * strain : 51_200 + strain * 20);
      let cost = from.cost + badness * badness + to.penalty;
      if (from.hyphen && (to.hyphen || to.forced)) cost += HYPHENS_IN_A_ROW;
      if (justify && !to.forced && Math.abs(ratio - from.ratio) > 1) cost += UNEVEN_NEIGHBOURS;
      if (to.forced && back > 0 && !from.forced && width - slack < size * 3) cost += RUNT;
      if (cost < to.cost) {
        to.cost = cost;
        to.ratio = ratio;
        to.from = from;
      }
      if (from.forced) break;
    }
  }
  const chosen: Candidate[] = [];
  for (let at = all.at(-1); at?.from; at = at.from) chosen.push(at);
  return chosen.reverse();
}

/** Where each line ends. Only the words at the ends of loose lines are looked up for hyphens. */
export function breakLines(boxes: Box[], measure: Measure): Break[] {
  const hyphens = new Map<number, number[]>();
  for (let round = 1; ; round++) {
    const lines = choose(candidatesOf(boxes, measure, hyphens), measure);
    if (!measure.hyphenate || round === ROUNDS) return lines;
    let hasMore = false;
    for (const [at, { ratio, index }] of lines.entries()) {
      if (ratio <= LOOSE) continue;
      const before = lines[at - 1]?.index ?? index;
      for (const near of [index + 1, index + 2, before, before + 1]) {
        const box = boxes[near];
        // A paragraph's last word stays whole.
        if (!box || near === boxes.length - 1 || hyphens.has(near)) continue;
        const offsets =
          box.span.style.family === 'serif' && box.level === 0
            ? measure.hyphenate(box.word.text)
            : [];
        hyphens.set(near, offsets);
        hasMore ||= offsets.length > 0;
      }
    }
    if (!hasMore) return lines;
  }
}
