// The second packet of each Ogg stream holds its comments. It is emptied, and keeps its length.

const CRC = Uint32Array.from({ length: 256 }, (_, byte) => {
  let sum = byte << 24;
  for (let bit = 0; bit < 8; bit++) sum = sum < 0 ? (sum << 1) ^ 0x04c11db7 : sum << 1;
  return sum;
});

function reseal(page: Buffer): void {
  page.writeUInt32LE(0, 22);
  const sum = page.reduce((crc, byte) => (crc << 8) ^ (CRC[(crc >>> 24) ^ byte] ?? 0), 0);
  page.writeUInt32LE(sum >>> 0, 22);
}

/** Zeros say that there is no vendor and no comment. */
function empty(piece: Buffer, first: boolean): void {
  const codec = first
    ? /^(OpusTags|.vorbis|.theora|.{4})/s.exec(piece.toString('latin1', 0, 8))?.[0]
    : '';
  piece.fill(0, codec?.length ?? 0);
  // Vorbis wants a closing bit.
  if (codec?.endsWith('vorbis')) piece[15] = 1;
}

export function stripOgg(bytes: Buffer): Buffer {
  const streams = new Map<number, { packet: number; begun: boolean }>();
  for (let at = 0; at + 27 <= bytes.length && bytes.toString('latin1', at, at + 4) === 'OggS'; ) {
    const serial = bytes.readUInt32LE(at + 14);
    const opens = bytes.readUInt8(at + 5) & 2;
    const stream = (!opens && streams.get(serial)) || { packet: 0, begun: false };
    streams.set(serial, stream);
    const lengths = bytes.subarray(at + 27, at + 27 + bytes.readUInt8(at + 26));
    let end = at + 27 + lengths.length;
    const early = stream.packet <= 1;
    for (const length of lengths) {
      if (stream.packet === 1) empty(bytes.subarray(end, end + length), !stream.begun);
      stream.begun = length === 255;
      if (!stream.begun) stream.packet++;
      end += length;
    }
    if (early) reseal(bytes.subarray(at, end));
    at = end;
  }
  return bytes;
}
