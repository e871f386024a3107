// Questions about paths that have an answer even when a path cannot be opened.
import { basename, dirname, isAbsolute, relative } from 'pathe';
import type { FileInfo, FolderItem, Host } from '../host.ts';

/** Follows links. Nothing, if the path is missing or cannot be reached. */
export function infoOf(host: Host, path: string): FileInfo | undefined {
  try {
    return host.files.info(path);
  } catch {
    return undefined;
  }
}

export const exists = (host: Host, path: string): boolean => infoOf(host, path) !== undefined;

export const isFile = (host: Host, path: string): boolean => infoOf(host, path)?.kind === 'file';

/** What is in a folder. Nothing is, if it is missing or cannot be opened. */
export function itemsOf(host: Host, dir: string): FolderItem[] {
  try {
    return host.files.list(dir);
  } catch {
    return [];
  }
}

/** What a path itself is: a link is not followed. */
export const itemAt = (host: Host, path: string): FolderItem | undefined =>
  itemsOf(host, dirname(path)).find(({ name }) => name === basename(path));

/** The sorted names in a folder that need not exist. Throws if it is there and cannot be opened. */
export const namesInFolder = (host: Host, dir: string): string[] =>
  (exists(host, dir) ? host.files.list(dir) : []).map(({ name }) => name).sort();

/** Where a path leads once its links are followed, named from `dir`: nothing, if that is outside.
 * Of a path that does not exist yet, the part that does is taken. */
export function realPathFrom(host: Host, dir: string, path: string): string | undefined {
  try {
    let existing = path;
    while (!host.files.info(existing) && !host.files.isLink(existing)) existing = dirname(existing);
    const real = relative(host.files.realPath(dir), host.files.realPath(existing));
    return real.split('/')[0] === '..' || isAbsolute(real) ? undefined : real;
  } catch {
    return undefined;
  }
}

export const staysInside = (host: Host, dir: string, path: string): boolean =>
  realPathFrom(host, dir, path) !== undefined;
