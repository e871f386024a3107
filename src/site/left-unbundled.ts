// Vite would bundle all that the pages import, in every build. Node can load most of it as it is.
import { realpathSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { AstroUserConfig } from 'astro';
import { dirname, join, normalize } from 'pathe';
import { dependencyFile, ownFile } from '../hosts/node/package-files.ts';

type VitePlugin = NonNullable<NonNullable<AstroUserConfig['vite']>['plugins']>[number];

const SITE = `${normalize(realpathSync(ownFile('src', 'site')))}/`;
const ASTRO = join(dirname(dependencyFile('astro/package.json')), 'dist/');

const external = (file: string) => ({ id: pathToFileURL(file).href, external: true });

/** The launcher has bundled the core, and `staged.ts`, which the pages share with the integration. */
const bundledCore: VitePlugin = {
  name: 'casefile:bundled-core',
  apply: 'build',
  enforce: 'pre',
  resolveId(name, importer) {
    const path = /^(?:\.\.?\/)+(core\/.+|staged)\.ts$/.exec(name)?.[1];
    if (!path || !importer?.startsWith(SITE)) return undefined;
    return external(ownFile('.build', 'js', `${path}.js`));
  },
};

/** Parts of Astro 5 that import no virtual module. Its build has loaded most of them already. */
const PLAIN_ASTRO = /^(?:runtime\/|core\/(?:app|errors)\/|assets\/utils\/metadata\.js)/;

/** They are two thirds of the modules that Rollup would read. Astro 7's bundler is fast enough. */
const astroRuntime: VitePlugin = {
  name: 'casefile:astro-runtime',
  apply: 'build',
  enforce: 'pre',
  async resolveId(name, importer, options) {
    if (!options.ssr || 'rolldownVersion' in this.meta) return undefined;
    if (!name.startsWith('astro/') && !importer?.startsWith(ASTRO)) return undefined;
    const found = await this.resolve(name, importer, options);
    const isPlain = found?.id.startsWith(ASTRO) && PLAIN_ASTRO.test(found.id.slice(ASTRO.length));
    return found && isPlain ? external(found.id) : found;
  },
};

export const leftUnbundled: VitePlugin[] = [bundledCore, astroRuntime];
