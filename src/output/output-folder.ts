// An output folder may hold the user's own files too, such as CNAME or .git. A manifest lists what
// we put there, and only those files are ever replaced or removed.
import {
  createReadStream,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { copyFile, open } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { isInside } from '../core/journal/content-folder.ts';
import { stopAt } from '../core/journal/fault.ts';
import { nodeHost } from '../hosts/node/host.ts';
import { withLock } from '../hosts/node/lock.ts';
import { type SiteFile, type SiteFiles, sizeOf } from '../site/site-files.ts';
import type { Project } from './project.ts';

export const MANIFEST = '.casefile-manifest.json';
const STAGING = '.casefile-staging';
/** In bytes. A shorter file is handled at once, which is several times faster than in the background. */
const LONG_FILE = 1e6;

interface Manifest {
  /** Whether a site was built here, so that the folder is one that gets published. */
  site: boolean;
  /** Relative, with forward slashes. */
  files: string[];
}

function readManifest(out: string): Manifest {
  try {
    const { site, files }: Manifest = JSON.parse(readFileSync(join(out, MANIFEST), 'utf8'));
    return { site: site === true, files: files.filter((file) => isInside(out, join(out, file))) };
  } catch {
    return { site: false, files: [] };
  }
}

const writeManifest = (out: string, site: boolean, files: Iterable<string>): void =>
  nodeHost.files.replace(
    join(out, MANIFEST),
    `${JSON.stringify({ site, files: [...new Set(files)].sort() }, null, 1)}\n`,
  );

/** Where a path leads once its links are followed, even if its end is not there yet. */
const realPathOf = (path: string): string =>
  existsSync(path) || dirname(path) === path
    ? realpathSync.native(path)
    : join(realPathOf(dirname(path)), basename(path));

/** `out` may hold the content folder, or a link to it, so each place to be written is checked. */
function refuseContent(contentDir: string, paths: Iterable<string>): void {
  const content = realPathOf(contentDir);
  for (const file of paths) {
    if (!isInside(content, realPathOf(file))) continue;
    const fix = 'Give --out a folder of its own, outside the content folder.';
    throw stopAt({ file }, 'The output would land among your own files.', fix);
  }
}

/** The output folder's absolute path. Refuses one among the writer's own files. */
export function outputFolder({ projectDir, contentDir }: Project, typed: string): string {
  const out = resolve(projectDir, typed);
  refuseContent(contentDir, [out]);
  return out;
}

/** Whether the folder is, or lies in, one that a site is published from. */
export const isPublished = (projectDir: string, dir: string): boolean =>
  dir === join(projectDir, 'dist') ||
  readManifest(dir).site ||
  (dirname(dir) !== dir && isPublished(projectDir, dirname(dir)));

function refuseForeign(out: string, files: readonly string[], ours: ReadonlySet<string>): void {
  const foreign = files.find((file) => !ours.has(file) && existsSync(join(out, file)));
  if (foreign === undefined) return;
  throw stopAt(
    { file: join(out, foreign) },
    'Casefile did not make this file, and will not write over it.',
    'Move it away, or choose another output folder.',
  );
}

async function isSame(file: SiteFile, path: string): Promise<boolean> {
  if (sizeOf(file) !== statSync(path, { throwIfNoEntry: false })?.size) return false;
  if (typeof file !== 'string') return readFileSync(path).equals(file);
  if (sizeOf(file) < LONG_FILE) return readFileSync(path).equals(readFileSync(file));
  const there = await open(path);
  try {
    for await (const piece of createReadStream(file, { highWaterMark: 1 << 18 })) {
      const { buffer } = await there.read(Buffer.alloc(piece.length));
      if (!buffer.equals(piece)) return false;
    }
    return true;
  } finally {
    await there.close();
  }
}

async function moveOrCopy(from: string, to: string): Promise<void> {
  try {
    renameSync(from, to);
  } catch {
    // The output folder may be on another disk.
    await copyFile(from, to);
  }
}

function removeStale(out: string, file: string): void {
  const path = join(out, file);
  if (lstatSync(path, { throwIfNoEntry: false })?.isFile()) rmSync(path);
  // An empty folder would still give away the name of what was in it.
  for (
    let dir = dirname(path);
    dir !== out && existsSync(dir) && readdirSync(dir).length === 0;
    dir = dirname(dir)
  ) {
    rmdirSync(dir);
  }
}

/** Moves the files of `built` into `out`, and leaves nothing of ours there that is not among them. */
export async function publishSite(
  built: SiteFiles,
  out: string,
  contentDir: string,
): Promise<void> {
  const files = [...built.keys()];
  refuseContent(contentDir, new Set(files.map((file) => dirname(join(out, file)))));
  mkdirSync(out, { recursive: true });
  await withLock(out, async () => {
    const before = readManifest(out).files;
    const changed: SiteFiles = new Map();
    // The lock is renewed by a timer, so no long stretch of work may block.
    for (const [path, file] of built) {
      if (!(await isSame(file, join(out, path)))) changed.set(path, file);
      await setImmediate();
    }
    refuseForeign(out, [...changed.keys()], new Set(before));
    const staging = join(out, STAGING);
    try {
      // All that needs room on the disk comes first, so that a full one leaves the last good site.
      mkdirSync(staging, { recursive: true });
      for (const [at, file] of [...changed.values()].entries()) {
        const to = join(staging, `${at}`);
        if (typeof file !== 'string') writeFileSync(to, file);
        else await moveOrCopy(file, to);
        await setImmediate();
      }
      writeManifest(out, true, [...before, ...files]);
      const current = new Set(files);
      for (const file of before) if (!current.has(file)) removeStale(out, file);
      for (const [at, file] of [...changed.keys()].entries()) {
        mkdirSync(dirname(join(out, file)), { recursive: true });
        renameSync(join(staging, `${at}`), join(out, file));
      }
      writeManifest(out, true, files);
    } finally {
      rmSync(staging, { recursive: true, force: true });
    }
  });
}

/** Adds one file, such as `slug/slug.pdf`, and gives its path. The next site built there removes it. */
export async function publishFile(
  out: string,
  file: string,
  contents: Uint8Array,
): Promise<string> {
  mkdirSync(out, { recursive: true });
  return withLock(out, () => {
    const { site, files } = readManifest(out);
    refuseForeign(out, [file], new Set(files));
    writeManifest(out, site, [...files, file]);
    nodeHost.files.replace(join(out, file), contents);
    return join(out, file);
  });
}
