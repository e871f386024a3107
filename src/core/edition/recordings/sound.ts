// The tags that may stand around any sound; and FLAC and WAV, whose own tags can simply be left out.
import { viewOf } from '../../common/bytes.ts';
import type { RecordingFile } from './recording-file.ts';

/** The place after any ID3 tags that start at `start`. */
export function afterId3(file: RecordingFile, start = 0): number {
  let at = start;
  while (at + 10 <= file.length && file.text(at, at + 3) === 'ID3') {
    const size = file.bytes(at + 6, at + 10).reduce((sum, byte) => sum * 128 + byte, 0);
    at += size + (file.number(at + 5, 1) & 0x10 ? 20 : 10);
    while (file.byte(at) === 0) at++;
  }
  return at;
}

/** The length of an ID3v1 or APE tag that ends a range. */
function closingTag(file: RecordingFile, start: number, end: number): number {
  const marked = (mark: string, back: number) =>
    end - back >= start && file.text(end - back, end - back + mark.length) === mark;
  if (marked('TAG', 128)) return marked('TAG+', 355) ? 355 : 128;
  if (!marked('APETAGEX', 32)) return 0;
  const hasHeader = file.number(end - 9, 1) & 0x80;
  return file.littleEndian(end - 20) + (hasHeader ? 32 : 0);
}

/** Gives the range that is left. */
export function cutOuterTags(file: RecordingFile): [start: number, end: number] {
  const start = afterId3(file);
  let end = file.length;
  for (let tag = closingTag(file, start, end); tag > 0; tag = closingTag(file, start, end))
    end = Math.max(start, end - tag);
  file.cut(0, start);
  file.cut(end);
  return [start, end];
}

/** Keeps only the first block, which describes the stream. */
export function stripFlac(file: RecordingFile): number {
  const [start, end] = cutOuterTags(file);
  let at = start + 4;
  for (let last = false; !last && at + 4 <= end; at += 4 + file.number(at + 1, 3))
    last = file.number(at, 1) >= 0x80;
  file.cut(start + 42, at);
  file.write(start + 4, Uint8Array.of(0x80));
  const [rate, samples] = [file.number(start + 18, 3) >> 4, file.number(start + 21, 5) % 2 ** 36];
  return samples / rate;
}

export function stripWave(file: RecordingFile): number {
  const start = afterId3(file);
  file.cut(0, start);
  let [at, kept, sound, bytesASecond] = [start + 12, 4, 0, 0];
  while (at + 8 <= file.length) {
    const [type, size] = [file.text(at, at + 4), file.littleEndian(at + 4)];
    const end = Math.min(file.length, at + 8 + size + (size % 2));
    if (type === 'fmt ') bytesASecond = file.littleEndian(at + 16);
    if (type === 'data') sound += end - at - 8;
    if (/fmt |fact|data/.test(type)) kept += end - at;
    else file.cut(at, end);
    at = end;
  }
  file.cut(at);
  const size = new Uint8Array(4);
  viewOf(size).setUint32(0, kept, true);
  file.write(start + 4, size);
  return sound / bytesASecond;
}
