// WebM and Matroska: each private element becomes a void of the same size.
import { viewOf } from '../../common/bytes.ts';
import type { RecordingFile } from './recording-file.ts';

const [TRACK, TRACK_NUMBER, TRACK_TYPE] = [0xae, 0xd7, 0x83];
const [CLUSTER, SIMPLE_BLOCK, BLOCK_GROUP, BLOCK] = [0x1f43b675, 0xa3, 0xa0, 0xa1];
const [TICK, DURATION, CLUSTER_TIME] = [0x2ad7b1, 0x4489, 0xe7];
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
const widthAt = (file: RecordingFile, at: number): number => Math.clz32(file.byte(at) ?? 0) - 23;

function makeVoid(file: RecordingFile, start: number, end: number): void {
  const length = end - start;
  const head = new Uint8Array(length < 9 ? 2 : 9).fill(0xec);
  if (length < 9) head[1] = 0x80 + length - 2;
  else viewOf(head).setBigUint64(1, (1n << 56n) + BigInt(length - 9));
  file.write(start, head);
  file.blank(start + head.length, end);
}

/** A size or a track's number, without the bit that marks its length. */
function digitsAt(file: RecordingFile, at: number): number[] {
  const width = widthAt(file, at);
  const digits = [...file.bytes(at, at + width)];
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

function elementAt(file: RecordingFile, start: number, limit = file.length): Element | undefined {
  const idWidth = widthAt(file, start);
  const sizeWidth = widthAt(file, start + idWidth);
  const body = start + idWidth + sizeWidth;
  if (idWidth > 4 || sizeWidth > 8 || body > limit) return undefined;
  const size = digitsAt(file, start + idWidth);
  const unsized = size.every((byte, place) => byte === 0xff >> (place ? 0 : sizeWidth));
  const end = unsized ? body : Math.min(limit, body + numberOf(size));
  return { id: file.number(start, idWidth), start, body, end };
}

/** Damage ends the list, and reaches no further than the parent. */
function childrenOf(file: RecordingFile, { body, end }: Element): Element[] {
  const children: Element[] = [];
  for (let child = elementAt(file, body, end); child; child = elementAt(file, child.end, end))
    children.push(child);
  return children;
}

const childOf = (file: RecordingFile, parent: Element, id: number): Element | undefined =>
  childrenOf(file, parent).find((child) => child.id === id);

function numberIn(file: RecordingFile, parent: Element, id: number): number {
  const { body = 0, end = 0 } = childOf(file, parent, id) ?? {};
  return numberOf(file.bytes(body, Math.min(end, body + 8)));
}

/** A live recording states no duration, so the time of its last block stands for one. */
class Clock {
  #nanosecondsATick = 1e6;
  #stated?: number;
  #cluster = 0;
  #latest = 0;

  read(file: RecordingFile, { id, body, end }: Element): void {
    const value = () => file.bytes(body, Math.min(end, body + 8));
    if (id === TICK) this.#nanosecondsATick = numberOf(value());
    if (id === CLUSTER_TIME) this.#cluster = numberOf(value());
    if (id === DURATION && end - body === 4) this.#stated = viewOf(value()).getFloat32(0);
    if (id === DURATION && end - body === 8) this.#stated = viewOf(value()).getFloat64(0);
    if (id !== SIMPLE_BLOCK) return;
    const time = body + widthAt(file, body);
    if (time + 2 <= end)
      this.#latest = this.#cluster + viewOf(file.bytes(time, time + 2)).getInt16(0);
  }

  get seconds(): number {
    return ((this.#stated || this.#latest) * this.#nanosecondsATick) / 1e9;
  }
}

export function stripMatroska(file: RecordingFile): number {
  const clock = new Clock();
  /** Tracks of data or subtitles, in which a camera may have recorded where it was. */
  const unwanted = new Set<number>();
  function isPrivate(element: Element): boolean {
    const { id } = element;
    if (id === TRACK && !SOUND_OR_PICTURE.includes(numberIn(file, element, TRACK_TYPE))) {
      unwanted.add(numberIn(file, element, TRACK_NUMBER));
      return true;
    }
    if (id !== SIMPLE_BLOCK && id !== BLOCK_GROUP) return PRIVATE.has(id);
    const block = id === BLOCK_GROUP ? childOf(file, element, BLOCK) : element;
    return block !== undefined && unwanted.has(numberOf(digitsAt(file, block.body)));
  }
  function strip(element: Element): boolean {
    const goes = isPrivate(element);
    if (goes) makeVoid(file, element.start, element.end);
    else clock.read(file, element);
    return goes;
  }

  for (let element = elementAt(file, 0); element; ) {
    const goes = strip(element);
    if (element.id === CLUSTER) for (const child of childrenOf(file, element)) strip(child);
    element = elementAt(file, !goes && PARENTS.has(element.id) ? element.body : element.end);
  }
  return clock.seconds;
}
