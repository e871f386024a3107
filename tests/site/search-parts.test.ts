import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { Cache } from '../../src/site/run/cache.ts';
import { indexFolders } from '../../src/site/search-parts.ts';
import { searchFiles } from '../../src/site/stage/search.ts';
import { folder } from '../support/casefile.ts';
import { editionInMemory } from '../support/edition.ts';

test('a very long site has several indexes, and each page is in exactly one', async () => {
  const names = ['alder', 'birch', 'cedar', 'damson'];
  const { edition } = await editionInMemory(
    Object.fromEntries(names.map((name, at) => [`wood/${at}.md`, `The ${name}.`])),
  );
  expect(indexFolders(edition)).toEqual(['pagefind']);
  for (const entry of edition.cases[0].entries) entry.words = 100_000;
  expect(indexFolders(edition)).toEqual(['pagefind', 'pagefind/2']);

  const files = await searchFiles(edition, new Cache(folder()));
  const treesIn = (index) =>
    files
      .filter(([path]) => path.startsWith(`${index}/fragment/`))
      .flatMap(([, bytes]) => /(?<=chapters\/\d.*The )\w+/.exec(`${gunzipSync(bytes)}`) ?? []);
  const [first, second] = indexFolders(edition).map(treesIn);
  expect([first.length, [...first, ...second].sort()]).toEqual([2, names]);
  expect(files.map(([path]) => path)).toContain('pagefind/2/pagefind.js');
});
