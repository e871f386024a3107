import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { SIZES } from '../../src/core/book/options.ts';
import { wrapCover } from '../../src/core/book/parts/cover/wrap.ts';
import { setBook } from '../../src/core/book/pdf.ts';
import { VENDORS } from '../../src/core/book/vendors.ts';
import { nodeHost } from '../../src/hosts/node/host.ts';
import { picture } from '../site/support/journal.ts';
import { root } from '../support/casefile.ts';
import { caseOf, filler, layOut, textMarks } from './pages.ts';
import { readPdf } from './read-pdf.ts';

const forms = await caseOf(join(root, 'tests/fixtures/every-form'));
const short = await caseOf({ 'tale/one.md': `[the record](https://example.com/a) ${filler(60)}` });
const withChapters = (count) => ({
  ...short,
  runOn: false,
  entries: Array.from({ length: count }, (_, at) => ({
    ...short.entries[0],
    path: `chapters/${at}`,
  })),
});
const inches = (points) => points.map((length) => Math.round((length / 72) * 1e4) / 1e4);

test.each([
  ['a4', [595.28, 841.89]],
  ['letter', [612, 792]],
  ['a5', [419.53, 595.28]],
  ['6x9', [432, 648]],
])('--size %s is %j points', async (size, points) => {
  expect((await readPdf((await setBook(nodeHost, short, { size })).bytes)).pages[2].size).toEqual(
    points,
  );
});

test('the print edition is on bare paper, and shows the addresses that cannot be clicked', async () => {
  const fills = (edition) =>
    layOut(nodeHost, forms, { edition })
      .pages.flatMap((page) => [...page.backdrop, ...page.body])
      .filter(
        ({ type, fill, width, height }) =>
          type === 'rect' && fill && fill !== '#ffffff' && width * height > 2000,
      );
  expect(fills('screen')).not.toEqual([]);
  expect(fills('print')).toEqual([]);
  expect(
    (await readPdf((await setBook(nodeHost, short, { edition: 'print' })).bytes)).text,
  ).toContain('the record (example.com/a)');
});

test('a booklet, folded, reads in order', async () => {
  const book = await setBook(nodeHost, withChapters(7), { edition: 'booklet', size: 'letter' });
  const { pages: sides } = await readPdf(book.bytes);
  expect(book.pages % 4).toBe(0);
  expect(sides.map(({ size }) => size)).toEqual(Array(book.pages / 2).fill([792, 612]));
  // Turning through a stack of folded sheets: in along the right and left halves, then out again.
  const halves = sides.map((_, side) => ({ side, half: side % 2 === 0 ? 1 : 0 }));
  const reading = [
    ...halves,
    ...halves.toReversed().map(({ side, half }) => ({ side, half: 1 - half })),
  ];
  const numbered = layOut(nodeHost, withChapters(7), {
    edition: 'booklet',
    size: 'letter',
  }).pages.filter(({ headAndFoot }) => headAndFoot.length > 0);
  const onSide = sides.map(() => []);
  for (const { number } of numbered)
    onSide[reading[number - 1].side][reading[number - 1].half] = `${number}`;
  expect(numbered.length).toBeGreaterThan(12);
  expect(sides.map(({ text }) => text.match(/^\d+$/gm) ?? [])).toEqual(
    onSide.map((numbers) => numbers.filter(Boolean)),
  );
});

test('each page of a booklet has its own picture, though two share a side', async () => {
  const widths = Array.from({ length: 16 }, (_, at) => 400 + 10 * at);
  // Every page has one.
  const views = widths.map((width) => `![A view](${width}.png)\n\n${filler(20)}`);
  const files = { 'tale/one.md': views.join('\n\n') };
  for (const width of widths) files[`tale/${width}.png`] = await picture('#456', width);
  const book = await setBook(nodeHost, await caseOf(files), { edition: 'booklet' });
  const { pages: sides } = await readPdf(book.bytes, { pictures: true });
  expect(sides.flatMap(({ pictures }) => pictures).toSorted()).toEqual(widths);
});

