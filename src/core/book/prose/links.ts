import type { Target } from '../../edition/prose.ts';
import type { Column } from '../layout/column.ts';
import { type Link, tagIn } from '../layout/page.ts';
import { placeOf } from '../manuscript.ts';
import { headingAnchor } from './flow.ts';

export const linkTo = (column: Column, to: Link['to'], label: string, mentions?: string): Link => ({
  to,
  label,
  mentions,
  tag: tagIn(column.tag, 'Link'),
});

/** Nothing for a target that this book does not hold, such as another case. */
export function linkFor(column: Column, target: Target): Link | undefined {
  const { kase, entries } = column.book;
  if (target.kind === 'url') return linkTo(column, { url: target.url }, target.url);
  const entry = target.kind === 'entry' && target.slug === kase.slug && entries.get(target.path);
  if (!entry) return undefined;
  const { section, heading } = placeOf(column.book, target);
  const anchor = heading ? headingAnchor(section, heading) : section;
  return linkTo(column, { anchor }, entry.title, entry.path);
}

/** Only a screen can follow a link, so only there does it show. */
export const linkStyle = ({ book, look }: Column): { underline?: string } =>
  book.edition === 'screen' ? { underline: look.line } : {};
