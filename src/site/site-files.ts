import { readdirSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';

/** A file's bytes, or the path that holds them. What comes from the cache is never written twice. */
export type SiteFile = Uint8Array | string;

/** By path in the site, with forward slashes. */
export type SiteFiles = Map<string, SiteFile>;

/** Every file under a folder: relative, with forward slashes. */
export const filesUnder = (dir: string): string[] =>
  readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(dir, join(entry.parentPath, entry.name)).split(sep).join('/'));

export const siteFilesIn = (dir: string): Map<string, string> =>
  new Map(filesUnder(dir).map((path) => [path, join(dir, path)]));

export const sizeOf = (file: SiteFile): number =>
  typeof file === 'string' ? statSync(file).size : file.length;
