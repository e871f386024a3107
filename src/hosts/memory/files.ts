import { basename, dirname, join, normalize } from 'pathe';
import type { Contents, FileError, FileInfo, Files, FolderItem } from '../../core/host.ts';
import { sameBytes } from '../../core/journal/hash.ts';

/** As much of a `Uint8Array` as a file needs, so that a large one can be read only when asked for. */
export interface Bytes {
  length: number;
  slice(start?: number, end?: number): Uint8Array;
}

interface StoredFile {
  bytes: Bytes;
  stamp: string;
}

const failure = (code: string, path: string): FileError =>
  Object.assign(new Error(`${code}: ${path}`), { code, path });

export const keyOf = (path: string): string => normalize(path).replace(/(?<=.)\/$/, '');

/** Files that are held in memory. There are no links. */
export class MemoryFiles implements Files {
  readonly #files = new Map<string, StoredFile>();
  /** The names in each folder. */
  readonly #folders = new Map<string, Set<string>>([['/', new Set()]]);
  #writes = 0;

  info(path: string): FileInfo | undefined {
    const file = this.#files.get(keyOf(path));
    if (file) return { kind: 'file', size: file.bytes.length, stamp: file.stamp };
    return this.#folders.has(keyOf(path)) ? { kind: 'folder', size: 0, stamp: '' } : undefined;
  }

  isLink(): boolean {
    return false;
  }

  list(dir: string): FolderItem[] {
    const names = this.#folders.get(keyOf(dir));
    if (!names) throw failure(this.info(dir) ? 'ENOTDIR' : 'ENOENT', dir);
    const start = keyOf(dir).replace(/\/?$/, '/');
    return [...names].map((name) => ({
      name,
      kind: this.#files.has(start + name) ? 'file' : 'folder',
    }));
  }

  realPath(path: string): string {
    if (!this.info(path)) throw failure('ENOENT', path);
    return keyOf(path);
  }

  read(file: string, start?: number, end?: number): Uint8Array {
    const stored = this.#files.get(keyOf(file));
    if (!stored) throw failure(this.info(file) ? 'EISDIR' : 'ENOENT', file);
    return stored.bytes.slice(start, end);
  }

  create(file: string, contents: Contents): void {
    if (this.info(file)) throw failure('EEXIST', file);
    this.replace(file, contents);
  }

  async createFrom(
    file: string,
    pieces: AsyncIterable<Uint8Array>,
    check?: (written: string) => Promise<unknown>,
  ): Promise<void> {
    const all: Uint8Array<ArrayBuffer>[] = [];
    for await (const piece of pieces) all.push(new Uint8Array(piece));
    const bytes = new Uint8Array(await new Blob(all).arrayBuffer());
    const temporary = join(dirname(file), `.${++this.#writes}.tmp`);
    try {
      this.create(temporary, bytes);
      await check?.(temporary);
      this.create(file, bytes);
    } finally {
      this.remove(temporary);
    }
  }

  replace(file: string, contents: Contents): void {
    const isText = typeof contents === 'string';
    this.hold(file, isText ? new TextEncoder().encode(contents) : new Uint8Array(contents));
  }

  /** As `replace`, but it keeps these very bytes and makes no copy. */
  hold(file: string, bytes: Bytes): void {
    if (this.#folders.has(keyOf(file))) throw failure('EISDIR', file);
    this.#addToFolder(file);
    this.#files.set(keyOf(file), { bytes, stamp: `${++this.#writes}` });
  }

  replaceUnchanged(file: string, old: Uint8Array, contents: Uint8Array): void {
    if (!sameBytes(this.read(file), old)) throw failure('ESTALE', file);
    this.replace(file, contents);
  }

  move(from: string, to: string): void {
    if (this.realPath(from) === keyOf(to)) return;
    if (this.#files.has(keyOf(from))) this.replace(to, this.read(from));
    else {
      if (this.#folders.get(keyOf(to))?.size) throw failure('ENOTEMPTY', to);
      this.makeFolder(to);
      for (const { name } of this.list(from)) this.move(join(from, name), join(to, name));
    }
    this.remove(from);
  }

  remove(path: string): void {
    const key = keyOf(path);
    for (const name of this.#folders.get(key) ?? []) this.remove(join(key, name));
    this.#files.delete(key);
    this.#folders.delete(key);
    this.#folders.get(dirname(key))?.delete(basename(key));
  }

  makeFolder(dir: string): void {
    if (this.#folders.has(keyOf(dir))) return;
    if (this.#files.has(keyOf(dir))) throw failure('EEXIST', dir);
    this.#addToFolder(dir);
    this.#folders.set(keyOf(dir), new Set());
  }

  #addToFolder(path: string): void {
    const dir = dirname(keyOf(path));
    this.makeFolder(dir);
    this.#folders.get(dir)?.add(basename(keyOf(path)));
  }
}
