import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { setEpub } from '../../src/core/book/epub/epub.ts';
import { EDITIONS, SIZES } from '../../src/core/book/options.ts';
import { blocksText } from '../../src/core/edition/plain-text.ts';
import { nodeHost } from '../../src/hosts/node/host.ts';
import { folder, root } from '../support/casefile.ts';
import { command } from '../support/command.ts';
import { readEpub } from './epub/read-epub.ts';
import {
  badBreaks,
  caseOf,
  filler,
  isIn,
  layOut,
  linesOf,
  misplaced,
  pageNumberOf,
  pageText,
} from './pages.ts';
import { firstLost } from './read-pdf.ts';

const kase = await caseOf(join(root, 'tests/fixtures/real-player'), { slug: 'night-bus' });
const updates = kase.entries.filter(({ kind }) => kind === 'update');
const imagesOf = ({ body }) => body.filter(({ type }) => type === 'image');

describe('a real player’s book', () => {
  test.each(EDITIONS.flatMap((edition) => SIZES.map((size) => ({ edition, size }))))(
    'has nothing out of place and no bad break: $edition at $size',
    (options) => {
      const laid = layOut(nodeHost, kase, options);
      expect([...misplaced(laid), ...badBreaks(laid)]).toEqual([]);
    },
  );

  const laid = layOut(nodeHost, kase);

  test('runs its entries on, each with its cards and tower, and loses no word', () => {
    expect(pageNumberOf(laid, '/closing') - pageNumberOf(laid, 'updates/0')).toBeLessThanOrEqual(7);
    const figures = new Set(
      laid.pages.flatMap(({ body }) => body.flatMap(({ tag }) => (tag?.alt ? tag : []))),
    );
    const alts = [...figures].map(({ alt }) => alt);
    expect(alts.filter((alt) => alt.startsWith('The tower'))).toHaveLength(updates.length);
    expect(alts).toContain('Ten of Hearts');
    const paragraphs = updates.flatMap(({ prose }) =>
      prose.blocks.filter(({ type }) => type !== 'embed'),
    );
    expect(firstLost(blocksText(paragraphs), laid.pages.map(pageText).join('\n'))).toBeUndefined();
  });

  test('sets two upright photographs side by side', () => {
    const images = laid.pages.flatMap(imagesOf);
    const [shoe, ticket] = ['The first shoe', 'What was in it'].map((alt) =>
      images.find(({ tag }) => tag.alt === alt),
    );
    expect(ticket.y).toBe(shoe.y);
    expect(ticket.x).toBeGreaterThan(shoe.x + shoe.width);
  });

  test('puts its small back matter on shared pages', () => {
    expect(pageNumberOf(laid, '/index')).toBe(pageNumberOf(laid, 'notes/pryce'));
    expect(laid.pages.length - pageNumberOf(laid, '/closing')).toBeLessThanOrEqual(3);
  });

  test('lists an untitled entry in the column of numbers', () => {
    const labels = linesOf(laid.pages[pageNumberOf(laid, '/contents') - 1]).filter(
      ({ text, tag }) => isIn(tag, 'TOC') && /^Update/.test(text),
    );
    expect(labels).toHaveLength(9);
    expect(new Set(labels.map(({ left, marks }) => `${left} ${marks[0].size}`)).size).toBe(1);
  });
});

test('eleven turns of 80 words and one photograph take at most seven A4 pages', () => {
  const photograph = updates[1].prose.blocks.find(({ type }) => type === 'embed');
  const value = filler(12).split(' ').slice(0, 80).join(' ');
  const entries = Array.from({ length: 11 }, (_, at) => ({
    ...updates[(at % 9) + 1],
    path: `updates/${at}`,
    words: 80,
    prose: {
      blocks: [
        { type: 'paragraph', children: [{ type: 'text', value }] },
        ...(at === 4 ? [photograph] : []),
      ],
      footnotes: [],
    },
  }));
  const laid = layOut(nodeHost, { ...kase, entries });
  expect(pageNumberOf(laid, '/closing') - pageNumberOf(laid, 'updates/0')).toBeLessThanOrEqual(7);
});

