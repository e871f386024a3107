// Phones, drones and action cameras record where they are as a track of data or of subtitles.
import { afterDates, type Box, blankBox, boxesAt, type Span } from './mp4-boxes.ts';

/** A run of one track's samples. It lasts until the next run, or to the end of the media data. */
interface Run {
  start: number;
  track: number;
}

function trackNumber(bytes: Buffer, track: Box): number {
  const [header] = boxesAt(bytes, track, 'tkhd');
  return header ? bytes.readUInt32BE(afterDates(bytes, header)) : 0;
}

const isSoundOrPicture = (bytes: Buffer, track: Box): boolean =>
  boxesAt(bytes, track, 'mdia/hdlr').some(({ body }) =>
    /soun|vide/.test(bytes.toString('latin1', body + 8, body + 12)),
  );

function runsOfTrack(bytes: Buffer, box: Box): Run[] {
  const track = trackNumber(bytes, box);
  const listed = (type: string, width: number): Run[] =>
    boxesAt(bytes, box, `mdia/minf/stbl/${type}`).flatMap(({ body, end }) => {
      const length = Math.min(bytes.readUInt32BE(body + 4), (end - body - 8) / width);
      return Array.from({ length }, (_, index) => {
        const at = body + 8 + index * width;
        const start = width === 4 ? bytes.readUInt32BE(at) : Number(bytes.readBigUInt64BE(at));
        return { start, track };
      });
    });
  return [...listed('stco', 4), ...listed('co64', 8)];
}

const HAS_OFFSET = 1;
const FROM_ITS_FRAGMENT = 0x20000;

/** A file that was written as it was recorded lists its runs a fragment at a time. */
function partsOfFragment(bytes: Buffer, fragment: Box): { box: Box; track: number; runs: Run[] }[] {
  return boxesAt(bytes, fragment, 'traf').map((box, place) => {
    const [header] = boxesAt(bytes, box, 'tfhd');
    const flags = header ? bytes.readUInt32BE(header.body) : 0;
    if (!header || (place > 0 && !(flags & (HAS_OFFSET | FROM_ITS_FRAGMENT))))
      throw new Error('The samples of its tracks cannot be told apart.');
    const track = bytes.readUInt32BE(header.body + 4);
    const base =
      flags & HAS_OFFSET ? Number(bytes.readBigUInt64BE(header.body + 8)) : fragment.start;
    const runs = boxesAt(bytes, box, 'trun').flatMap(({ body }, index) => {
      if (bytes.readUInt32BE(body + 4) === 0) return [];
      if (bytes.readUInt32BE(body) & HAS_OFFSET)
        return { start: base + bytes.readInt32BE(body + 8), track };
      return index === 0 ? { start: base, track } : [];
    });
    return { box, track, runs };
  });
}

/** Blanks every track but sound and picture, with its samples. Throws if it cannot find them. */
export function blankDataTracks(bytes: Buffer, file: Span): void {
  const tracks = boxesAt(bytes, file, 'moov/trak');
  const unwanted = tracks.filter((track) => !isSoundOrPicture(bytes, track));
  if (unwanted.length === 0) return;
  const numbers = new Set(unwanted.map((track) => trackNumber(bytes, track)));
  const parts = boxesAt(bytes, file, 'moof').flatMap((each) => partsOfFragment(bytes, each));
  const runs = [
    ...tracks.flatMap((track) => runsOfTrack(bytes, track)),
    ...parts.flatMap((part) => part.runs),
  ].sort((a, b) => a.start - b.start);

  let next = 0;
  for (const { body, end } of boxesAt(bytes, file, 'mdat')) {
    for (let run = runs[next]; run && run.start < end; run = runs[++next]) {
      if (run.start >= body && numbers.has(run.track))
        bytes.fill(0, run.start, Math.min(end, runs[next + 1]?.start ?? end));
    }
  }
  const mentions = ['moov/mvex/trex', 'mfra/tfra']
    .flatMap((path) => boxesAt(bytes, file, path))
    .filter(({ body }) => numbers.has(bytes.readUInt32BE(body + 4)));
  for (const box of [
    ...boxesAt(bytes, file, 'moov/trak/tref'),
    ...mentions,
    ...parts.filter(({ track }) => numbers.has(track)).map(({ box }) => box),
    ...unwanted,
  ])
    blankBox(bytes, box);
}
