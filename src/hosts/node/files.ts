// The disk. A file is written in full under a hidden name and then given its real one, so that a
// kill or a full disk leaves the old file or the new one, and never half of either.
import * as fs from 'node:fs';
import { sep } from 'node:path';
import { writeFileSync as writeAtomically } from 'atomically';
import { dirname, join, normalize } from 'pathe';
import type { FileError, FileInfo, Files } from '../../core/host.ts';
import { removeLeftovers } from './leftovers.ts';

/** A hidden name beside `file` for this process to write under. */
function temporaryFor(file: string): string {
  const dir = dirname(file);
  fs.mkdirSync(dir, { recursive: true });
  removeLeftovers(dir, /^\.(\d+)(?:-[\w-]+)?\.tmp$/);
  // Threads share a process id.
  const own = Math.random().toString(36).slice(2);
  return join(dir, `.${process.pid}-${own}.tmp`);
}

function linkAs(temporary: string, file: string): void {
  try {
    fs.linkSync(temporary, file);
  } catch (error) {
    if (fs.lstatSync(file, { throwIfNoEntry: false }))
      throw Object.assign(error as Error, { code: 'EEXIST', path: file });
    // Memory sticks and some synced folders have no hard links.
    fs.renameSync(temporary, file);
  }
}

/** A failure names the writer's file, and not our hidden one. */
const naming = (file: string, error: unknown): FileError =>
  Object.assign(error as Error, { path: file });

const kindOf = (item: fs.Stats | fs.Dirent): FileInfo['kind'] =>
  item.isFile() ? 'file' : item.isDirectory() ? 'folder' : 'other';

function readRange(file: string, start: number, end: number): Uint8Array {
  const handle = fs.openSync(file, 'r');
  try {
    const bytes = Buffer.allocUnsafeSlow(
      Math.max(0, Math.min(end, fs.fstatSync(handle).size) - start),
    );
    return bytes.subarray(0, fs.readSync(handle, bytes, 0, bytes.length, start));
  } finally {
    fs.closeSync(handle);
  }
}

function contentsOf(handle: number): Buffer {
  const bytes = Buffer.alloc(fs.fstatSync(handle).size);
  return bytes.subarray(0, fs.readSync(handle, bytes, 0, bytes.length, 0));
}

/**
 * No system call replaces a file only if it is unchanged. So all slow work is done first, the file
 * is compared just before the rename, and the replaced file is looked at once more after it.
 */
function replaceUnchanged(file: string, old: Uint8Array, contents: Uint8Array): void {
  const stale = () => Object.assign(new Error(`${file} has changed.`), { code: 'ESTALE' });
  const real = fs.realpathSync(file);
  const temporary = temporaryFor(normalize(real));
  const handles: number[] = [];
  try {
    const { mode, uid, gid, nlink } = fs.statSync(real);
    fs.writeFileSync(temporary, contents, { flush: true, mode });
    fs.chmodSync(temporary, mode);
    const own = fs.statSync(temporary);
    const isForeign = own.uid !== uid || own.gid !== gid;
    const handle = fs.openSync(real, nlink > 1 ? 'r+' : 'r');
    handles.push(handle);
    if (isForeign && process.getuid?.() === 0) fs.chownSync(temporary, uid, gid);
    // The copy has shown that the disk has room.
    if (nlink > 1) fs.rmSync(temporary);
    if (!contentsOf(handle).equals(old) || fs.fstatSync(handle).ino !== fs.statSync(real).ino)
      throw stale();
    if (nlink > 1) {
      fs.writeFileSync(handle, contents);
      fs.ftruncateSync(handle, contents.length);
      fs.fsyncSync(handle);
      return;
    }
    // Windows cannot replace a file that is open.
    if (process.platform === 'win32') fs.closeSync(handles.pop() as number);
    fs.renameSync(temporary, real);
    const late = handles.map(contentsOf).find((bytes) => !bytes.equals(old));
    if (!late) return;
    // An editor empties a file and then fills it, so give it a moment.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    diskFiles.replace(real, contentsOf(handle));
    throw stale();
  } catch (error) {
    throw naming(file, error);
  } finally {
    for (const handle of handles) fs.closeSync(handle);
    fs.rmSync(temporary, { force: true });
  }
}

/** Nothing, if nothing is there or the path leads through a file. */
function statsOf(path: string, stat: fs.StatSyncFn): fs.Stats | undefined {
  try {
    return stat(path, { throwIfNoEntry: false });
  } catch (error) {
    if ((error as FileError).code === 'ENOTDIR') return undefined;
    throw error;
  }
}

export const diskFiles: Files = {
  info(path) {
    const stats = statsOf(path, fs.statSync);
    if (!stats) return undefined;
    const { mtimeMs, ctimeMs, size, ino } = stats;
    return { kind: kindOf(stats), size, stamp: `${mtimeMs} ${ctimeMs} ${size} ${ino}` };
  },

  isLink: (path) => statsOf(path, fs.lstatSync)?.isSymbolicLink() ?? false,

  list: (dir) =>
    fs
      .readdirSync(dir, { withFileTypes: true })
      .map((item) => ({ name: item.name, kind: item.isSymbolicLink() ? 'link' : kindOf(item) })),

  realPath(path) {
    const real = fs.realpathSync(path);
    // With a slash for its backslash, a Linux path would name another file.
    if (sep === '/' && real.includes('\\'))
      throw Object.assign(new Error(`${real} has a backslash in its path.`), {
        code: 'EINVAL',
        path,
      });
    return normalize(real);
  },

  read(file, start, end) {
    const bytes =
      start === undefined ? fs.readFileSync(file) : readRange(file, start, end ?? Infinity);
    // The core must not come to rely on the methods that only Node's buffers have.
    return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  },

  create(file, contents) {
    const temporary = temporaryFor(file);
    try {
      fs.writeFileSync(temporary, contents, { flush: true });
      linkAs(temporary, file);
    } catch (error) {
      throw naming(file, error);
    } finally {
      fs.rmSync(temporary, { force: true });
    }
  },

  async createFrom(file, pieces, check) {
    const temporary = temporaryFor(file);
    try {
      await fs.promises.writeFile(temporary, pieces, { flush: true });
      await check?.(temporary);
      linkAs(temporary, file);
    } finally {
      fs.rmSync(temporary, { force: true });
    }
  },

  replace(file, contents) {
    try {
      writeAtomically(file, undefined, {
        tmpCreate: temporaryFor,
        // The library's own write does not notice when a full disk takes only part of the bytes.
        tmpCreated: (temporary) => fs.writeFileSync(temporary, contents),
      });
    } catch (error) {
      throw naming(file, error);
    }
  },

  replaceUnchanged,

  move(from, to) {
    fs.lstatSync(from);
    fs.mkdirSync(dirname(to), { recursive: true });
    fs.renameSync(from, to);
  },

  remove: (path) => fs.rmSync(path, { recursive: true, force: true, maxRetries: 5 }),

  makeFolder: (dir) => void fs.mkdirSync(dir, { recursive: true }),
};
