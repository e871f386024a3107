import { isUtf8 } from 'node:buffer';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

// Streaming avoids a shortcut in some versions of Node that reads Windows-1252 as Latin-1.
const fromWindows = (bytes: Uint8Array): string =>
  new TextDecoder('windows-1252').decode(bytes, { stream: true });

/** UTF-16 with no mark shows in the zero half of its spaces, line ends and Latin letters. */
export function encodingOf(bytes: Uint8Array): Encoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 2000);
  const zeros = (side: number) => start.filter((byte, at) => byte === 0 && at % 2 === side).length;
  if (start.includes(0)) {
    const [even, odd] = [zeros(0), zeros(1)];
    if (odd > start.length / 40 && odd > even * 4) return 'utf-16le';
    if (even > start.length / 40 && even > odd * 4) return 'utf-16be';
  }
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** Runs of well-formed UTF-8, in bytes read as Latin-1. */
const UTF8_RUN =
  /(?:[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})+|[\x80-\xff]/g;

/** The text as saved, but for its byte-order mark. */
export function decodeExactly(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  if (encoding !== 'windows-1252') return new TextDecoder(encoding).decode(bytes);
  // An old editor may have added its own bytes to a file that we wrote as UTF-8.
  const latin = Buffer.from(bytes).toString('latin1');
  const table = fromWindows(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return latin
    .replace(UTF8_RUN, (run) => {
      if (run.length === 1) return table.charAt(run.charCodeAt(0));
      const piece = Buffer.from(run, 'latin1');
      return isUtf8(piece) ? piece.toString('utf8') : fromWindows(piece);
    })
    .replace(/^\uFEFF/, '');
}

/** The text as if cleanly saved: no byte-order mark, `\n` for line ends, accents composed. */
export const decode = (bytes: Uint8Array): string =>
  decodeExactly(bytes)
    .replace(/\r{1,2}\n|\r/g, '\n')
    .replaceAll('\uFEFF', '')
    .normalize('NFC');
