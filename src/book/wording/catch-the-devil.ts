// The words of Catch the Devil's forms, for the PDF and the EPUB alike.
import type { Someone } from '../../edition/catch-the-devil/model.ts';
import type { Case } from '../../edition/edition.ts';
import type { Particular } from './case-file.ts';

export const KICKERS = {
  report: 'Catch the Devil',
  recap: 'Session',
  character: 'Person involved',
  rot: 'Dossier',
};

export const HEADINGS = {
  characters: 'Persons involved',
  npcs: 'Others named',
  log: 'At the table',
  changed: 'What changed',
  moves: 'Moves',
  wounds: 'History of wounds',
};

export const STATUS = { alive: undefined, dying: 'Dying', dead: 'Dead' };
export const UNREVEALED = 'The rest has not come to light.';

/** The same bars whatever is withheld, since how much there is must stay a secret too. */
export const UNREVEALED_BARS = [9, 14, 6, 11, 16, 7, 12, 5, 15, 10];

export function reportParticulars({ title, author = '', entries }: Case): Particular[] {
  const recaps = entries.filter((entry) => entry.kind === 'recap');
  const dates = [...new Set([recaps[0]?.date, recaps.at(-1)?.date])].filter(Boolean);
  return [
    ['Case', title],
    ['Reported by', author],
    ['Period', dates.join(' to ')],
    ['Sessions', `${recaps.length}`],
  ];
}

export const personsInvolved = ({ entries }: Case): (Someone & { about?: string })[] =>
  entries
    .filter((entry) => entry.kind === 'character')
    .map(({ path, character }) => ({
      name: character.name,
      path,
      about: character.facts.find(({ label }) => label === 'Job')?.value,
    }));