describe('a logbook', async () => {
  const log = await caseOf(join(root, 'tests/fixtures/real-player'), { slug: 'far-valley' });
  const OF_CRIME = /\b(?:case|killer|confidential|evidence|exhibit)s?\b/i;

  test.each(SIZES)('has nothing out of place and no bad break at %s', (size) => {
    const laid = layOut(nodeHost, log, { size });
    expect([...misplaced(laid), ...badBreaks(laid)]).toEqual([]);
  });

  test('shows its tokens and counters, and neither book speaks of a case', async () => {
    const { pages } = layOut(nodeHost, log);
    const alts = pages.flatMap(({ body }) => body.flatMap(({ tag }) => tag?.alt ?? []));
    const epub = readEpub((await setEpub(nodeHost, log)).bytes);
    for (const text of [[...pages.map(pageText), ...alts].join('\n'), epub.text]) {
      expect(text).toMatch(/Milestones\s+4\sleft/);
      expect(text).toMatch(/Leaves\s+11\sof\s11/);
      expect(text).not.toMatch(OF_CRIME);
    }
    const { r, g, b } = (await sharp(epub.files['book/cover.jpg']).stats()).dominant;
    expect(Math.min(g, b) - r, 'blue-green cloth').toBeGreaterThan(15);
  });

  test('is the look of a whole book that asks for it', () => {
    const { book } = layOut(nodeHost, { ...kase, look: 'logbook' });
    expect(new Set(book.sections.map(({ look }) => look))).toEqual(new Set(['logbook']));
  });
});

describe('which entries open a page', () => {
  const [S, L] = [2, 36];
  async function opening(lengths, settings = '') {
    const files = lengths.map((length, at) => [`tale/${at + 1}.md`, filler(length)]);
    const tale = await caseOf({ 'tale/case.yaml': settings, ...Object.fromEntries(files) });
    const { pages, book } = layOut(nodeHost, tale);
    const anchors = pages.flatMap(({ body }) => body).filter(({ id }) => book.entries.has(id));
    return anchors.map(({ y }) => y === book.geometry.top);
  }

  test.each([
    ['among many short ones, only the first', [S, S, S, L], '', [true, false, false, false]],
    ['among long ones, all', [L, S, L, L], '', [true, true, true, true]],
    ['all, with runOn: false', [S, S, S], 'runOn: false', [true, true, true]],
    ['only the first, with runOn: true', [S, L], 'runOn: true', [true, false]],
  ])('%s', async (_, lengths, settings, expected) => {
    expect(await opening(lengths, settings)).toEqual(expected);
  });
});

test('chapters that share a page number their footnotes as one', async () => {
  const noted = (name) => `Of ${name}.[^a]\n\n[^a]: A note on ${name}.\n`;
  const files = { 'tale/1.md': noted('tides'), 'tale/2.md': noted('salt') };
  const textOf = async (settings) =>
    layOut(nodeHost, await caseOf({ ...files, 'tale/case.yaml': settings }))
      .pages.map(pageText)
      .join('\f');
  expect(await textOf('runOn: true')).toMatch(
    /tides\.1[^\f]*salt\.2[^\f]*1\s*A note on tides\.\s*2\s*A note on salt/,
  );
  expect(await textOf('runOn: false')).toMatch(/salt\.1\s*1\s*A note on salt/);
});

test('a card with no title and no effect has a line to itself', async () => {
  const content = folder();
  await command([
    'new',
    'bare',
    '--game',
    'wretched',
    '--yes',
    '--seed',
    '1',
    '--content',
    content,
  ]);
  await command(['turn', '--yes', '--cards', '10D 4H 8D', '--content', content]);
  const bare = await caseOf(content);
  expect(bare.entries).toHaveLength(2);
  for (const size of SIZES) expect(misplaced(layOut(nodeHost, bare, { size }))).toEqual([]);
});
