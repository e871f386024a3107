export interface Span {
  body: number;
  end: number;
}

export interface Box extends Span {
  type: string;
  start: number;
}

export function* boxesIn(bytes: Buffer, { body, end }: Span): Generator<Box> {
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

/** The boxes that a path such as `moov/trak` leads to. */
export const boxesAt = (bytes: Buffer, parent: Span, path: string): Box[] =>
  path
    .split('/')
    .reduce<Span[]>(
      (parents, type) =>
        parents.flatMap((each) => [...boxesIn(bytes, each)].filter((box) => box.type === type)),
      [parent],
    ) as Box[];

/** Where the two dates that open a movie's, a track's or a medium's header end. */
export const afterDates = (bytes: Buffer, { body }: Box): number =>
  body + (bytes[body] === 1 ? 20 : 12);

/** Samples are found by offset, so a box keeps its place and size, and becomes empty padding. */
export function blankBox(bytes: Buffer, box: Box): void {
  bytes.write('free', box.start + 4, 'latin1');
  bytes.fill(0, box.body, box.end);
}
