// What stays on the table between turns: the tower, the cards on display, tokens and counters.

import { drawCard, drawSmallCard } from '../../art/card.ts';
import { drawTower } from '../../art/tower.ts';
import { drawTrack } from '../../art/track.ts';
import { runsIn } from '../../common/lists.ts';
import type { PanelOf, TableState, Track } from '../../games/panels.ts';
import { towerText } from '../../games/tower-text.ts';
import { placeArt } from '../layout/art.ts';
import {
  type Column,
  joined,
  labelType,
  retyped,
  setSpans,
  setText,
  spanOf,
  typed,
  within,
} from '../layout/column.ts';
import { type ArtMark, shifted } from '../layout/page.ts';
import { keptWithNext, type Row, row, spaced, together } from '../layout/rows.ts';
import { beside } from '../layout/stack.ts';
import { cardChip } from '../prose/objects.ts';
import type { Span } from '../type/spans.ts';

const centred = (column: Column): Column => ({ ...retyped(column, {}, 0.72), align: 'center' });

/** The picture, as wide as `share` of the column, and then its caption. */
export function setTower(column: Column, { tower }: TableState, share = 1): Row[] {
  if (!tower) return [];
  const { kase, words } = column.book;
  const art = placeArt(column, drawTower(tower, kase.slug), {
    x: (column.width * (1 - share)) / 2,
    y: 0,
    width: column.width * share,
  });
  return together([
    row(art.height, [art]),
    ...setText(centred(typed(column)), towerText(tower, words)),
  ]);
}

/** In points. Cards that would have to be narrower take a second row. */
const NARROWEST_CARD = 17;

export function setDisplay(column: Column, { display }: TableState, cardWidth = 25): Row[] {
  if (display.length === 0) return [];
  const across = Math.ceil(
    display.length / Math.ceil((display.length * NARROWEST_CARD) / column.width),
  );
  const step = Math.min(column.width / across, cardWidth);
  const rows = runsIn(display, ({ length }) => length < across).map((cards) => {
    const left = (column.width - cards.length * step) / 2 + step * 0.05;
    const marks = cards.map((card, at) =>
      placeArt(column, drawSmallCard(card), { x: left + at * step, y: 2, width: step * 0.9 }),
    );
    return row(step * 1.26 + 4, marks);
  });
  const label = setText(centred(labelType(column)), column.book.words.say('turn.onDisplay'));
  return together(spaced([...rows, ...label], column.leading * 0.5, 0));
}

/** The picture of a track, at most `height` high, placed as the column aligns its text. */
function setTrackArt(column: Column, track: Track, height: number): Row {
  const drawing = drawTrack(track);
  const width = Math.min(column.width, (drawing.width * height) / drawing.height);
  const x = column.align === 'center' ? (column.width - width) / 2 : 0;
  const art = placeArt(column, drawing, { x, y: 0, width, decorative: true });
  return row(art.height + 1, [art]);
}

function setTrackText(column: Column, { name, text }: Track): Row[] {
  const line = within(column, 'P');
  return setSpans(line, [spanOf(labelType(line), name), spanOf(line, ` ${text}`)]);
}

/** Each track's name and value, with its picture beside them. */
export const setTracks = (column: Column, tracks: Track[]): Row[] =>
  tracks.map((track) => {
    const half = { ...column, width: column.width * 0.48 };
    const height = column.leading * (track.shape === 'clock' ? 1.6 : 1.05);
    const columns = [
      { x: 0, rows: setTrackText(half, track) },
      { x: column.width * 0.52, rows: [setTrackArt(half, track, height)] },
    ];
    return beside(columns, { padding: 1.5 });
  });

/** Tracks one under another, in a narrow column. */
export const setTrackColumn = (column: Column, tracks: Track[]): Row[] =>
  tracks.flatMap((track) => {
    const own = centred(typed(column));
    const art = keptWithNext([setTrackArt(own, track, own.leading * 1.3)]);
    return spaced([...art, ...setTrackText(own, track)], column.leading * 0.6, 0);
  });

/** As much of the state as it is given, run together as one paragraph after any `sentences`. */
export function setStateLine(
  column: Column,
  { display = [], tower, tracks = [] }: Partial<TableState>,
  sentences: string[] = [],
): Row[] {
  const { words } = column.book;
  const line = within(column, 'P');
  const { size } = line.style;
  const label = (text: string): Span => spanOf(labelType(line), `${text}\u00a0`);
  const picture = (track: Track): Span => {
    const { height, marks } = setTrackArt({ ...line, width: line.width / 2 }, track, size);
    const width = (marks[0] as ArtMark).width + size / 4;
    return {
      ...spanOf(line, ''),
      object: { width, marks: shifted(marks, 0, -size * 0.3 - (height - 1) / 2) },
    };
  };
  const cards = display.map((card) => cardChip(line, card));
  const items: Span[][] = [];
  if (tower)
    items.push([
      label(tower.name ?? words.say('turn.tower')),
      spanOf(line, towerText(tower, words)),
    ]);
  if (cards.length > 0)
    items.push([label(words.say('turn.onDisplay')), ...joined(line, cards, ' ')]);
  for (const track of tracks) {
    const value = spanOf(line, track.text.replaceAll(' ', '\u00a0'));
    items.push([label(track.name), picture(track), value]);
  }
  const spans = items.flatMap((item, at) => (at > 0 ? [spanOf(line, ' · '), ...item] : item));
  const told = sentences.map((text) => spanOf(line, `${text} `));
  return spaced(setSpans(line, [...told, ...spans]), column.leading * 0.3, 0);
}

export function setLastTable({ card, after }: PanelOf<'lastTable'>, column: Column): Row[] {
  const { geometry, words } = column.book;
  const third = { ...column, width: column.width * 0.36 };
  const width = third.width * 0.62;
  const place = { x: (third.width - width) / 2, y: 3, width, degrees: -3 };
  const last = card && placeArt(column, drawCard(card), place);
  const label: Column = { ...labelType(third), align: 'center' };
  const cards = [
    row(geometry.aside * 0.4),
    ...(last ? [row(last.height + 8, [last]), ...setText(label, words.say('turn.lastCard'))] : []),
    ...setDisplay(third, after),
  ];
  const right = { ...column, width: column.width * 0.42 };
  const rest = [
    ...setTower(right, after, geometry.aside ? 1 : 0.7),
    ...setTrackColumn(right, after.tracks),
  ];
  const both = beside([
    { x: column.width * (rest.length > 0 ? 0.08 : 0.32), rows: cards },
    { x: column.width * 0.54, rows: rest },
  ]);
  return [both.height < geometry.height * 0.6 ? { ...both, fit: undefined } : both];
}
