import { bytesToHex } from '@noble/hashes/utils.js';
import { viewOf } from '../common/bytes.ts';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

export function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** A character for each code unit, so that any bytes can be edited as text and then put back. */
export function toCodeUnits(bytes: Uint8Array, encoding: Encoding): string {
  const view = viewOf(bytes);
  const units = encoding.startsWith('utf-16')
    ? Array.from({ length: bytes.length >> 1 }, (_, at) =>
        view.getUint16(2 * at, encoding === 'utf-16le'),
      )
    : [...bytes];
  return units.map((unit) => String.fromCharCode(unit)).join('');
}

export function fromCodeUnits(units: string, encoding: Encoding): Uint8Array {
  const codes = units.split('').map((unit) => unit.charCodeAt(0));
  if (!encoding.startsWith('utf-16')) return Uint8Array.from(codes);
  const view = new DataView(new ArrayBuffer(2 * codes.length));
  for (const [at, code] of codes.entries()) view.setUint16(2 * at, code, encoding === 'utf-16le');
  return new Uint8Array(view.buffer);
}

/** What the byte-order mark says; else UTF-8, if the bytes are that; else Windows-1252. */
export function encodingOf(bytes: Uint8Array): Encoding {
  const start = bytesToHex(bytes.subarray(0, 3));
  if (start.startsWith('fffe')) return 'utf-16le';
  if (start.startsWith('feff')) return 'utf-16be';
  return start === 'efbbbf' || isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** The text as saved, without its byte-order mark. */
export function decodeExactly(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  // Streaming avoids a shortcut in some versions of Node that reads Windows-1252 as Latin-1.
  return new TextDecoder(encoding).decode(bytes, { stream: encoding !== 'utf-8' });
}

/** The text as if cleanly saved: no byte-order mark, `\n` for line ends, accents composed. */
export const decode = (bytes: Uint8Array): string =>
  decodeExactly(bytes)
    .replace(/\r{1,2}\n|\r/g, '\n')
    .replaceAll('\uFEFF', '')
    .normalize('NFC');

/** A game may come from a stranger, and control characters in its text could command a terminal. */
export const withoutControls = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, '');
