// WebM and Matroska: each private element becomes a void of the same size.

const [TRACK, TRACK_NUMBER, TRACK_TYPE] = [0xae, 0xd7, 0x83];
const [CLUSTER, SIMPLE_BLOCK, BLOCK_GROUP, BLOCK] = [0x1f43b675, 0xa3, 0xa0, 0xa1];
const SOUND_OR_PICTURE = [1, 2];

const PARENTS = new Set([
  0x18538067, // Segment
  0x1549a966, // Info
  0x1654ae6b, // Tracks
  TRACK,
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
function digitsAt(bytes: Buffer, at: number): number[] {
  const width = widthAt(bytes, at);
  const digits = [...bytes.subarray(at, at + width)];
  return digits.map((byte, place) => (place ? byte : byte & (0xff >> width)));
}

const numberOf = (digits: Iterable<number>): number =>
  [...digits].reduce((sum, byte) => sum * 256 + byte, 0);

interface Element {
  id: number;
  start: number;
  body: number;
  /** A live recording gives no sizes. Such an element ends at its body, and so is read through. */
  end: number;
}

function elementAt(bytes: Buffer, start: number, limit = bytes.length): Element | undefined {
  const idWidth = widthAt(bytes, start);
  const sizeWidth = widthAt(bytes, start + idWidth);
  const body = start + idWidth + sizeWidth;
  if (idWidth > 4 || sizeWidth > 8 || body > limit) return undefined;
  const size = digitsAt(bytes, start + idWidth);
  const unsized = size.every((byte, place) => byte === 0xff >> (place ? 0 : sizeWidth));
  const end = unsized ? body : Math.min(limit, body + numberOf(size));
  return { id: bytes.readUIntBE(start, idWidth), start, body, end };
}

/** Damage ends the list, and reaches no further than the parent. */
function childrenOf(bytes: Buffer, { body, end }: Element): Element[] {
  const children: Element[] = [];
  for (let child = elementAt(bytes, body, end); child; child = elementAt(bytes, child.end, end))
    children.push(child);
  return children;
}

const childOf = (bytes: Buffer, parent: Element, id: number): Element | undefined =>
  childrenOf(bytes, parent).find((child) => child.id === id);

function numberIn(bytes: Buffer, parent: Element, id: number): number {
  const { body = 0, end = 0 } = childOf(bytes, parent, id) ?? {};
  return numberOf(bytes.subarray(body, end));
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
    return block !== undefined && unwanted.has(numberOf(digitsAt(bytes, block.body)));
  }

  for (let element = elementAt(bytes, 0); element; ) {
    const goes = isPrivate(element);
    if (goes) makeVoid(bytes, element.start, element.end);
    if (element.id === CLUSTER)
      for (const { start, end } of childrenOf(bytes, element).filter(isPrivate))
        makeVoid(bytes, start, end);
    element = elementAt(bytes, !goes && PARENTS.has(element.id) ? element.body : element.end);
  }
  return bytes;
}
