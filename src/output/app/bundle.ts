// Bundles `src/app` for browsers. This is done only when an app is asked for, since it takes seconds.
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import { together, without } from '../../../scripts/launcher/plugins.mjs';
import { GAME_KINDS } from '../../core/games/list.ts';
import { ownFile } from '../../hosts/node/package-files.ts';

export interface Bundle {
  /** By name. */
  files: Map<string, Uint8Array>;
  /** The name of the entry point's script, and of its style sheet. */
  script: string;
  styles: string;
  /** The absolute path of each source file. */
  sources: string[];
}

export const FOR_WORKERS: BuildOptions = {
  conditions: ['worker'],
  // harfbuzzjs and libheif import these only when they find themselves in Node.
  external: ['module', 'node:*'],
  plugins: [without(/\.tsx$/)],
};

/** All that the desk's worker needs before it can answer. */
const FIRST_CODE = [
  'src/app/desk-worker.ts',
  ...GAME_KINDS.map((kind) => `src/desk/${kind}/routes.ts`),
].filter((file) => existsSync(ownFile(file)));

export const forTheDeskWorker = async (): Promise<BuildOptions> => ({
  ...FOR_WORKERS,
  plugins: [without(/\.tsx$/), await together(ownFile(), FIRST_CODE)],
});

export const FOR_THE_PAGE: BuildOptions = {
  jsx: 'automatic',
  jsxImportSource: 'preact',
  loader: { '.webp': 'file', '.svg': 'file' },
  plugins: [without(/^\.\/[\w-]+\/routes\.ts$/)],
};

/** `entry` is a file in `src/app`. `constants` are those that `src/app/settings.ts` declares. */
export async function bundle(
  entry: string,
  constants: Record<string, unknown>,
  options: BuildOptions,
): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ownFile(),
    entryPoints: [`src/app/${entry}`],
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
  const [script = '', { cssBundle = '' } = {}] =
    Object.entries(metafile.outputs).find(
      ([, { entryPoint }]) => entryPoint === `src/app/${entry}`,
    ) ?? [];
  return {
    files: new Map(outputFiles.map(({ path, contents }) => [basename(path), contents])),
    sources: Object.keys(metafile.inputs)
      .filter((path) => !path.startsWith('(disabled)'))
      .map((path) => ownFile(path)),
    script: basename(script),
    styles: basename(cssBundle),
  };
}
