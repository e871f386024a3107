import { join } from 'node:path';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { toSvg } from '../../src/core/art/svg.ts';
import { setEpub } from '../../src/core/book/epub/epub.ts';
import { imageMarks } from '../../src/core/book/layout/page.ts';
import { SIZES } from '../../src/core/book/options.ts';
import { setBook } from '../../src/core/book/pdf.ts';
import { nodeHost } from '../../src/hosts/node/host.ts';
import { root } from '../support/casefile.ts';
import { readEpub } from './epub/read-epub.ts';
import {
  caseOf,
  chapter,
  filler,
  layOut,
  linesOf,
  misplaced,
  pageNumberOf,
  pageText,
} from './pages.ts';
import { readPdf } from './read-pdf.ts';

const kase = await caseOf(join(root, 'tests/fixtures/real-player'), { slug: 'night-bus' });
const siteUrl = 'https://example.org/journal';
const PAGE = 'https://example.org/journal/night-bus/updates/5/';
const pageWith = (laid, id) => laid.pages[pageNumberOf(laid, id) - 1];
const codesIn = ({ pages }) =>
  pages.flatMap(({ body }) => body.filter(({ tag }) => tag?.alt?.startsWith('A QR code')));

test.each(['folder', 'report', 'logbook'])(
  'a %s has the cover, dedication and portrait',
  (look) => {
    const laid = layOut(nodeHost, { ...kase, look });
    const alts = (page) => imageMarks(page.body).map(({ tag }) => tag.alt);
    expect(alts(laid.pages[0])).toEqual(['The picture on the cover']);
    expect(alts(pageWith(laid, '/dossier'))).toEqual(['A portrait of the Conductor']);
    expect(pageText(pageWith(laid, '/dedication'))).toMatch(
      /^For everyone who works nights, ?\nand for Dev, with apologies. ?$/,
    );
  },
);

test('a vendor’s cover has the picture, and its back the summary and the author', async () => {
  const { cover } = await setBook(nodeHost, kase, { edition: 'kdp' });
  const { text } = await readPdf(cover);
  expect(
    Buffer.from(cover)
      .toString('latin1')
      .match(/\/DCTDecode/g),
  ).toHaveLength(1);
  expect(text.match(/A\. N\. Example/g)).toHaveLength(2);
  expect(text).toContain('A controller at the bus depot');
});

test('a booklet ends with its back cover', () => {
  const { pages } = layOut(nodeHost, kase, { edition: 'booklet' });
  expect(pageText(pages.at(-1))).toMatch(/A\. N\. Example\s+A controller/);
});

describe('a recording on paper', () => {
  test('shows its caption and length, and no code while the site has no address', () => {
    const laid = layOut(nodeHost, kase, { edition: 'print' });
    expect(laid.pages.map(pageText).join('\n')).toMatch(/recording · 0:0\d\s+Walking home/i);
    expect(codesIn(laid)).toEqual([]);
  });

  test.each(SIZES)('has a code that leads to its page, at %s', async (size) => {
    const laid = layOut(nodeHost, kase, { edition: 'booklet', size, siteUrl });
    const [{ shapes, inks, width, transform }] = codesIn(laid);
    const side = width / transform[0];
    const svg = toSvg(
      { width: side, height: side, shapes },
      { palette: { ...inks, card: '#fff' } },
    );
    const pixels = await sharp(Buffer.from(svg)).resize(300).ensureAlpha().raw().toBuffer();
    expect(jsQR(new Uint8ClampedArray(pixels), 300, 300).data).toBe(PAGE);
    expect(misplaced(laid)).toEqual([]);
  });
});

test('messages stand on two sides, and a long one may cross pages', async () => {
  const text = `<Messages with="Dev">\nDEV: Here\nJO: There\nJO: ${filler(60)}\nDEV:\n</Messages>`;
  const laid = await chapter(text);
  const [here, there] = [/^Here/, /^There/].map((words) =>
    linesOf(laid.pages[0]).find((line) => words.test(line.text)),
  );
  expect(there.left - here.right).toBeGreaterThan(laid.book.geometry.measure / 2);
  expect(laid.pages.length).toBeGreaterThan(1);
  expect(misplaced({ ...laid, pages: laid.all })).toEqual([]);
});

test('the e-book has them all, and no metadata', async () => {
  const { pages, files } = readEpub((await setEpub(nodeHost, kase, { siteUrl })).bytes);
  const source = pages.map((page) => page.source).join('\n');
  expect(source).toContain(
    'role="doc-dedication"><p dir="auto">For everyone who works nights,<br/>',
  );
  expect(source).toMatch(/src="images\/1.jpg" alt="A portrait of the Conductor"/);
  expect(source).toMatch(/class="message sent">.*?Who is this/);
  expect(source).toContain(`<a href="${PAGE}">`);
  const portrait = await sharp(files['book/images/1.jpg']).metadata();
  expect([portrait.width, portrait.height, portrait.exif]).toEqual([600, 800, undefined]);
  const middle = { left: 500, top: 1400, width: 400, height: 200 };
  const bus = await sharp(files['book/cover.jpg']).extract(middle).toBuffer();
  expect((await sharp(bus).stats()).channels[2].mean, 'a night sky, not manila').toBeLessThan(100);
});
