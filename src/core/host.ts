// All that the core asks of the world, as Typst's compiler asks it of a `World`. The core imports
// nothing from Node or a browser. `hosts/` has one for each, and `tests/hosts` holds them to this page.
import type { Endpoint } from 'comlink';

export interface Host {
  files: Files;
  /**
   * Runs `work` while nothing else in Casefile may change the folder, and settles once what it wrote
   * is safely stored. It is not re-entrant, and `work` must not block for seconds. Throws a
   * `FaultError` if the folder stays locked.
   */
  lock<Result>(dir: string, work: () => Result | Promise<Result>): Promise<Result>;
  /**
   * A file that comes with Casefile, named as an import names it: `casefile/src/core/games/…` for
   * our own data, or `PACKAGE/PATH` for a font. Nothing, if there is no such file.
   */
  bundled(name: string): Uint8Array | undefined;
  pictures: Pictures;
  /** SHA-256, for pictures and recordings. A host's own is several times faster than a library's. */
  sha256(): Hash;
  /** In zlib's format, and on another thread if it can, so that a PDF's next page need not wait. */
  deflate(bytes: Uint8Array): Promise<Uint8Array>;
  /**
   * Starts a thread that has the same files, and serves `book/second-thread.ts` for a copy of `book`.
   * Nothing, if there is no core for it.
   */
  startThread?(book: unknown): Thread | undefined;
}

export interface Thread {
  port: Endpoint;
  /** Rejects if the thread dies. */
  failed: Promise<never>;
  stop(): void;
}

export type Contents = string | Uint8Array;

export interface FileInfo {
  kind: 'file' | 'folder' | 'other';
  size: number;
  /** Differs once the file has been written or replaced, even with its old bytes and date. */
  stamp: string;
}

export interface FolderItem {
  name: string;
  /** A `link` is not followed. */
  kind: 'file' | 'folder' | 'link' | 'other';
}

/**
 * Paths are absolute, with forward slashes. A failure is an `Error` with a POSIX `code`, such as
 * `ENOENT`, and the `path`. A write is whole or absent, even after a kill or on a full disk, and
 * makes any folders that it needs.
 */
export interface Files {
  /** Follows links. Nothing, if nothing is there. */
  info(path: string): FileInfo | undefined;
  /** Whether the path is itself a link, even one that leads nowhere. */
  isLink(path: string): boolean;
  /** In no set order. */
  list(dir: string): FolderItem[];
  /** Where a path leads once its links are followed. Throws if it leads nowhere. */
  realPath(path: string): string;
  /** A copy of the whole file, or of as much of a range as the file has. */
  read(file: string, start?: number, end?: number): Uint8Array;

  /** Writes a new file. Throws `EEXIST` rather than touch one that is there. */
  create(file: string, contents: Contents): void;
  /** The same, for contents too large to hold. `check` may refuse the whole file by throwing. */
  createFrom(
    file: string,
    pieces: AsyncIterable<Uint8Array>,
    check?: (written: string) => Promise<unknown>,
  ): Promise<void>;
  /** Writes a file, over any that is there. That keeps its mode and owner, and a symbolic link stays. */
  replace(file: string, contents: Contents): void;
  /**
   * The same, if the file still holds `old`. Otherwise it throws `ESTALE`, and the other program's
   * text stays. A file with hard links is written in place, and so may be cut short by a kill.
   */
  replaceUnchanged(file: string, old: Uint8Array, contents: Uint8Array): void;
  /** Moves a file or a folder. A file at `to` is replaced. */
  move(from: string, to: string): void;
  /** Removes a file, or a folder with all that is in it, if it is there. */
  remove(path: string): void;
  makeFolder(dir: string): void;
}

export interface FileError extends Error {
  code?: string;
  path?: string;
}

export interface Hash {
  update(bytes: Uint8Array): unknown;
  digest(): Uint8Array;
}

/** Each takes a picture's bytes, an SVG's included, and rejects those that it cannot read. */
export interface Pictures {
  /** How many may be worked on at a time. */
  atOnce: number;
  /** Need read no more than the header. */
  inspect(bytes: Uint8Array): Promise<PictureInfo>;
  /** Decodes all of it, since a file that is cut short has a good header. */
  verify(bytes: Uint8Array): Promise<void>;
  /**
   * Draws it to pixels and encodes those: upright, in sRGB, and with no metadata. An SVG may run no
   * script and read no other file. The same input gives the same bytes.
   */
  convert(bytes: Uint8Array, to: Conversion): Promise<Picture>;
}

export interface PictureInfo {
  /** Such as `jpeg`, `png`, `gif`, `webp` or `svg`. */
  format: string;
  /** In pixels, once it is upright. */
  width: number;
  height: number;
  frames: number;
  hasAlpha: boolean;
  /** EXIF, XMP, IPTC or comments. */
  hasMetadata: boolean;
}

export interface Conversion {
  format: 'jpeg' | 'png' | 'webp';
  /** From 1 to 100, for JPEG and WebP. */
  quality?: number;
  /** Shrinks it to fit, in proportion. A smaller picture grows only with `enlarge`. */
  within?: { width: number; height: number; enlarge?: boolean };
  /** Keeps every frame of a WebP, if the host can. */
  animated?: boolean;
  /** Makes white what is transparent. */
  onWhite?: boolean;
}

export interface Picture {
  bytes: Uint8Array;
  width: number;
  height: number;
}
