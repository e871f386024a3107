// The second packet of each Ogg stream holds its comments. It is emptied, and keeps its length.
import { latin1Of, viewOf } from '../../common/bytes.ts';
import type { RecordingFile } from './recording-file.ts';
import { cutOuterTags } from './sound.ts';

const CRC = Uint32Array.from({ length: 256 }, (_, byte) => {
  let sum = byte << 24;
  for (let bit = 0; bit < 8; bit++) sum = sum < 0 ? (sum << 1) ^ 0x04c11db7 : sum << 1;
  return sum;
});

function reseal(page: Uint8Array): void {
  viewOf(page).setUint32(22, 0);
  const sum = page.reduce((crc, byte) => (crc << 8) ^ (CRC[(crc >>> 24) ^ byte] ?? 0), 0);
  viewOf(page).setUint32(22, sum, true);
}

/** Zeros say that there is no vendor and no comment. */
function empty(piece: Uint8Array, first: boolean): void {
  const codec = first
    ? /^(OpusTags|.vorbis|.theora|.{4})/s.exec(latin1Of(piece.subarray(0, 8)))?.[0]
    : '';
  piece.fill(0, codec?.length ?? 0);
  // Vorbis wants a closing bit.
  if (codec?.endsWith('vorbis')) piece[15] = 1;
}

/** Samples a second, from a stream's first packet. It is 0 for a stream that is not sound. */
function rateOf(packet: Uint8Array): number {
  const codec = packet.length < 16 ? '' : latin1Of(packet.subarray(0, 8));
  if (codec === 'OpusHead') return 48_000;
  return codec.startsWith('vorbis', 1) ? viewOf(packet).getUint32(12, true) : 0;
}

interface Stream {
  packet: number;
  begun: boolean;
  rate: number;
  samples: number;
}

export function stripOgg(file: RecordingFile): number {
  const [start, stop] = cutOuterTags(file);
  /** Files that were joined may use one serial number twice. The latest stream has it. */
  const bySerial = new Map<number, Stream>();
  const streams: Stream[] = [];
  for (let at = start; at + 27 <= stop && file.text(at, at + 4) === 'OggS'; ) {
    const lengths = file.bytes(at + 27, at + 27 + file.number(at + 26, 1));
    let end = 27 + lengths.length;
    const size = lengths.reduce((sum, length) => sum + length, end);
    const serial = file.littleEndian(at + 14);
    const opens = file.number(at + 5, 1) & 2;
    let stream = opens ? undefined : bySerial.get(serial);
    if (!stream) {
      stream = {
        packet: 0,
        begun: false,
        rate: rateOf(file.bytes(at + end, at + size)),
        samples: 0,
      };
      bySerial.set(serial, stream);
      streams.push(stream);
    }
    // A page on which no packet ends has -1 here.
    stream.samples = Math.max(
      stream.samples,
      Number(viewOf(file.bytes(at + 6, at + 14)).getBigInt64(0, true)),
    );
    if (stream.packet <= 1) {
      const page = file.bytes(at, at + size);
      for (const length of lengths) {
        if (stream.packet === 1) empty(page.subarray(end, end + length), !stream.begun);
        stream.begun = length === 255;
        if (!stream.begun) stream.packet++;
        end += length;
      }
      reseal(page);
      file.write(at, page);
    }
    at += size;
  }
  return streams.reduce((sum, { rate, samples }) => sum + (rate && samples / rate), 0);
}
