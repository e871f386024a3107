import { MOVES } from '../../games/catch-the-devil/terms.ts';
import type { Play } from './play.ts';

const USED_IN = {
  play: [...MOVES, 'questions'],
  creation: ['together', 'harm', 'names', 'surnames', 'pronouns', 'faiths', 'countries', 'jobs'],
};

/** Says that the tables are not the book's, unless the group has replaced all that it will meet. */
export function noteStandIns({ terminal, own }: Play, stage: keyof typeof USED_IN): void {
  const replaced = USED_IN[stage].filter((table) => own.includes(table));
  if (replaced.length === USED_IN[stage].length) return;
  const which = replaced.length > 0 ? 'Apart from your own, the' : 'The';
  const what = stage === 'play' ? 'variants and Study questions' : 'variants and tables';
  terminal.say(terminal.style.dim(`${which} ${what} are Casefile’s stand-ins, not the book’s.`));
}
