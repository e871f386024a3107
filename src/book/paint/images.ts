import { openImage, renderImage } from '../../edition/media.ts';
import type { Image } from '../../edition/prose.ts';
import type { Page } from '../layout/page.ts';
import { INCH } from '../vendors.ts';

/** The bytes of each image by its id: once, sharp enough for its largest use, and opaque. */
export async function renderImages(
  pages: Page[],
  dotsAnInch: number,
  onProgress: (done: number) => void,
): Promise<Map<string, Buffer>> {
  const widest = new Map<string, { image: Image; width: number }>();
  for (const page of pages) {
    for (const mark of page.body) {
      if (mark.type === 'image' && mark.width > (widest.get(mark.image.id)?.width ?? 0)) {
        widest.set(mark.image.id, mark);
      }
    }
  }
  const rendered = new Map<string, Buffer>();
  for (const { image, width } of widest.values()) {
    onProgress(rendered.size / widest.size);
    const request = { medium: 'book', width: Math.ceil((width / INCH) * dotsAnInch) } as const;
    const { bytes, extension } = await renderImage(image, request);
    const flatten = async () =>
      (await openImage(bytes)).flatten({ background: '#ffffff' }).png().toBuffer();
    rendered.set(image.id, extension === 'png' ? await flatten() : bytes);
  }
  return rendered;
}
