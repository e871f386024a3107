import { availableParallelism } from 'node:os';
import type { Sharp, SharpOptions } from 'sharp';
import { latin1Of } from '../../core/common/bytes.ts';
import type { Pictures } from '../../core/host.ts';
import { LIMITS } from '../../core/journal/limits.ts';

/** Takes bytes and never a path: an SVG then has no folder, and so can read no other file. */
async function open(bytes: Uint8Array, options: SharpOptions = {}): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  // No picture is opened twice in the same way, so its cache would only hold memory.
  sharp.cache(false);
  return sharp(bytes, {
    autoOrient: true,
    failOn: 'error',
    limitInputPixels: LIMITS.imagePixels,
    ...options,
  });
}

/** The same picture in a format that sharp decodes. It reads only the header of a HEIC. */
async function decodable(bytes: Uint8Array): Promise<Uint8Array> {
  // To give the header of an SVG, sharp would parse all of it.
  if (latin1Of(bytes.subarray(4, 8)) !== 'ftyp') return bytes;
  const header = await (await open(bytes)).metadata();
  if (header.compression !== 'hevc') return bytes;
  return (await import('./heic.ts')).convertHeic(bytes, header);
}

export const sharpPictures: Pictures = {
  // Photographs are large, so one for each core, and never many.
  get atOnce() {
    return Math.min(4, availableParallelism());
  },

  async inspect(bytes) {
    const header = await (await open(bytes, { limitInputPixels: false })).metadata();
    const { format, autoOrient, pages = 1, hasAlpha, exif, xmp, iptc, comments } = header;
    const hasMetadata = [exif, xmp, iptc, comments].some(Boolean);
    return { format, ...autoOrient, frames: pages, hasAlpha, hasMetadata };
  },

  async verify(bytes) {
    const whole = await open(await decodable(bytes));
    await whole.resize(8, 8, { fit: 'fill', kernel: 'nearest' }).raw().toBuffer();
  },

  async convert(bytes, { format, quality, within, animated = false, onWhite }) {
    const picture = await open(await decodable(bytes), { animated });
    if (within) picture.resize({ ...within, fit: 'inside', withoutEnlargement: !within.enlarge });
    if (onWhite) picture.flatten({ background: '#ffffff' });
    picture.toFormat(format, { quality, ...(format === 'webp' && { effort: 2 }) });
    const { data, info } = await picture.toBuffer({ resolveWithObject: true });
    return {
      bytes: new Uint8Array(data.buffer, data.byteOffset, data.length),
      width: info.width,
      height: info.pageHeight ?? info.height,
    };
  },
};
