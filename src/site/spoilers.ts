// What may be said of an entry to a reader who has not opened it.
import type { Case, Entry } from '../edition/edition.ts';
import { blocksText, excerptOf } from '../edition/plain-text.ts';

export const holdsEnding = (kase: Case, entry: Entry): boolean =>
  entry.kind === 'update' && entry.turn.turn === kase.catchMe?.ending?.turn;

export const safeTitle = (kase: Case, entry: Entry): string =>
  holdsEnding(kase, entry) ? 'The last update' : entry.title;

/** Every update opens with one short line that names the Killer, which tells a reader nothing. */
function opensByRote({ catchMe }: Case, { kind, prose }: Entry): boolean {
  if (kind !== 'update' || !catchMe || prose.blocks.length < 2) return false;
  const line = blocksText(prose.blocks.slice(0, 1)).toLowerCase();
  const name = catchMe.killer.name.toLowerCase();
  return line.includes(name) && line.length < name.length + 40;
}

/** Its opening words, unless they could tell the ending or come before a content warning. */
export function safeSummary(kase: Case, entry: Entry): string {
  if (entry.warnings.length > 0) return `Content warning: ${entry.warnings.join('; ')}`;
  if (holdsEnding(kase, entry)) return 'The case closes. Read it to learn how.';
  return opensByRote(kase, entry)
    ? excerptOf({ ...entry.prose, blocks: entry.prose.blocks.slice(1) })
    : entry.excerpt;
}
