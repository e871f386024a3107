import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { AstroInlineConfig } from 'astro';

export interface Address {
  /** The site's public address. Its path is the base path, unless `base` is given. */
  url?: string;
  base?: string;
}

const CONFIG_NAMES = ['mjs', 'js', 'ts', 'mts'].map((ending) => `astro.config.${ending}`);

export const projectConfigOf = (projectDir: string): string | undefined =>
  CONFIG_NAMES.map((name) => join(projectDir, name)).find(existsSync);

/** What a run sets over the project's own config. All that Astro writes stays under the root. */
export function configOf(
  root: string,
  projectDir: string,
  { url, base }: Address,
): AstroInlineConfig {
  const configFile = projectConfigOf(projectDir);
  const address = url ? new URL(url) : undefined;
  const path = base ?? (address?.pathname === '/' ? undefined : address?.pathname);
  return {
    root,
    configFile: configFile ? relative(root, configFile) : false,
    srcDir: join(root, 'src'),
    publicDir: join(root, 'public'),
    outDir: join(root, 'out'),
    cacheDir: join(root, 'cache'),
    vite: { cacheDir: join(root, 'cache', 'vite') },
    logLevel: 'error',
    ...(address && { site: address.origin }),
    ...(path && { base: path }),
  };
}
