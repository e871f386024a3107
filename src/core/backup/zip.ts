// Zip files, written so that any unzip reads them, and read so that none can do harm.

import CRC32 from 'crc-32';
import { type UnzipFileInfo, unzipSync, type ZipOptions, type Zippable, zipSync } from 'fflate';
import { viewOf } from '../common/bytes.ts';
import { FaultError, stopAt } from '../journal/fault.ts';
import { LIMITS } from '../journal/limits.ts';

/** Files by their paths, with forward slashes. */
export type Packed = Map<string, Uint8Array>;

/** Debian's unzip reads names as UTF-8 only if the zip says that it was made on Unix. */
export const AS_ON_UNIX: ZipOptions = { os: 3, attrs: 0o100644 * 2 ** 16 };

const COPY_AGAIN = 'Nothing was imported. Copy or download it again.';

const ALREADY_PACKED = /\.(jpe?g|png|webp|gif|heic|mp[34]|m4a|og[ga]|opus|webm|mov|zip|gz|epub)$/i;

export function zipped(files: Packed): Uint8Array {
  const entries: Zippable = {};
  for (const [path, bytes] of files)
    entries[path] = [bytes, { level: ALREADY_PACKED.test(path) ? 0 : 6 }];
  return zipSync(entries, AS_ON_UNIX);
}

export const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;

export const isOverZipLimit = (files: number, bytes: number): boolean =>
  files > LIMITS.zipFiles || bytes > LIMITS.zipBytes;

export const ZIP_LIMIT = `${LIMITS.zipBytes / 1e9} GB or ${LIMITS.zipFiles} files`;

/** Zips from macOS and Linux hold UTF-8 names without saying so, and fflate then gives their bytes. */
function pathOf(name: string): string {
  const isBytes = /^[ -\xff]*$/.test(name);
  const read = new TextDecoder().decode(Uint8Array.from(name, (byte) => byte.charCodeAt(0)));
  return (isBytes && !read.includes('\uFFFD') ? read : name).replaceAll('\\', '/');
}

const leavesItsFolder = (path: string): boolean =>
  /^(\/|[a-z]:\/)|\0/i.test(path) || path.split('/').some((step) => /^\.\.[. ]*$/.test(step));

/** Reads only the zip's list, so a refusal is quick. */
function refuseHarmful(bytes: Uint8Array, file: string): void {
  let [count, total] = [0, 0];
  const filter = ({ name, size, originalSize }: UnzipFileInfo): boolean => {
    if (leavesItsFolder(pathOf(name))) {
      const cause = `This zip holds "${name}", which would land outside the journal.`;
      throw stopAt({ file }, cause, 'Nothing was imported. Ask for a new copy of the zip.');
    }
    total += Math.max(size, originalSize);
    if (isOverZipLimit(++count, total)) {
      const cause = `This zip unpacks to more than the limit of ${ZIP_LIMIT}.`;
      throw stopAt({ file }, cause, 'Nothing was imported. If you trust it, unzip it yourself.');
    }
    return false;
  };
  unzipSync(bytes, { filter });
}

/** What the files with such names would unpack to, by the zip's list alone. Throws if it has none. */
export function unzippedSize(bytes: Uint8Array, names: RegExp): number {
  let total = 0;
  const filter = ({ name, originalSize }: UnzipFileInfo): boolean => {
    if (names.test(name)) total += originalSize;
    return false;
  };
  unzipSync(bytes, { filter });
  return total;
}

/** The checksum that the zip's list gives for each entry, in order. fflate neither checks nor shows them. */
function checksumsIn(bytes: Uint8Array, count: number): number[] {
  const view = viewOf(bytes);
  const [short, long] = [
    (at: number) => view.getUint16(at, true),
    (at: number) => view.getUint32(at, true),
  ];
  // Signatures and offsets are from https://pkware.cachefly.net/webdocs/casestudies/APPNOTE.TXT, 4.3.12–16.
  let end = bytes.length - 22;
  while (long(end) !== 0x06054b50) end--;
  const isZip64 = end >= 20 && long(end - 20) === 0x07064b50;
  let next = isZip64 ? long(long(end - 12) + 48) : long(end + 16);
  return Array.from({ length: count }, () => {
    const at = next;
    next += 46 + short(at + 28) + short(at + 30) + short(at + 32);
    return long(at + 16);
  });
}

function checkedEntries(bytes: Uint8Array, file: string): [string, Uint8Array][] {
  const names: string[] = [];
  const entries = Object.entries(unzipSync(bytes, { filter: ({ name }) => names.push(name) > 0 }));
  const checksums = new Map(checksumsIn(bytes, names.length).map((sum, at) => [names[at], sum]));
  const [broken] =
    entries.find(([name, data]) => CRC32.buf(data) >>> 0 !== checksums.get(name)) ?? [];
  if (broken === undefined) return entries;
  throw stopAt({ file }, `"${pathOf(broken)}" is damaged in this zip.`, COPY_AGAIN);
}

/** `file` names the zip in a fault. */
export function unzipped(bytes: Uint8Array, file: string): Packed {
  try {
    refuseHarmful(bytes, file);
    const files = checkedEntries(bytes, file).map(
      ([name, data]) => [pathOf(name).replace(/^(\.\/)+/, ''), data] as const,
    );
    return new Map(files.filter(([path]) => path && !path.endsWith('/')));
  } catch (error) {
    if (error instanceof FaultError) throw error;
    const cause = 'This zip is damaged, cut short or locked with a password.';
    throw stopAt({ file }, cause, COPY_AGAIN);
  }
}