describe.each([
  ['kdp', 24, [6.125, 9.25], 24 * 0.002252],
  ['lulu', 32, [6.25, 9.25], 32 / 444 + 0.06],
])('for %s', async (edition, least, page, spine) => {
  const book = await setBook(nodeHost, short, { edition });

  test('a short book is padded, and has the bleed', async () => {
    const { pages } = await readPdf(book.bytes);
    expect(pages.map(({ size }) => inches(size))).toEqual(Array(least).fill(page));
    const trims = Buffer.from(book.bytes)
      .toString('latin1')
      .match(/TrimBox \[.*?\]/g);
    const recto = edition === 'kdp' ? '0 9 432 657' : '9 9 441 657';
    expect(trims.slice(0, 2)).toEqual([`TrimBox [${recto}]`, 'TrimBox [9 9 441 657]']);
  });

  test('it is padded with ruled pages and not blank ones, and the writer is told', () => {
    const { pages, warnings } = layOut(nodeHost, short, { edition });
    const ruled = pages.filter(({ body, backdrop }) => body.length === 0 && backdrop.length > 15);
    expect(warnings.map(({ cause }) => cause)).toEqual([
      expect.stringContaining(
        `at least ${least} pages, so the book ends with ${ruled.length} ruled pages`,
      ),
    ]);
    expect(warnings[0].fix).toBe('For fewer of them, try --size a5.');
    const blanks = pages.map(({ body, backdrop }) => (body.length + backdrop.length ? '.' : 'B'));
    expect(blanks.join('')).not.toContain('BB');
  });

  test.each(SIZES)(
    'at %s no type is under 7 points, or within half an inch of the edge',
    (size) => {
      const { pages, book } = layOut(nodeHost, forms, { edition, size });
      const marks = pages.flatMap(({ body, headAndFoot }) => textMarks([...body, ...headAndFoot]));
      const { width, height } = book.geometry;
      const edges = marks.flatMap(({ x, y, ...mark }) => [
        x,
        width - x - mark.width,
        y - mark.size,
        height - y,
      ]);
      expect(Math.min(...marks.map((mark) => mark.size))).toBeGreaterThanOrEqual(7);
      expect(Math.min(...edges)).toBeGreaterThanOrEqual(36);
    },
  );

  test('the cover wraps round the spine', async () => {
    const { pages } = await readPdf(book.cover);
    expect(pages.map(({ size }) => inches(size))).toEqual([
      inches([(12.25 + spine) * 72, 9.25 * 72]),
    ]);
  });

  test('there are no bookmarks, annotations or transparency', async () => {
    const { bytes } = await setBook(nodeHost, forms, { edition });
    expect(Buffer.from(bytes).toString('latin1')).toContain('/Subtype /Image');
    expect(Buffer.from(bytes).toString('latin1')).not.toMatch(
      /\/(Outlines|Annots|SMask|ExtGState)/,
    );
  });
});

test('the spine goes by the paper, and has the title only on a thick book, beside the front and back', async () => {
  const titles = async ({ cover }) => (await readPdf(cover)).text.split(short.title).length - 1;
  const thick = await setBook(nodeHost, withChapters(46), { edition: 'kdp', paper: 'cream' });
  expect(thick.pages).toBeGreaterThan(80);
  expect((await readPdf(thick.cover)).pages[0].size[0]).toBeCloseTo(
    (12.25 + thick.pages * 0.0025) * 72,
  );
  expect([
    await titles(await setBook(nodeHost, short, { edition: 'kdp' })),
    await titles(thick),
  ]).toEqual([2, 3]);
});

test('the gutter widens with the page count, and too thick a book is warned of', () => {
  const tiny = { ...short.entries[0], prose: { blocks: [], footnotes: [] } };
  const of = (count) =>
    layOut(
      nodeHost,
      {
        ...short,
        runOn: false,
        entries: Array.from({ length: count }, (_, at) => ({ ...tiny, path: `c/${at}` })),
      },
      { edition: 'lulu' },
    );
  expect(of(160).book.geometry.inner).toBe(72);
  expect(of(160).warnings).toEqual([]);
  const thick = of(800);
  expect(thick.book.geometry.inner).toBe(90);
  expect(thick.warnings).toMatchObject([
    { cause: `The book has ${thick.pages.length} pages, and Lulu binds at most 800.` },
  ]);
  expect([150, 151, 500, 701].map(VENDORS.kdp.gutter)).toEqual([0.375, 0.5, 0.625, 0.875]);
});

test.each([
  ['kdp', 'white', 100],
  ['kdp', 'cream', 90],
  ['lulu', 'white', 128],
])(
  '%s on %s has a plain spine under %i pages, where its type would be too small',
  (edition, paper, least) => {
    const { book } = layOut(nodeHost, short, { edition });
    const sizes = (count) =>
      wrapCover(book, VENDORS[edition], count, paper)
        .page.body.filter(({ degrees }) => degrees === 90)
        .flatMap(({ marks }) => marks.map(({ size }) => size));
    expect(sizes(least - 2)).toEqual([]);
    expect(sizes(least)[0]).toBeGreaterThanOrEqual(7);
  },
);

test('KDP’s limit goes by the size and the paper', () => {
  const limits = SIZES.map((size) =>
    ['white', 'cream'].map((paper) => VENDORS.kdp.mostPages(size, paper)),
  );
  expect(limits).toEqual([
    [780, 730],
    [590, 550],
    [828, 776],
    [828, 776],
  ]);
  const entries = Array.from({ length: 560 }, (_, at) => ({
    ...short.entries[0],
    prose: { blocks: [], footnotes: [] },
    path: `c/${at}`,
  }));
  const { warnings } = layOut(
    nodeHost,
    { ...short, runOn: false, entries },
    { edition: 'kdp', size: 'letter', paper: 'cream' },
  );
  expect(warnings[0].cause).toContain('KDP binds at most 550.');
});
