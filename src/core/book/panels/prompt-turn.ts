// A turn of a prompt game, set above its entry: the dice or cards, and beside them what they picked.
import { drawDie } from '../../art/die.ts';
import { seededScatter } from '../../art/scatter.ts';
import { drawDealt } from '../../art/tarot.ts';
import { runsIn } from '../../common/lists.ts';
import type { DrawnPrompt, PanelOf } from '../../games/panels.ts';
import { sentence } from '../../games/phrases.ts';
import { placeArt } from '../layout/art.ts';
import { type Column, labelType, setSpans, spanOf, typed, within } from '../layout/column.ts';
import { rule } from '../layout/frames.ts';
import { keptWithNext, type Row, row, spaced } from '../layout/rows.ts';
import { beside } from '../layout/stack.ts';
import type { ProseColumn } from '../prose/flow.ts';
import { diceChips } from '../prose/objects.ts';
import { setStateLine } from './table-state.ts';
import { setPrompt } from './turn.ts';

/** Pieces in a row. */
const ACROSS = 3;

function setDraw(column: Column, { name, title, prompt, effects }: DrawnPrompt): Row[] {
  const line = within(column, 'P');
  const rows = setSpans(line, [
    spanOf(labelType(line), name),
    spanOf(line, ` ${title && `${sentence(title)} `}`),
    spanOf(line, effects.map(sentence).join(' '), { colour: column.look.inks.faint }),
  ]);
  return spaced([...rows, ...setPrompt(column, prompt)], 1.5);
}

export function setPromptTurn(
  { turn, picks, test, tracks }: PanelOf<'promptTurn'>,
  outer: ProseColumn,
): Row[] {
  const { geometry, words, kase } = outer.book;
  const page = typed(within(outer, 'Div'), 0.76);
  const kept = picks.filter(({ dismissed }) => !dismissed);
  const pieces = kept.flatMap(({ dice, card }) =>
    card ? drawDealt(card, words) : dice.map(({ value, sides }) => drawDie(value, sides)),
  );
  const ems = kept.some(({ card }) => card) ? (outer.compact ? 4.2 : 5.4) : 2.5;
  const across = Math.min(ACROSS, pieces.length);
  const step = Math.min(geometry.size * ems, (page.width * 0.5) / across);
  const scatter = seededScatter('pieces', kase.slug, turn);
  const drawn = runsIn(pieces, ({ length }) => length < ACROSS).map((run) => {
    const marks = run.map((piece, at) =>
      placeArt(page, piece, { x: 2 + at * step, y: 2, width: step * 0.9, degrees: scatter(-4, 4) }),
    );
    return row(Math.max(...marks.map(({ height }) => height)) + 5, marks);
  });
  const x = across && across * step + geometry.size * 0.7;
  const column = { ...page, width: page.width - x };
  const line = within(column, 'P');
  const told = [
    ...picks.flatMap((draw) => setDraw(column, draw)),
    ...(test
      ? setSpans(line, [...diceChips(line, test.dice), spanOf(line, ` ${sentence(test.text)}`)])
      : []),
    ...setStateLine(column, { tracks }),
  ];
  const both = beside([
    { x: 0, rows: drawn },
    { x, rows: told },
  ]);
  const foot = spaced(
    [rule(outer, outer.look.inks.rule)],
    geometry.leading * 0.3,
    geometry.leading * 0.6,
  );
  return keptWithNext([both, ...foot]);
}
