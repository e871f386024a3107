// MP4 and QuickTime: tags, dates and tracks of data are blanked where they lie.
import { afterDates, blankBox, boxesIn, type Span } from './mp4-boxes.ts';
import { blankDataTracks } from './mp4-tracks.ts';

/** Makers add boxes of their own beside these, so only what a player needs is kept. */
const NEEDED = /ftyp|styp|moov|mdat|moof|mfra|sidx|wide|mvhd|trak|mvex|iods/;
const TAGS = /udta|meta|uuid|XMP_|free|skip|sefd/;
const DATED = /mvhd|tkhd|mdhd/;
const PARENTS = /moov|trak|mdia|moof|traf/;

function blankTags(bytes: Buffer, parent: Span, type: string, depth: number): void {
  for (const box of boxesIn(bytes, parent)) {
    if (depth === 0 || type === 'moov' ? !NEEDED.test(box.type) : TAGS.test(box.type)) {
      blankBox(bytes, box);
    } else if (DATED.test(box.type) && box.body + 20 <= box.end) {
      bytes.fill(0, box.body + 4, afterDates(bytes, box));
    } else if (PARENTS.test(box.type) && depth < 4) {
      blankTags(bytes, box, box.type, depth + 1);
    }
  }
}

export function stripMp4(bytes: Buffer): Buffer {
  const file = { body: 0, end: bytes.length };
  blankDataTracks(bytes, file);
  blankTags(bytes, file, '', 0);
  return bytes;
}
