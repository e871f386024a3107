import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from './prepare.mjs';

/** Libraries on the path of a turn, which start several times faster from inside the bundle. */
const INLINED =
  /^(zod|yaml|@clack\/.*|picocolors|pure-rand|wrap-ansi|string-width|github-slugger|fastest-levenshtein)$/;

export async function bundle() {
  const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const outdir = join(root, '.build', 'js');
  rmSync(outdir, { recursive: true, force: true });
  await build({
    absWorkingDir: root,
    entryPoints: { main: 'src/cli/main.ts', integration: 'src/site/integration.ts' },
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    minifyWhitespace: true,
    lineLimit: 200,
    external: Object.keys(dependencies).filter((name) => !INLINED.test(name)),
    // yaml's Node build is CommonJS and requires Node's own modules.
    banner: {
      js: "import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);",
    },
    tsconfigRaw: {},
    logLevel: 'silent',
  });
}
