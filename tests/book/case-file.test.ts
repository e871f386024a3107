import { appendFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { SIZES } from '../../src/core/book/options.ts';
import { nodeHost } from '../../src/hosts/node/host.ts';
import { folder } from '../support/casefile.ts';
import { command } from '../support/command.ts';
import { caseOf, filler, isIn, layOut, linesOf, misplaced, pageText } from './pages.ts';
import { firstLost, readPdf } from './read-pdf.ts';

const project = folder();
const content = join(project, 'content');
const run = (...args) => command([...args, '--yes'], { cwd: project });
async function play(line) {
  const { status, stderr } = await run(...line.split(' ').map((word) => word.replaceAll('_', ' ')));
  if (status !== 0) throw new Error(stderr);
}

await play(
  'new verger --title The_Verger --killer Old_Tallow --trademark a_snuffed_candle --seed tide',
);
await play('turn --cards 7D,2H,KH');
const open = await caseOf(content);
for (const line of [
  'turn --cards AS,KC,3S,9H,QS,KD',
  'turn --cards 5H,KS',
  'new verger --game catch-the-devil',
  'character Ilya_Brandt --stats quick=1,steady=0,sharp=0,tough=0',
  'rot --fear being_forgotten --goal SECRET-GOAL',
  'session --title The_weir',
  'move Ilya harm --damage 2 --dice 1,2 --wound study,risk --variant 2,5',
  'reveal fear',
]) {
  await play(line);
}
for (const [at, name] of readdirSync(join(content, 'verger/updates')).entries()) {
  appendFileSync(
    join(content, 'verger/updates', name),
    `\n${filler(at * 20)} ${at > 0 ? '[[Ilya Brandt|Him1]]' : ''}\n`,
  );
}
const kase = await caseOf(content);

const alts = (page) => page.body.flatMap(({ tag }) => (tag?.role === 'Figure' ? tag.alt : []));
const pageOf = ({ pages }, id) => pages.find(({ body }) => body.some((mark) => mark.id === id));
const wholeText = ({ pages }) => pages.map(pageText).join('\n');

describe.each(SIZES)('a case of both games, at %s', (size) => {
  const laid = layOut(nodeHost, kase, { size });

  test('has nothing out of place', () => {
    expect(misplaced(laid)).toEqual([]);
    expect(misplaced(layOut(nodeHost, kase, { size, edition: 'booklet', gm: true }))).toEqual([]);
  });

  test.each(['screen', 'kdp'])('has true numbers in the contents of the %s edition', (edition) => {
    const { pages } = layOut(nodeHost, kase, { size, edition });
    const links = pages
      .flatMap(({ body }) => body)
      .filter(({ type, tag }) => type === 'link' && isIn(tag, 'TOC'));
    const lines = pages.flatMap(linesOf);
    expect(links.length).toBeGreaterThan(12);
    for (const { tag, to } of links) {
      const [number] = lines.findLast((line) => line.tag === tag).text.match(/\d+ ?$/);
      expect(pageOf({ pages }, to.anchor)).toBe(pages[Number(number) - 1]);
    }
  });

  test('has true numbers in its index', () => {
    const [, numbers] = pageText(pageOf(laid, '/index')).match(/Ilya Brandt, ([\d, ]+)/);
    const naming = laid.pages
      .slice(pageOf(laid, '/dossier').number, pageOf(laid, '/index').number - 1)
      .filter((page) =>
        /Him1|^(Persons present )?Ilya Brandt( \(.*| .* is wounded.*)? ?$/m.test(pageText(page)),
      );
    expect(numbers.split(',').map(Number)).toEqual(naming.map(({ number }) => number));
    expect(naming.length).toBeGreaterThan(3);
  });
});

describe('the case file', () => {
  const laid = layOut(nodeHost, kase);

  const apart = layOut(nodeHost, { ...kase, runOn: false });

  test('holds its parts in order', () => {
    const { title, stamp } = kase.parts[0].ending;
    const parts = `Content warning Contents Old Tallow a snuffed candle Update 1 Update 3 Closing report ${title} Incident report The weir Log of events Ilya Brandt Wounded being forgotten Index of names Ledger of draws The odds Credits Cat Evans Sage LaTorra`;
    expect(firstLost(parts, wholeText(laid))).toBeUndefined();
    expect(alts(pageOf(laid, '/closing'))).toContain(`Stamped: ${stamp}`);
  });

  test('draws each update’s die, cards and tower', () => {
    expect(alts(pageOf(apart, 'updates/1')).join('\n')).toMatch(
      /3.*\nSeven of Diamonds\nTwo of Hearts\nKing of Hearts\nThe tower, standing/,
    );
  });

  test('is stamped open or closed, and its cover does not tell the ending', () => {
    expect(alts(layOut(nodeHost, open).pages[0])).toEqual(['Stamped: Case open']);
    expect(pageOf(layOut(nodeHost, open), '/closing')).toBeUndefined();
    expect(alts(laid.pages[0])).toEqual(['Stamped: Case closed']);
  });

  test('gives Catch the Devil its own paper, stained as the wounds mount', () => {
    const backdrop = (id) => pageOf(apart, id).backdrop;
    const stains = (id) => backdrop(id).filter(({ type }) => type === 'art').length;
    expect(backdrop('sessions/1')[0].fill).not.toBe(backdrop('updates/1')[0].fill);
    expect(stains('/catch-the-devil')).toBe(0);
    expect(stains('sessions/1')).toBeGreaterThan(0);
  });

  test('leaves out the mechanics when asked for the story only', () => {
    const story = layOut(nodeHost, kase, { mechanics: 'none' });
    const mechanics = /Ledger of draws|Log of events|Pulled|How it was played|History of wounds/g;
    expect(new Set(wholeText(laid).match(mechanics)).size).toBe(5);
    expect(wholeText(story)).not.toMatch(mechanics);
    expect(alts(pageOf(story, 'updates/1'))).toEqual([]);
    expect(wholeText(story)).toContain('Him1');
  });
});

describe('the pdf command', () => {
  const read = (path) => readPdf(readFileSync(join(project, path)));

  test('writes the screen edition to dist, without the secrets', async () => {
    const { status, stdout } = await run('pdf');
    const pdf = await read('dist/verger/verger.pdf');
    expect([status, stdout]).toEqual([
      0,
      `${join('dist/verger/verger.pdf')} (${pdf.pages.length} pages)\n`,
    ]);
    expect(pdf.text).not.toMatch(/SECRET-GOAL|GM’s edition/);
    expect(pdf.info.Title).toBe('The Verger');
  });

  test('writes a vendor’s interior and cover to books', async () => {
    expect((await run('pdf', '--edition', 'lulu')).status).toBe(0);
    expect(readdirSync(join(project, 'books/verger'))).toEqual(
      expect.arrayContaining(['verger-lulu-cover.pdf', 'verger-lulu.pdf']),
    );
  });

  test.each([
    [[], 'verger-gm.pdf'],
    [['--edition', 'kdp'], 'verger-gm-kdp.pdf'],
  ])('writes the GM’s edition to books, and says so on every page: %j', async (flags, name) => {
    expect((await run('pdf', '--gm', ...flags)).status).toBe(0);
    const { pages, text } = await read(`books/verger/${name}`);
    expect(text).toContain('Secret: SECRET-GOAL');
    for (const page of pages) expect(page.text).toContain('GM’s edition');
  });

  test('refuses to write the GM’s edition where it would be published', async () => {
    const { status, stderr } = await run('pdf', '--gm', '--out', join('dist', 'extra'));
    expect([status, existsSync(join(project, 'dist/extra'))]).toEqual([1, false]);
    expect(stderr).toContain('This folder gets published');
  });

  test.each([
    ['--size', 'a3'],
    ['--paper', 'cream'],
  ])('exits 2 on %s %s', async (...flags) => {
    expect((await run('pdf', ...flags)).status).toBe(2);
  });
});
