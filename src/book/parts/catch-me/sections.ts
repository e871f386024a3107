import type { Book, Section } from '../../book.ts';
import { TITLES } from '../../wording/case-file.ts';
import { entrySection } from '../entry.ts';
import { closingSection } from './closing-report.ts';
import { dossierSection } from './dossier.ts';
import { setTurn, setTurnAside } from './turn.ts';

export function catchMeSections({ kase, storyOnly }: Book): Section[] {
  const game = kase.catchMe;
  const listing = { anchor: '/catch-me', title: TITLES.catchMe, level: 0 };
  const updates = kase.entries
    .filter((entry) => entry.kind === 'update')
    .map((update, index) =>
      entrySection(update, {
        theme: 'catch-me',
        part: { listing, opens: !game && index === 0 },
        before: storyOnly ? undefined : (column) => setTurn(column, update.turn),
        aside: storyOnly ? undefined : (column) => setTurnAside(column, update.turn),
      }),
    );
  if (!game) return updates;
  return [
    dossierSection(game, listing),
    ...updates,
    ...(game.ending ? [closingSection(game, game.ending)] : []),
  ];
}
