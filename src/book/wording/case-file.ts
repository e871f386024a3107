// The words of the case file as a whole, for the PDF and the EPUB alike.
import { CREDITS, MADE_WITH } from '../../edition/credits.ts';
import type { Case, Entry, NoteCategory } from '../../edition/edition.ts';

export const TITLES = {
  contents: 'Contents',
  catchMe: 'The investigation',
  dossier: 'The Killer',
  closing: 'Closing report',
  devil: 'Incident report',
  /** The chapters of a case that also holds a game. */
  chapters: 'Other papers',
  notes: 'Notes',
  index: 'Index of names',
  ledger: 'Ledger of draws',
  credits: 'Credits',
};

export const FICTION = 'A work of fiction, made as a sample.';
export const UNWRITTEN = 'Not yet written.';
export const MISSING = 'Missing from the file';
const VERIFIED = 'The record of play in this file replays under the rules.';

export const isUnwritten = ({ kind, prose }: Entry): boolean =>
  prose.blocks.length === 0 && (kind === 'update' || kind === 'recap' || kind === 'chapter');

/** Whether a callout of this kind is headed in red. */
export const isAlarming = (kind: string): boolean =>
  ['warning', 'caution', 'danger', 'error', 'failure', 'bug', 'secret'].includes(kind);

export const CATEGORIES: Record<NoteCategory, string> = {
  person: 'Person',
  place: 'Place',
  evidence: 'Evidence',
  other: '',
};

/** A label on a form, and what was filled in. */
export type Particular = [label: string, value: string];

/** A closed case's stamp does not say how it ended. */
export const coverStamp = ({ catchMe }: Case): string =>
  catchMe ? (catchMe.ending ? 'Case closed' : 'Case open') : 'Confidential';

/** The few lines that are typed on the folder. */
export function coverParticulars({ catchMe, entries }: Case): Particular[] {
  if (catchMe) {
    return [
      ['Subject', catchMe.killer.name],
      ['Investigator', catchMe.investigator],
    ];
  }
  const kinds = { Sessions: 'recap', Persons: 'character', Papers: 'chapter', Notes: 'note' };
  return Object.entries(kinds)
    .map(
      ([label, kind]): Particular => [
        label,
        `${entries.filter((entry) => entry.kind === kind).length}`,
      ],
    )
    .filter(([, count]) => count !== '0')
    .slice(0, 2);
}

/** The paragraphs of the credits. A game's has its address. */
export function creditsOf(kase: Case, storyOnly: boolean): { text: string; url?: string }[] {
  const games = [
    ...(kase.catchMe ? [CREDITS['catch-me']] : []),
    ...(kase.devil ? [CREDITS['catch-the-devil']] : []),
  ];
  return [
    ...(kase.author ? [{ text: `Written by ${kase.author}.` }] : []),
    ...games,
    ...(kase.verified && !storyOnly ? [{ text: VERIFIED }] : []),
    { text: games.length > 0 ? MADE_WITH : 'Made with Casefile.' },
    {
      text: 'Set in Literata, Special Elite, Courier Prime and Caveat, with DejaVu Sans and Noto Emoji for what they lack.',
    },
  ];
}

/** What a name is filed under: "The Quay" goes with Q. */
export const indexKey = (title: string): string => title.replace(/^the (?=.)/i, '');

/** Every note and character, and any other paper that is linked to, in the language's order. */
export function indexedEntries({ entries, language }: Case): Entry[] {
  const named = entries.filter(
    ({ kind, backlinks }) =>
      kind === 'note' ||
      kind === 'character' ||
      (kind !== 'update' && kind !== 'recap' && backlinks.length > 0),
  );
  if (named.length < 2) return named;
  const { compare } = new Intl.Collator([language, 'en'], { numeric: true });
  return named.sort((a, b) => compare(indexKey(a.title), indexKey(b.title)));
}
