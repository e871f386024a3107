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
import { creditsOf, TITLES } from '../wording/case-file.ts';
import { setHeading } from './headings.ts';

function setAddress(column: Column, url: string): Row[] {
  const line = within(typed(column), 'P');
  return setSpans(line, [
    { ...spanOf(line, url, linkStyle(line)), link: linkTo(line, { url }, url) },
  ]);
}

export function creditsSection({ kase, storyOnly }: Book): Section {
  const listing = { anchor: '/credits', title: TITLES.credits, level: 0 };
  return {
    theme: kase.theme,
    head: listing.title,
    listings: [listing],
    set(page) {
      const column: Column = { ...retyped(page, {}, 0.92, 1.45), align: 'start' };
      return [
        ...setHeading(page, listing),
        ...creditsOf(kase, storyOnly).flatMap(({ text, url }) => [
          ...spaced(setText(column, text), column.leading * 0.8, 0),
          ...(url ? setAddress(column, url) : []),
        ]),
      ];
    },
  };
}
