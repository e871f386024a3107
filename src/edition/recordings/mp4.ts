// MP4 and QuickTime find their samples by offset, so tags are blanked where they lie.

interface Box {
  type: string;
  start: number;
  body: number;
  end: number;
}

function* boxesIn(bytes: Buffer, { body, end }: Pick<Box, 'body' | 'end'>): Generator<Box> {
  for (let start = body; start + 8 <= end; ) {
    const short = bytes.readUInt32BE(start);
    const head = short === 1 ? 16 : 8;
    if (start + head > end) return;
    const size = short === 1 ? Number(bytes.readBigUInt64BE(start + 8)) : short || end - start;
    if (size < head) return;
    const type = bytes.toString('latin1', start + 4, start + 8);
    yield { type, start, body: start + head, end: Math.min(end, start + size) };
    start += size;
  }
}

const TAGS = /udta|meta|uuid|XMP_|free|skip|sefd/;
const DATED = /mvhd|tkhd|mdhd/;
const PARENTS = /moov|trak|mdia|moof|traf/;

function blank(bytes: Buffer, parent: Pick<Box, 'body' | 'end'>, depth: number): void {
  for (const box of boxesIn(bytes, parent)) {
    if (TAGS.test(box.type)) {
      bytes.write('free', box.start + 4, 'latin1');
      bytes.fill(0, box.body, box.end);
    } else if (DATED.test(box.type) && box.body + 20 <= box.end) {
      bytes.fill(0, box.body + 4, box.body + (bytes[box.body] === 1 ? 20 : 12));
    } else if (PARENTS.test(box.type) && depth < 4) {
      blank(bytes, box, depth + 1);
    }
  }
}

export function stripMp4(bytes: Buffer): Buffer {
  blank(bytes, { body: 0, end: bytes.length }, 0);
  return bytes;
}
