// WebM and Matroska: each private element becomes a void of the same size.

const PARENTS = new Set([
  0x18538067 /* Segment */, 0x1549a966 /* Info */, 0x1654ae6b /* Tracks */, 0xae /* a track */,
]);
const PRIVATE = new Set([
  0x1254c367, // Tags
  0x1941a469, // Attachments
  0x1043a770, // Chapters
  0x7ba9, // Title
  0x4461, // Date
  0x536e, // a track's name
  0xbf, // a checksum, which would no longer hold
  0xec, // a void, which may hold what an editor removed
]);

/** A number's first byte tells its length by its leading zeros. */
const widthAt = (bytes: Buffer, at: number): number => Math.clz32(bytes[at] ?? 0) - 23;

function makeVoid(bytes: Buffer, start: number, end: number): void {
  bytes.fill(0, start, end);
  bytes[start] = 0xec;
  const length = end - start;
  if (length < 9) bytes[start + 1] = 0x80 + length - 2;
  else bytes.writeBigUInt64BE((1n << 56n) + BigInt(length - 9), start + 1);
}

export function stripMatroska(bytes: Buffer): Buffer {
  for (let at = 0; at < bytes.length; ) {
    const idWidth = widthAt(bytes, at);
    const sizeWidth = widthAt(bytes, at + idWidth);
    const body = at + idWidth + sizeWidth;
    if (idWidth > 4 || sizeWidth > 8 || body > bytes.length) break;
    const id = bytes.readUIntBE(at, idWidth);
    const digits = [...bytes.subarray(at + idWidth, body)];
    const mask = 0xff >> sizeWidth;
    // A live recording gives no sizes, so its clusters are read through.
    const unsized = digits.every((byte, place) => (place ? byte === 0xff : (byte & mask) === mask));
    const size = digits.reduce((sum, byte, place) => sum * 256 + (place ? byte : byte & mask), 0);
    const end = PARENTS.has(id) || unsized ? body : Math.min(bytes.length, body + size);
    if (PRIVATE.has(id)) makeVoid(bytes, at, end);
    at = end;
  }
  return bytes;
}
