// The top sheet of the incident report. It names everyone, and gives nobody's fate away.

import { drawStamp } from '../../../art/stamp.ts';
import type { Book, Listing, Section } from '../../book.ts';
import { placeArt } from '../../layout/art.ts';
import { type Column, setSpans, spanOf, typed, within } from '../../layout/column.ts';
import { type Row, row, spaced } from '../../layout/rows.ts';
import { namedSpan } from '../../prose/links.ts';
import {
  HEADINGS,
  KICKERS,
  personsInvolved,
  reportParticulars,
} from '../../wording/catch-the-devil.ts';
import { setFields } from '../form.ts';
import { setHeading, setSubheading } from '../headings.ts';

function setPeople(
  column: Column,
  heading: string,
  people: { name: string; path?: string; about?: string }[],
): Row[] {
  if (people.length === 0) return [];
  return [
    ...setSubheading(column, heading),
    ...people.flatMap(({ name, path, about }) => {
      const line = within(typed(column, 0.9), 'P');
      const spans = [
        namedSpan(line, name, path),
        spanOf(line, about ? ` (${about})` : '', { colour: column.look.inks.faint }),
      ];
      return spaced(setSpans(line, spans, { indent: -line.style.size }), 4);
    }),
  ];
}

export function reportSection({ kase }: Book, listing: Listing): Section {
  return {
    theme: 'catch-the-devil',
    head: listing.title,
    listings: [listing],
    opensPart: true,
    set(column) {
      const width = column.width * 0.32;
      const place = { x: column.width - width - 10, y: 10, width, degrees: -8, decorative: true };
      const stamp = placeArt(column, drawStamp('File copy', 'faint'), place);
      return [
        ...setHeading(column, listing, KICKERS.report),
        ...setFields(typed(column, 0.9), reportParticulars(kase)),
        ...setPeople(column, HEADINGS.characters, personsInvolved(kase)),
        ...setPeople(column, HEADINGS.npcs, kase.devil?.npcs ?? []),
        ...spaced([row(stamp.height + 20, [stamp])], column.leading),
      ];
    },
  };
}
