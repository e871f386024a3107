// WebM and Matroska: each private element becomes a void of the same size.

const [TRACK, TRACK_NUMBER, TRACK_TYPE] = [0xae, 0xd7, 0x83];
const [SIMPLE_BLOCK, BLOCK_GROUP, BLOCK] = [0xa3, 0xa0, 0xa1];
const SOUND_OR_PICTURE = [1, 2];

const PARENTS = new Set([
  0x18538067, // Segment
  0x1549a966, // Info
  0x1654ae6b, // Tracks
  TRACK,
  0x1f43b675, // Cluster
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

/** A size or a track's number, without the bit that marks its length. */
const valueAt = (bytes: Buffer, at: number, width = widthAt(bytes, at)): number =>
  bytes
    .subarray(at, at + width)
    .reduce((sum, byte, place) => sum * 256 + (place ? byte : byte & (0xff >> width)), 0);

interface Element {
  id: number;
  start: number;
  body: number;
  end: number;
}

function elementAt(bytes: Buffer, start: number): Element | undefined {
  const idWidth = widthAt(bytes, start);
  const sizeWidth = widthAt(bytes, start + idWidth);
  const body = start + idWidth + sizeWidth;
  if (idWidth > 4 || sizeWidth > 8 || body > bytes.length) return undefined;
  const end = Math.min(bytes.length, body + valueAt(bytes, start + idWidth));
  return { id: bytes.readUIntBE(start, idWidth), start, body, end };
}

function childOf(bytes: Buffer, parent: Element, id: number): Element | undefined {
  let child = elementAt(bytes, parent.body);
  while (child && child.end < parent.end && child.id !== id) child = elementAt(bytes, child.end);
  return child?.id === id ? child : undefined;
}

function numberIn(bytes: Buffer, parent: Element, id: number): number {
  const { body = 0, end = 0 } = childOf(bytes, parent, id) ?? {};
  return bytes.subarray(body, end).reduce((sum, byte) => sum * 256 + byte, 0);
}

export function stripMatroska(bytes: Buffer): Buffer {
  /** Tracks of data or subtitles, in which a camera may have recorded where it was. */
  const unwanted = new Set<number>();
  function isPrivate(element: Element): boolean {
    const { id } = element;
    if (id === TRACK && !SOUND_OR_PICTURE.includes(numberIn(bytes, element, TRACK_TYPE))) {
      unwanted.add(numberIn(bytes, element, TRACK_NUMBER));
      return true;
    }
    if (id !== SIMPLE_BLOCK && id !== BLOCK_GROUP) return PRIVATE.has(id);
    const block = id === BLOCK_GROUP ? childOf(bytes, element, BLOCK) : element;
    return block !== undefined && unwanted.has(valueAt(bytes, block.body));
  }

  for (let element = elementAt(bytes, 0); element; ) {
    const goes = isPrivate(element);
    if (goes) makeVoid(bytes, element.start, element.end);
    // Parents are read through, since a live recording gives no size for them.
    element = elementAt(bytes, !goes && PARENTS.has(element.id) ? element.body : element.end);
  }
  return bytes;
}
