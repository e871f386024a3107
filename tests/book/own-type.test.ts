import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { imageMarks } from '../../src/core/book/layout/page.ts';
import { wrapCover } from '../../src/core/book/parts/cover/wrap.ts';
import { setBook } from '../../src/core/book/pdf.ts';
import { VENDORS } from '../../src/core/book/vendors.ts';
import { nodeHost } from '../../src/hosts/node/host.ts';
import { root } from '../support/casefile.ts';
import { caseOf, chapter, layOut } from './pages.ts';

const font = readFileSync(join(root, 'node_modules/dejavu-fonts-ttf/ttf/DejaVuSerif.ttf'));

test('the text takes the case’s typeface and size, and keeps its italics', async () => {
  const { lines } = await chapter('Plain *stressed*', undefined, {
    'tale/case.yaml': 'fonts: [Own.ttf]\ntypeface: Own.ttf\ntextSize: 12.5',
    'tale/Own.ttf': font,
  });
  const [plain, stressed] = lines[0].marks;
  expect([plain.size, plain.font.bytes.length]).toEqual([12.5, font.length]);
  expect(stressed.font.italic).toBe(true);
});

test('a typeface that is not among the fonts is an error', async () => {
  await expect(chapter('Words', {}, { 'tale/case.yaml': 'typeface: Own' })).rejects.toThrow(
    /not one of the case's fonts/,
  );
});

test('a cover that fills the front reaches the bleed, and a small one gets a warning in print', async () => {
  const create = { width: 600, height: 400, channels: 3, background: '#246' };
  const kase = await caseOf({
    'tale/case.yaml': 'cover: sea.png\ncoverFills: true',
    'tale/one.md': 'Words.',
    'tale/sea.png': await sharp({ create }).png().toBuffer(),
  });
  const { book } = layOut(nodeHost, kase, { edition: 'lulu' });
  const { width, height, page, x, y } = wrapCover(book, VENDORS.lulu, 32, 'white');
  const [picture] = imageMarks(page.body);
  expect(x + picture.x + picture.width).toBeCloseTo(width);
  expect([y + picture.y, picture.height]).toEqual([0, height]);
  const causes = async (edition) =>
    (await setBook(nodeHost, kase, { edition })).warnings.map(({ cause }) => cause).join();
  expect(await causes('lulu')).toContain('43 dots an inch');
  expect(await causes('screen')).toBe('');
});
