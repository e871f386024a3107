import type { FoundCase } from '../journal/cases.ts';
import { isMarkdown } from '../journal/content-folder.ts';
import { readDocument } from '../journal/document.ts';

/** How many events of Catch the Devil a case holds. A turn notes it, so `undo` knows what came last. */
export async function countTableEvents(kase: FoundCase): Promise<number> {
  if (!kase.games.includes('catch-the-devil')) return 0;
  const { readGame } = await import('../journal/catch-the-devil/game.ts');
  const { sessions } = readGame(kase, kase.files().filter(isMarkdown).map(readDocument));
  return sessions.reduce((sum, { log }) => sum + (log?.events.length ?? 0), 0);
}
