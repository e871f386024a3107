import { chartedEndings, drawOddsChart, percent } from '../../../art/odds-chart.ts';
import type { CatchMeGame, ShownTurn } from '../../../edition/catch-me/model.ts';
import type { Block, Inline } from '../../../edition/prose.ts';
import type { Section } from '../../book.ts';
import { placeArt } from '../../layout/art.ts';
import { type Column, setText, typed } from '../../layout/column.ts';
import { type Row, row, spaced } from '../../layout/rows.ts';
import { setProse } from '../../prose/blocks.ts';
import { setHeading, setSubheading } from '../headings.ts';
import { towerText } from './table-state.ts';

const text = (value: string | number): Inline[] => [{ type: 'text', value: `${value}` }];

interface LedgerColumn {
  name: string;
  align: 'left' | 'center' | 'right';
  cell(turn: ShownTurn): Inline[];
}

function setLedger(column: Column, { turns }: CatchMeGame, columns: LedgerColumn[]): Row[] {
  const cells = [
    columns.map(({ name }) => text(name)),
    ...turns.map((turn) => columns.map(({ cell }) => cell(turn))),
  ];
  const table: Block = {
    type: 'table',
    align: columns.map(({ align }) => align),
    rows: cells.map((line) =>
      line.map((children) => ({ children: [{ type: 'paragraph', children }] })),
    ),
  };
  const entry = { path: '/ledger', prose: { blocks: [table], footnotes: [] } };
  return setProse(typed(column), entry, { titleLevel: 1, bookmarkLevel: 0 });
}

const UPDATE: LedgerColumn = { name: 'Update', align: 'center', cell: ({ turn }) => text(turn) };

const cardsOf = ({ draws }: ShownTurn): Inline[] =>
  draws.length === 0
    ? text('Set-up')
    : draws.flatMap(({ card, dismissed }): Inline[] => [
        { type: 'card', card },
        ...text(dismissed ? '\u00a0(dismissed) ' : ' '),
      ]);

function setChart(column: Column, game: CatchMeGame): Row[] {
  // The chart's lettering is 12 units high, and is to be read at about 7.5 points.
  const width = column.width * 1.6;
  const drawing = drawOddsChart(game, { withEnding: true, width, height: width * 0.56 });
  const chart = placeArt(column, drawing, { x: 0, y: 0, width: column.width });
  return spaced([row(chart.height, [chart])], column.leading / 2);
}

export function ledgerSection(game: CatchMeGame): Section {
  const listing = { anchor: '/ledger', title: 'Ledger of draws', level: 0 };
  const draws: LedgerColumn[] = [
    UPDATE,
    { name: 'Die', align: 'center', cell: ({ roll }) => [{ type: 'roll', dice: [roll] }] },
    { name: 'Cards', align: 'left', cell: cardsOf },
  ];
  if (game.rules.tower !== 'none')
    draws.push({ name: 'Tower', align: 'right', cell: ({ table }) => text(towerText(table)) });
  const odds = chartedEndings(game).map(
    ({ kind, name }): LedgerColumn => ({
      name,
      align: 'right',
      cell: (turn) => text(percent(turn.odds[kind])),
    }),
  );
  const turningPoint =
    game.turningPoint === undefined ? '' : ` Update ${game.turningPoint} was the turning point.`;
  return {
    theme: 'catch-me',
    head: listing.title,
    listings: [listing],
    set(column) {
      const heading = setHeading(column, listing);
      const ledger = setLedger(column, game, draws);
      const intro = [
        ...setSubheading(column, 'The odds'),
        ...setText(typed(column), `The chance of each ending, after each update.${turningPoint}`),
      ];
      for (const each of intro) each.keep = true;
      return [
        ...heading,
        ...ledger,
        ...intro,
        ...setChart(column, game),
        ...setLedger(column, game, [UPDATE, ...odds]),
      ];
    },
  };
}
