// The desk as static files. Of the journal it holds only the games that it is handed.
import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { paletteCss } from '../../core/art/svg.ts';
import { idOf } from '../../core/edition/source-file.ts';
import { nodeHost } from '../../hosts/node/host.ts';
import { dependencyFile, packageFile } from '../../hosts/node/package-files.ts';
import { FONTS_STYLESHEET } from '../../site/asset-paths.ts';
import { fontFiles } from '../../site/stage/fonts.ts';
import { bundle, forThePage, forWorkers } from './bundle.ts';
import { bundledNames } from './bundled-files.ts';
import { licencesOf } from './licences.ts';
import type { SharedGame } from './shared-game.ts';
import { shellFiles } from './shell.ts';

export interface AppOptions {
  /** Makes it this one game's app. */
  only?: SharedGame;
  /** Offered beside the bundled games. */
  also?: SharedGame[];
}

/** A first visit starts with this face alone. The others would be a quarter of its bytes, and follow the first move. */
const FIRST_FONTS = /special-elite/;
const FIRST_FONTS_STYLESHEET = 'assets/fonts/first.css';

const shortHash = (bytes: Uint8Array): string => idOf(nodeHost, [bytes]).slice(0, 10);

/** By path. Scripts and data are named by their bytes, so that no cache can mix two versions. */
export async function appFiles({
  only,
  also = [],
}: AppOptions = {}): Promise<Map<string, Uint8Array>> {
  const files = new Map<string, Uint8Array>();
  const add = (more: Iterable<[string, string | Uint8Array]>, folder = '') => {
    for (const [path, contents] of more) files.set(folder + path, Buffer.from(contents));
  };

  const names = bundledNames();
  const addresses = names.map((name) => {
    const bytes = nodeHost.bundled(name) as Uint8Array;
    // Some hosts refuse .yaml, or do not compress it.
    const path = `data/${shortHash(bytes)}${extname(name).replace('.yaml', '.txt')}`;
    files.set(path, bytes);
    return { name, path };
  });

  const { name = '', title = 'The desk', summary, credits = [] } = only ?? {};
  const store = only ? `casefile-game-${name}` : 'casefile-desk';
  const APP = { title, store, game: only && { name, summary, credits } };
  const workers = await bundle(
    ['desk-worker.ts', 'book-worker.ts'],
    {
      APP,
      BUNDLED_FILES: Object.fromEntries(addresses.map(({ name, path }) => [name, `../${path}`])),
      GAME_FILES: Object.assign({}, ...(only ? [only] : also).map((game) => game.files)),
    },
    await forWorkers(),
  );
  const WORKERS = {
    desk: workers.outputOf('desk-worker.ts').script,
    book: workers.outputOf('book-worker.ts').script,
  };
  const pdfjs = readFileSync(dependencyFile('unpdf/pdfjs'));
  const pdfjsName = `pdfjs-${shortHash(pdfjs)}.js`;
  const page = await bundle(['page.tsx'], { APP, WORKERS }, forThePage(pdfjsName));
  const { script, styles } = page.outputOf('page.tsx');
  // The page's own style sheet has the styles of the parts that load later.
  const pageFiles = [...page.files].filter(([file]) => file === styles || !file.endsWith('.css'));
  const harfbuzz = readFileSync(packageFile('harfbuzzjs/dist/harfbuzz.wasm') as string);
  add(
    [
      ...workers.files,
      ...pageFiles,
      ['harfbuzz.wasm', harfbuzz],
      [pdfjsName, pdfjs],
      ['art.css', paletteCss()],
    ],
    'assets/',
  );
  const fonts = fontFiles();
  const rules = `${fonts.get(FONTS_STYLESHEET)}`.split('\n');
  add([
    ...fonts,
    [FIRST_FONTS_STYLESHEET, rules.filter((rule) => FIRST_FONTS.test(rule)).join('\n')],
  ]);
  add(
    await shellFiles({
      ...{ title, summary, store, script: `assets/${script}` },
      styles: [FIRST_FONTS_STYLESHEET, 'assets/art.css', `assets/${styles}`],
    }),
  );
  const sources = [
    ...workers.sources,
    ...page.sources,
    dependencyFile('unpdf/pdfjs'),
    ...names.flatMap((one) => packageFile(one) ?? []),
  ];
  add([['licences.txt', licencesOf([...sources, packageFile('workbox-core/package.json') ?? ''])]]);

  const PRECACHED = [...files].map(([url, bytes]) => ({ url, revision: shortHash(bytes) }));
  const offline = await bundle(
    ['service-worker.ts'],
    { PRECACHED },
    { format: 'iife', splitting: false, entryNames: 'offline' },
  );
  add(offline.files);
  return files;
}
