// Keeps the pages of a case as an editor has left them. A turn runs this, so it opens only those
// files whose stamps have changed.
import { join } from 'pathe';
import type { FoundCase } from '../cases.ts';
import { isMarkdown } from '../content-folder.ts';
import { decode } from '../encoding.ts';
import { infoOf, itemsOf } from '../files.ts';
import { LIMITS } from '../limits.ts';
import { keepVersion, storeOf, thin } from './store.ts';
import { DAY, MONTH } from './thinning.ts';

/** By a page's path in its case: its stamp, and when it had changed or been thinned. */
type Seen = Record<string, [stamp: string, changed: number, thinned: number]>;

const MOST_BUSY_MS = 10;

/** The pages under a folder, private ones too. Links are not followed. */
export const pagesUnder = (kase: Pick<FoundCase, 'host'>, dir: string): string[] =>
  itemsOf(kase.host, dir).flatMap(({ name, kind }) => {
    if (/^\.|\\|^node_modules$/.test(name)) return [];
    if (kind === 'folder') return pagesUnder(kase, `${dir}/${name}`);
    return kind === 'file' && isMarkdown(name) ? `${dir}/${name}` : [];
  });

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** It never fails: a full disk or an unreadable page must not stop play. */
export async function keepPages(kase: FoundCase, now = Date.now()): Promise<void> {
  if (kase.settings.sample) return;
  const { host, dir } = kase;
  const { journal } = kase.content;
  const list = join(storeOf(journal, dir), '.seen.json');
  const seen: Seen = Object(attempt(() => JSON.parse(decode(host.files.read(list)))));
  // The loose pages at the top of a journal are a case, but the folders beside them are not in it.
  const isLoose = !kase.settingsFile && dir === kase.content.writing;
  let [hasKept, rested] = [false, Date.now()];
  for (const file of isLoose ? kase.files().filter(isMarkdown) : pagesUnder(kase, dir)) {
    const [info, path] = [infoOf(host, file), file.slice(dir.length)];
    if (!info || info.size > LIMITS.textBytes) continue;
    const [stamp, changed = 0, thinned = 0] = Array.from(seen[path] ?? []) as Seen[string];
    const hasAged = [DAY, MONTH].some((age) => thinned < changed + age && changed + age <= now);
    if (stamp === info.stamp && !hasAged) continue;
    attempt(() => {
      if (stamp === info.stamp) thin(journal, file, now);
      else keepVersion(journal, file, host.files.read(file), now);
      seen[path] = [info.stamp, stamp === info.stamp ? changed : now, now];
      hasKept = true;
    });
    // The first time, there may be thousands, and the desk must answer and a lock be renewed meanwhile.
    if (Date.now() - rested < MOST_BUSY_MS) continue;
    await new Promise((resume) => setTimeout(resume));
    rested = Date.now();
  }
  if (hasKept) attempt(() => host.files.replace(list, JSON.stringify(seen)));
}
