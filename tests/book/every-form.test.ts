import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { EDITIONS, SIZES } from '../../src/core/book/options.ts';
import { setBook } from '../../src/core/book/pdf.ts';
import { blocksText } from '../../src/core/edition/plain-text.ts';
import { nodeHost } from '../../src/hosts/node/host.ts';
import { root } from '../support/casefile.ts';
import { caseOf, filler, layOut, misplaced } from './pages.ts';
import { firstLost, readPdf } from './read-pdf.ts';

const kase = await caseOf(join(root, 'tests/fixtures/every-form'));

test.each(EDITIONS)('in the %s edition, at every size, nothing is out of place', (edition) => {
  for (const size of SIZES)
    expect(misplaced(layOut(nodeHost, kase, { edition, size }))).toEqual([]);
});

describe('the screen edition', async () => {
  const progress = [];
  const book = await setBook(nodeHost, kase, {
    size: 'a5',
    onProgress: (_, done) => progress.push(done),
  });
  const pdf = await readPdf(book.bytes);
  const pageWith = (words) => pdf.pages.findLastIndex(({ text }) => text.includes(words)) + 1;
  const nodes = (node) => [node, ...(node.children ?? []).flatMap(nodes)];
  const structure = pdf.pages.flatMap((page) => nodes(page.structure));

  test('has every published word, in order', () => {
    const story = kase.entries.map(({ title, prose }) => `${title}\n${blocksText(prose.blocks)}`);
    // Dice are pictures, and their numbers are in the alternative text.
    expect(firstLost(story.join('\n').replace(/rolled \d, \d/, ''), pdf.text)).toBeUndefined();
    const notes = kase.entries.map(({ prose }) => blocksText(prose.footnotes.flat()));
    expect(firstLost(notes.join('\n'), pdf.text)).toBeUndefined();
    expect(book.warnings).toEqual([]);
  });

  test('has nothing private', () => {
    expect(JSON.stringify(pdf)).not.toContain('PRIVATE-');
  });

  test('has bookmarks that lead to their pages', () => {
    const notes = pdf.outline.find(({ title }) => title === 'Notes');
    expect(notes.items.map(({ title }) => title)).toEqual(['Mara', 'The Quay']);
    expect(notes.items[0].items).toEqual([
      { title: 'Alibi', page: pageWith('she was at home'), items: [] },
    ]);
  });

  test('has links that work', () => {
    const links = pdf.pages.flatMap((page) => page.links);
    expect(links).toContainEqual({ label: 'Mara', to: pageWith('A widow, who lives') });
    expect(links.map(({ to }) => to)).toContain('https://example.com/frame');
  });

  test('labels each page with the number that is printed on it', () => {
    expect(pdf.labels).toEqual(pdf.pages.map((_, at) => (at === 0 ? 'Cover' : `${at + 1}`)));
  });

  test('is tagged, with a description of every figure', () => {
    expect(pdf.metadata.get('pdfuaid:part')).toBe('1');
    expect(structure.map(({ role }) => role)).toEqual(
      expect.arrayContaining(['H1', 'H2', 'L', 'TH', 'Note', 'TOC', 'Code', 'BlockQuote']),
    );
    const alts = structure.filter(({ role }) => role === 'Figure').map(({ alt }) => alt);
    expect(alts).toEqual(expect.arrayContaining(['A very tall lamp', 'Redacted']));
    expect(alts.every(Boolean)).toBe(true);
  });

  test('numbers its exhibits in order', () => {
    const numbers = [...pdf.text.matchAll(/Exhibit (\d+)/g)].map((match) => Number(match[1]));
    expect(numbers.length).toBeGreaterThan(9);
    expect(numbers).toEqual(numbers.map((_, at) => at + 1));
  });

  test('tells its progress, and is the same each time', async () => {
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBeGreaterThan(0.9);
    expect(
      Buffer.from((await setBook(nodeHost, kase, { size: 'a5' })).bytes).equals(book.bytes),
    ).toBe(true);
  });
});

test('copied text has its spaces, its ligatures undone, and its right-to-left words in order', async () => {
  const paragraphs = [
    filler(14),
    'The official \ufb01le, *baffled* and **fine**: fifty (a\\b).',
    'האור כבה, בחצות.',
    'لا ضوء عند الليل',
    'a lamp\u00adlighter',
  ];
  const { bytes } = await setBook(
    nodeHost,
    await caseOf({ 'tale/one.md': paragraphs.join('\n\n') }),
    {
      size: 'a5',
    },
  );
  const text = (await readPdf(bytes)).text.replaceAll('-\n', '').replaceAll('\n', ' ');
  for (const typed of paragraphs)
    expect(text).toContain(typed.replace(/[*\u00ad]/g, '').normalize('NFKC'));
});
