import { join } from 'node:path';
import type { Edition } from '../core/edition/edition.ts';
import { recordingPath } from './asset-paths.ts';
import { type Address, configOf } from './run/config.ts';
import type { Run } from './run/run.ts';
import { wordsInSite } from './search-parts.ts';
import { type SiteFile, type SiteFiles, siteFilesIn } from './site-files.ts';
import { filesShownIn } from './stage/assets.ts';
import { searchFiles } from './stage/search.ts';
import { allDone, Stage, writeUnder } from './stage/stage.ts';
import type { BookFormat, Staged } from './staged.ts';

export interface Books {
  formats: BookFormat[];
  /** Each book with its path in the site. They are asked for while Astro is at work. */
  set(): AsyncIterable<[path: string, bytes: Uint8Array]>;
}

export interface BuiltSite {
  /** They last as long as the run. */
  files: SiteFiles;
  base: string;
  /** Whether it knows its own address, and so has a sitemap and canonical links. */
  addressed: boolean;
  /** The writer's own file for each recording, by its path in the site. */
  sources: Map<string, string>;
}

/** Past this, the books wait until Astro has gone, since each needs a gigabyte for a million words. */
const MOST_WORDS_AT_ONCE = 300_000;

export async function buildSite(
  run: Run,
  edition: Edition,
  address: Address,
  books: Books,
  playable?: Staged['playable'],
): Promise<BuiltSite> {
  const { root, projectDir, astro, cache } = run;
  const beside = join(root, 'beside');
  const stage = new Stage(root, beside, cache);
  const dir = join(root, 'out');
  const shown = filesShownIn(edition);
  stage.pages({ edition, books: books.formats, playable, faults: [] });
  const building = astro.start({ command: 'build', config: configOf(root, projectDir, address) });
  const indexing = searchFiles(edition, cache);
  const making = async () => {
    await allDone([indexing, stage.assets(edition, shown)]);
    if (wordsInSite(edition) > MOST_WORDS_AT_ONCE) await building.then(() => astro.stop());
    for await (const [path, bytes] of books.set()) writeUnder(beside, path, bytes);
  };
  await allDone([building, making()]);

  const files = new Map<string, SiteFile>([
    ...siteFilesIn(dir),
    ...(await indexing),
    ...siteFilesIn(beside),
  ]);
  await cache.sweep();
  return {
    files,
    base: (await building).base,
    addressed: files.has('sitemap-index.xml'),
    sources: new Map(
      shown.flatMap((file) => (file.kind === 'image' ? [] : [[recordingPath(file), file.source]])),
    ),
  };
}
