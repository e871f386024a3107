import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import type { Fault } from '../journal/fault.ts';
import { LIMITS } from '../journal/limits.ts';
import { openImage } from './media.ts';
import type { Image, Recording } from './prose.ts';
import { containerOf, RECORDING_EXTENSIONS, VIDEO_EXTENSIONS } from './recordings/containers.ts';

/** Why a file cannot be shown. It is reported at the line that embeds it. */
export type Refusal = Pick<Fault, 'severity' | 'cause' | 'fix'>;

const extensionOf = (file: string): string => extname(file).slice(1).toLowerCase();

const idOf = (bytes: Buffer): string =>
  createHash('sha256').update(bytes).digest('hex').slice(0, 16);

async function inspectImage(file: string, bytes: Buffer): Promise<Image | Refusal> {
  const { width, height } = (await (await openImage(bytes, { limitInputPixels: false })).metadata())
    .autoOrient;
  if (width * height > LIMITS.imagePixels) {
    return {
      severity: 'error',
      cause: `${basename(file)} is ${width} × ${height} pixels, over the limit of ${LIMITS.imagePixels / 1e6} megapixels.`,
      fix: 'Save a smaller copy.',
    };
  }
  // A file cut short has a sound header, so only decoding it shows the damage.
  await (await openImage(bytes)).resize(8, 8, { fit: 'fill', kernel: 'nearest' }).raw().toBuffer();
  return { kind: 'image', id: idOf(bytes), source: file, width, height };
}

function inspectRecording(file: string, bytes: Buffer): Recording | undefined {
  const { extensions = [] } = containerOf(bytes) ?? {};
  const typed = extensionOf(file);
  const extension = extensions.includes(typed) ? typed : extensions[0];
  if (!extension) return undefined;
  const kind = VIDEO_EXTENSIONS.includes(typed) ? 'video' : 'audio';
  return { kind, id: idOf(bytes), source: file, name: basename(file).normalize('NFC'), extension };
}

/** What an embedded file really is. */
export async function inspectAttachment(file: string): Promise<Image | Recording | Refusal> {
  const recorded = RECORDING_EXTENSIONS.includes(extensionOf(file));
  const broken: Refusal = {
    severity: 'warning',
    cause: `${basename(file)} is damaged, or of a kind that cannot be shown, so a placeholder stands in.`,
    fix: `Save it again as ${recorded ? 'MP3, M4A, Ogg, WAV, MP4 or WebM' : 'JPEG, PNG, WebP, GIF, AVIF or SVG'}.`,
  };
  try {
    const limit = recorded ? LIMITS.recordingBytes : LIMITS.imageBytes;
    if ((await stat(file)).size > limit) {
      const cause = `${basename(file)} is over the limit of ${limit / 1e6} MB.`;
      return { severity: 'error', cause, fix: 'Save a smaller copy, or link to it elsewhere.' };
    }
    const bytes = await readFile(file);
    return recorded ? (inspectRecording(file, bytes) ?? broken) : await inspectImage(file, bytes);
  } catch {
    return broken;
  }
}
