import { appendFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { setEpub } from '../../src/core/book/epub/epub.ts';
import { EDITIONS, MECHANICS, SIZES } from '../../src/core/book/options.ts';
import { remembered } from '../../src/core/common/lists.ts';
import { html, pdf } from '../../src/core/publish/books.ts';
import { nodeHost } from '../../src/hosts/node/host.ts';
import { readEpub } from './epub/read-epub.ts';
import { caseOf, isIn, layOut, misplaced, pageNumberOf, pageText, textMarks } from './pages.ts';
import { playWholeGame } from './whole-game.ts';

const contentDir = await playWholeGame();
const kase = await caseOf(contentDir);
const journal = { host: nodeHost, contentDir, slug: 'ferry' };
/** Each book is made once. */
const byMechanics = (make) => {
  const made = new Map();
  return (mechanics) => remembered(made, mechanics, make);
};
const lulu = byMechanics((mechanics) => layOut(nodeHost, kase, { edition: 'lulu', mechanics }));
const epub = byMechanics(async (mechanics) =>
  readEpub((await setEpub(nodeHost, kase, { mechanics })).bytes),
);
const textOf = ({ pages }) => pages.map(pageText).join('\n').replace(/\s+/g, ' ');
const pageAt = (laid, id) => laid.pages[pageNumberOf(laid, id) - 1];
const towersIn = ({ pages }) =>
  pages.flatMap(({ body }) => body.filter(({ tag }) => tag?.alt?.startsWith('The tower')));
const singlePage = byMechanics(async (mechanics) =>
  new TextDecoder().decode((await html({ ...journal, mechanics })).files[0].bytes),
);

const BOOKS = [...SIZES.map((size) => ['print', size]), ['booklet', 'a4'], ['lulu', '6x9']];
const footOf = ({ body }) => Math.max(...body.map(({ y, height = 0 }) => y + height));

/** The pages of each game, and of the back matter, less the last page of each. */
function pagesWithinParts(laid) {
  const back = laid.book.sections.find(({ matter }) => matter === 'back').anchor;
  const starts = ['/dossier', '/catch-the-devil', back].map((id) => pageNumberOf(laid, id));
  const ends = [...starts.slice(1), pageNumberOf(laid, '/credits') + 1];
  return starts.flatMap((start, at) =>
    laid.pages
      .slice(start - 1, ends[at] - 1)
      .filter(({ body }) => body.length > 0)
      .slice(0, -1),
  );
}

describe.each(MECHANICS)('with mechanics: %s', (mechanics) => {
  describe.each(BOOKS)('%s at %s', (edition, size) => {
    const laid = layOut(nodeHost, kase, { edition, size, mechanics });
    const { top, textHeight } = laid.book.geometry;

    test('no page before the end of a part is over a quarter empty', () => {
      const gaps = pagesWithinParts(laid).map((page) => ({
        number: page.number,
        empty: 1 - (footOf(page) - top) / textHeight,
      }));
      expect(gaps.length).toBeGreaterThan(3);
      expect(gaps.filter(({ empty }) => empty > 0.25)).toEqual([]);
      expect(misplaced(laid)).toEqual([]);
    });

    test('every heading of a turn has some of its story under it', () => {
      for (const { path } of kase.entries.filter(({ kind }) => kind === 'update')) {
        const { body } = pageAt(laid, path);
        const under = textMarks(body.slice(body.findIndex(({ id }) => id === path)));
        const story = under.filter(({ size }) => size === laid.book.geometry.size);
        expect(story.length, path).toBeGreaterThan(0);
      }
    });
  });
});

test.each(MECHANICS)('facing pages of the paperback end level, with mechanics: %s', (mechanics) => {
  const laid = lulu(mechanics);
  const pages = pagesWithinParts(laid).filter(
    ({ number }) => number < pageNumberOf(laid, '/catch-the-devil'),
  );
  const apart = pages.flatMap((left, at) =>
    left.number % 2 === 0 && pages[at + 1] ? Math.abs(footOf(left) - footOf(pages[at + 1])) : [],
  );
  expect(apart.length).toBeGreaterThan(2);
  expect(Math.max(...apart)).toBeLessThan(1);
});

test('with no mechanics, a character has a place only if something is written of them', async () => {
  const characters = ({ book }) => book.sections.filter(({ entry }) => entry?.kind === 'character');
  expect(characters(lulu())).toHaveLength(1);
  expect(characters(lulu('none'))).toEqual([]);
  const page = await singlePage('none');
  expect(page).toContain('Ilya Brandt');
  expect(page).not.toMatch(/(?:id="|href="#)characters/);

  const { prose } = kase.entries[2];
  const entries = kase.entries.map((one) => (one.kind === 'character' ? { ...one, prose } : one));
  const written = layOut(nodeHost, { ...kase, entries }, { mechanics: 'none' });
  expect(characters(written)).toHaveLength(1);
});

test('the contents and the back matter have the heading of the entries', () => {
  const laid = lulu();
  const sizes = ['updates/1', '/contents', '/index', '/ledger', '/credits'].map((anchor) => {
    const { body } = pageAt(laid, anchor);
    const under = textMarks(body.slice(body.findIndex(({ id }) => id === anchor)));
    return under.find(({ tag }) => isIn(tag, 'H1')).size;
  });
  expect(new Set(sizes).size).toBe(1);
});

test('every entry has the same heading, and the same tower', () => {
  const laid = lulu();
  const pages = laid.pages.slice(
    pageNumberOf(laid, 'updates/1'),
    pageNumberOf(laid, '/closing') - 1,
  );
  const titles = pages.flatMap(({ body }) => textMarks(body).filter(({ tag }) => isIn(tag, 'H1')));
  expect(new Set(titles.map(({ size }) => size)).size).toBe(1);
  expect(new Set(towersIn({ pages }).map(({ width }) => width.toFixed(1))).size).toBe(1);
});

test('a card with no words has no line, and a turn’s pulls are one phrase', async () => {
  const { pages, text } = await epub();
  const third = pages.find(({ source }) => source.includes('<title>Update 3:')).source;
  expect(third.match(/Pulled/g)).toHaveLength(1);
  expect(third).not.toContain('class="draw"');
  for (const said of [text, textOf(lulu()), await singlePage()])
    expect(said).toMatch(/Pulled 4 blocks: \d+\sdice\sleft/);
});

test('a card that goes on display is shown there, and gets no line to say so', async () => {
  const { text } = await epub();
  for (const said of [text, textOf(lulu()), await singlePage()]) {
    expect(said).toMatch(/On display/i);
    expect(said).not.toContain('Put on display');
  }
});

test('light keeps the towers, and drops the lists, the ledger and the odds', async () => {
  const { text } = await epub('light');
  const LISTS = /Pulled|Ledger of draws|The odds|Log of events/i;
  expect(textOf(lulu())).toMatch(LISTS);
  for (const said of [text, textOf(lulu('light')), await singlePage('light')])
    expect(said.match(LISTS)?.[0]).toBeUndefined();
  expect(towersIn(lulu('light'))).toHaveLength(towersIn(lulu()).length);
});

test('books that differ in their mechanics have different names', async () => {
  const names = [];
  for (const mechanics of MECHANICS)
    names.push((await pdf({ ...journal, edition: 'lulu', mechanics })).files[0].name);
  expect(names).toEqual(['ferry-lulu.pdf', 'ferry-light-lulu.pdf', 'ferry-story-lulu.pdf']);
});

test('the epilogue has a heading, after the ending', async () => {
  const { text } = await epub();
  const order = new RegExp(
    `Last crossing.*${kase.parts[0].ending.title}.*Epilogue.*Years later`,
    's',
  );
  for (const said of [text, textOf(lulu()), (await singlePage()).split('id="updates/18"')[1]]) {
    expect(said).toMatch(order);
    expect(said.match(/Years later/g)).toHaveLength(1);
  }
});

test('the copyright page follows the title, and the contents show opening words', () => {
  const laid = lulu();
  expect(textOf({ pages: [laid.pages[1]] })).toMatch(
    /© \d{4} A\. N\. Example All rights reserved\. ISBN 9780000000002 .*Cat Evans/,
  );
  expect(pageText(pageAt(laid, '/contents'))).toMatch(/Update 2\s*I wrote it down\. There…/);
});

test.each(EDITIONS.slice(1))('%s has the dedication on the right, and clean paper', (edition) => {
  const laid = layOut(nodeHost, kase, { edition });
  expect(pageNumberOf(laid, '/dedication') % 2).toBe(1);
  expect(pageAt(laid, 'sessions/1').backdrop).toEqual([]);
});

test('an epilogue takes its footnotes and headings with it', async () => {
  const other = await playWholeGame();
  const [before, last] = readdirSync(join(other, 'ferry/updates')).sort().slice(-2);
  appendFileSync(join(other, 'ferry/updates', before), `\n[Later](${last}#the-sale)\n`);
  appendFileSync(
    join(other, 'ferry/updates', last),
    '\n### The sale\n\nSold.[^1]\n\n[^1]: For scrap.\n',
  );
  const sold = await caseOf(other);
  const { pages } = readEpub((await setEpub(nodeHost, sold)).bytes);
  const holding = (words) => pages.filter(({ source }) => source.includes(words));
  expect(holding('For scrap')).toEqual(holding('Years later'));
  expect(holding('href="file.epilogue.xhtml#h-the-sale"')).toHaveLength(1);
  expect(textOf(layOut(nodeHost, sold)).match(/For scrap/g)).toHaveLength(1);
});
