import { existsSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { AstroIntegration } from 'astro';
import { componentsIn } from '../core/edition/components.ts';
import type { Edition } from '../core/edition/edition.ts';
import { diskFiles } from '../hosts/node/files.ts';
import { ownFile } from '../hosts/node/package-files.ts';
import { areStored, makeEntries } from './entries.ts';
import { leftUnbundled } from './left-unbundled.ts';
import { siteMapOf } from './site-map.ts';
import { readStaged, STAGED_FILE } from './staged.ts';

const ROUTES = {
  '/[...address]': 'page.astro',
  '/404': '404.astro',
  '/rss.xml': 'feed.ts',
};

/** A previewed page sends this, with the time at which the browser asked for it. */
const PAGE_OPENED = 'casefile:page-opened';

const NOT_STAGED =
  'Casefile starts Astro itself, once it has taken out all that is private. ' +
  'Use `npm run build` or `npm run dev` in place of `astro build` or `astro dev`.';

const usesComponents = ({ cases }: Edition): boolean =>
  cases.some(({ entries }) => entries.some(({ prose }) => componentsIn(prose).length > 0));

/** Our MDX is finished prose, and needs none of Markdown's extras. */
const loadMdx = async (): Promise<AstroIntegration> =>
  (await import('@astrojs/mdx')).default({
    syntaxHighlight: false,
    gfm: false,
    smartypants: false,
  });

/** The Astro integration that turns a staged edition into the site. */
export default function casefile(): AstroIntegration {
  let root: string;
  let stagedFile: string;
  let base: string;
  let isPreview: boolean;
  let collected: { stamp?: string; done?: Promise<void> };
  let mdxFiles: string[] = [];
  return {
    name: 'casefile',
    hooks: {
      async 'astro:config:setup'({ command, config, injectRoute, injectScript, updateConfig }) {
        root = fileURLToPath(config.root);
        isPreview = command === 'dev';
        stagedFile = join(root, STAGED_FILE);
        if (!existsSync(stagedFile)) throw new Error(NOT_STAGED);
        collected = { stamp: diskFiles.info(stagedFile)?.stamp };
        const first = readStaged().edition;

        for (const [pattern, file] of Object.entries(ROUTES)) {
          injectRoute({
            pattern,
            entrypoint: pathToFileURL(ownFile('src', 'site', 'routes', file)),
            // A preview renders on demand, so that no list of pages can go stale.
            prerender: !isPreview,
          });
        }

        if (isPreview) {
          injectScript('page', `import.meta.hot?.send('${PAGE_OPENED}', performance.timeOrigin);`);
        }

        const hasOwn = (name: string) => config.integrations.some((one) => one.name === name);
        // In a preview, an entry may begin to use a component at any time.
        const needsMdx = !hasOwn('@astrojs/mdx') && (isPreview || usesComponents(first));
        const needsSitemap = !hasOwn('@astrojs/sitemap') && config.site;
        const moved = [...siteMapOf(first).moved.keys()].map((address) =>
          posix.join(config.base, address, '/'),
        );
        const filter = (page: string) => !moved.includes(decodeURI(new URL(page).pathname));
        const componentFolders = Object.values(first.components ?? {}).map((file) => dirname(file));
        updateConfig({
          integrations: [
            ...(needsMdx ? [await loadMdx()] : []),
            ...(needsSitemap ? [(await import('@astrojs/sitemap')).default({ filter })] : []),
          ],
          // Some hosts hide a folder that starts with an underscore, as Astro's default does.
          // A component's styles go there too, since a texture such as `var(--grain)` is looked for
          // beside the style sheet that uses it.
          build: {
            format: 'directory',
            assets: 'assets',
            inlineStylesheets: 'never',
            concurrency: 8,
          },
          // Astro 7 would otherwise drop the line breaks between tags, and run words together.
          compressHTML: true,
          devToolbar: { enabled: false },
          vite: {
            plugins: leftUnbundled,
            build: {
              rollupOptions: { treeshake: false },
            },
            optimizeDeps: { noDiscovery: true },
            // The project's folder holds the drafts and secrets, and is not to be served.
            server: { fs: { allow: [root, ownFile('src'), ...componentFolders] } },
          },
        });
      },

      'astro:config:done'({ config }) {
        base = config.base;
        mdxFiles = makeEntries(root, base, readStaged().edition, isPreview);
      },

      'astro:server:setup'({ server, refreshContent }) {
        const collect = async () => {
          mdxFiles = makeEntries(root, base, readStaged().edition, isPreview);
          if (mdxFiles.length === 0) return;
          await refreshContent?.({});
          // Pages get the collection through virtual modules, and Vite's watcher can miss their change.
          for (const [id, module] of server.moduleGraph.idToModuleMap)
            if (id.startsWith('\0')) server.moduleGraph.invalidateModule(module);
        };
        let changedAt = 0;
        // A request waits until the collection has caught up with what is staged.
        server.middlewares.use((request, _response, next) => {
          const stamp = diskFiles.info(stagedFile)?.stamp;
          // On a busy machine a refresh can end with nothing stored, so each page makes sure.
          const isPage = request.url?.split('?')[0]?.endsWith('/');
          if (stamp !== collected.stamp || (isPage && !areStored(root, mdxFiles)))
            collected = { stamp, done: Promise.resolve(collected.done).then(collect, collect) };
          Promise.resolve(collected.done).then(() => next(), next);
        });
        server.watcher.on('all', (_event, file) => {
          if (file !== stagedFile) return;
          changedAt = Date.now();
          server.ws.send({ type: 'full-reload' });
        });
        // A page that was still loading when a file was saved did not hear of it.
        server.ws.on(PAGE_OPENED, (askedAt: number, page) => {
          if (askedAt <= changedAt) page.send({ type: 'full-reload' });
        });
      },
    },
  };
}
