import { CREDITS, MADE_WITH } from '../../edition/credits.ts';
import type { Book, Section } from '../book.ts';
import {
  type Column,
  retyped,
  setSpans,
  setText,
  spanOf,
  typed,
  within,
} from '../layout/column.ts';
import { type Row, spaced } from '../layout/rows.ts';
import { linkStyle, linkTo } from '../prose/links.ts';
import { TITLES, VERIFIED } from '../wording/case-file.ts';
import { setHeading } from './headings.ts';

const TYPE =
  'Set in Literata, Special Elite, Courier Prime and Caveat, with DejaVu Sans and Noto Emoji for what they lack.';

function setAddress(column: Column, url: string): Row[] {
  const line = within(typed(column), 'P');
  return setSpans(line, [
    { ...spanOf(line, url, linkStyle(line)), link: linkTo(line, { url }, url) },
  ]);
}

export function creditsSection({ kase, storyOnly }: Book): Section {
  const listing = { anchor: '/credits', title: TITLES.credits, level: 0 };
  const games = [kase.catchMe && CREDITS['catch-me'], kase.devil && CREDITS['catch-the-devil']];
  return {
    theme: kase.theme,
    head: listing.title,
    listings: [listing],
    set(page) {
      const column: Column = { ...retyped(page, {}, 0.92, 1.45), align: 'start' };
      const say = (text: string | false | undefined): Row[] =>
        text ? spaced(setText(column, text), column.leading * 0.8, 0) : [];
      return [
        ...setHeading(page, listing),
        ...say(kase.author && `Written by ${kase.author}.`),
        ...games.flatMap((credit) =>
          credit ? [...say(credit.text), ...setAddress(column, credit.url)] : [],
        ),
        ...say(kase.verified && !storyOnly && VERIFIED),
        ...say(games.some(Boolean) ? MADE_WITH : 'Made with Casefile.'),
        ...say(TYPE),
      ];
    },
  };
}
