import { existsSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { sep } from 'node:path';

/** @param {string} path */
const topOf = (path) => realpathSync(path).split(sep)[1];

/**
 * A folder for temporary files that shares no top folder with `dir`, if the system has one. A journal
 * may be anywhere, and Astro treats that case apart.
 * @param {string} dir
 */
export const tempFolderFarFrom = (dir) =>
  [tmpdir(), '/var/tmp'].find((temp) => existsSync(temp) && topOf(temp) !== topOf(dir)) ?? tmpdir();
