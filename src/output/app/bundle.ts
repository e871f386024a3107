// Bundles `src/app` for browsers. This is done only when an app is asked for, since it takes seconds.
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import { pdfjsAt, together, without } from '../../../scripts/launcher/plugins.mjs';
import { GAME_KINDS } from '../../core/games/list.ts';
import { ownFile } from '../../hosts/node/package-files.ts';

export interface Bundle {
  /** By name. */
  files: Map<string, Uint8Array>;
  /** The name of an entry point's script, and of its style sheet. */
  outputOf(entry: string): { script: string; styles: string };
  /** The absolute path of each source file. */
  sources: string[];
}

/** What the desk's worker needs before it can answer. */
const FIRST_CODE = ['routes/app.ts', ...GAME_KINDS.map((kind) => `${kind}/routes.ts`)]
  .map((file) => `src/desk/${file}`)
  .filter((file) => existsSync(ownFile(file)));

export const forWorkers = async (): Promise<BuildOptions> => ({
  conditions: ['worker'],
  // harfbuzzjs and libheif import these only when they find themselves in Node.
  external: ['module', 'node:*'],
  plugins: [without(/\.tsx$/), await together(ownFile(), FIRST_CODE)],
});

/** `pdfjs` is the name of PDF.js beside the page's scripts. */
export const forThePage = (pdfjs: string): BuildOptions => ({
  jsx: 'automatic',
  jsxImportSource: 'preact',
  loader: { '.webp': 'file', '.svg': 'file' },
  plugins: [without(/^\.\/[\w-]+\/routes\.ts$/), pdfjsAt(pdfjs)],
});

/** `entries` are files in `src/app`. `constants` are those that `src/app/settings.ts` declares. */
export async function bundle(
  entries: string[],
  constants: Record<string, unknown>,
  options: BuildOptions,
): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ownFile(),
    entryPoints: entries.map((name) => `src/app/${name}`),
    entryNames: '[name]-[hash]',
    outdir: 'unwritten',
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2022',
    minify: true,
    // licences.txt has them all.
    legalComments: 'none',
    tsconfigRaw: {},
    logLevel: 'silent',
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    ...options,
    write: false,
    metafile: true,
  });
  const outputs = Object.entries(metafile.outputs);
  return {
    files: new Map(outputFiles.map(({ path, contents }) => [basename(path), contents])),
    sources: Object.keys(metafile.inputs)
      .filter((path) => !path.startsWith('(disabled)'))
      .map((path) => ownFile(path)),
    outputOf(entry) {
      const [script = '', { cssBundle = '' } = {}] =
        outputs.find(([, { entryPoint }]) => entryPoint === `src/app/${entry}`) ?? [];
      return { script: basename(script), styles: basename(cssBundle) };
    },
  };
}
