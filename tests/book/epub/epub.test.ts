import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import * as harfbuzz from 'harfbuzzjs';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { setEpub } from '../../../src/core/book/epub/epub.ts';
import { nodeHost } from '../../../src/hosts/node/host.ts';
import { casefileProcess, folder, root } from '../../support/casefile.ts';
import { devilCase, MARA } from '../../support/devil.ts';
import { editionOf } from '../../support/edition.ts';
import { readEpub, textOf } from './read-epub.ts';

const everyForm = join(root, 'tests/fixtures/every-form');

async function epubOf(files, options = {}) {
  const { edition } = await editionOf(files);
  return readEpub((await setEpub(nodeHost, edition.cases[0], options)).bytes);
}

/** The links and pictures that lead nowhere, and the ids that are used twice. */
function broken({ pages, files }) {
  const idsOf = (page) => page.all().flatMap(({ properties }) => properties.id ?? []);
  return pages.flatMap((page) => [
    ...idsOf(page).filter((id, at, ids) => ids.indexOf(id) !== at),
    ...page
      .all('img')
      .map(({ properties }) => properties.src)
      .filter((src) => !files[`book/${src}`]),
    ...page
      .all('a')
      .map(({ properties }) => properties.href)
      .filter((href) => {
        const [file, id] = href.split('#');
        const target = file ? pages.find((other) => other.file === file) : page;
        return !/^https:/.test(href) && (!target || (id && !idsOf(target).includes(id)));
      }),
  ]);
}

const facesOf = (book, family) =>
  [...book.source('style.css').matchAll(/font-family: "(.*?)";.*url\("(.*?)"\)/g)]
    .filter(([, name]) => name === family)
    .map(([, , path]) => new harfbuzz.Face(new harfbuzz.Blob(book.files[`book/${path}`])));

const prints = (face, sign) => Boolean(new harfbuzz.Font(face).glyph(sign.codePointAt(0)));

describe('a case of both games', async () => {
  const table = devilCase();
  await table.play(
    "new weir --game catch-me --killer 'Old Tallow' --trademark 'a snuffed candle' --yes",
    'turn --cards 7D,2H,KH --yes',
    'turn --cards AS,KC,3S,9H,QS,KD --yes',
    'turn --cards 5H,KS --yes',
    MARA,
    "rot --fear 'being forgotten' --goal SECRET-GOAL --yes",
    "session --title 'Low water' --yes",
    'move Mara harm --damage 2 --dice 1,2 --wound study,risk --variant 2,5 --yes',
    'reveal fear --yes',
  );
  const made = async (flags, file) => {
    await table.play(`epub ${flags}`);
    return readEpub(readFileSync(join(table.cwd, file)));
  };
  const book = await made('', 'dist/weir/weir.epub');
  const story = await made('--story-only', 'dist/weir/weir-story.epub');
  const gm = await made('--gm', 'books/weir/weir-gm.epub');

  test('has every part, in the order of the PDF', () => {
    expect(book.pages.map(({ file }) => file.replace(/^file\.|\.xhtml$/g, ''))).toEqual([
      ...['cover', 'title', 'copyright', 'contents', 'dossier'],
      ...['updates.0', 'updates.1', 'updates.2', 'updates.3', 'closing'],
      ...['catch-the-devil', 'sessions.1', 'characters.mara-voss', 'rot'],
      ...['index', 'ledger', 'credits'],
    ]);
    for (const words of [
      'a snuffed candle',
      'Content warning',
      'being forgotten',
      'Cat Evans',
      'Sage LaTorra',
    ]) {
      expect(book.text).toContain(words);
    }
  });

  test('lists each page after the contents in both kinds of menu', () => {
    const later = book.pages.slice(4).map(({ file }) => file);
    const [toc] = book.pages[3].source.split('</nav>');
    const listed = (source) => [...new Set(source.match(/(?<=(?:<a href|src)=")[^"]+/g))];
    expect(listed(toc)).toEqual(later);
    expect(listed(book.source('toc.ncx'))).toEqual(later);
    expect(broken(book)).toEqual([]);
  });

  test('shows the table, and says in words what each drawing shows', () => {
    const update = book.pages.find(({ file }) => file === 'updates.1.xhtml');
    expect(update.source).toContain('aria-label="Seven of Diamonds"');
    expect(update.all('img').map(({ properties }) => properties.alt)).toContain('King of Hearts');
    expect(book.text).toContain('1 + 2 + 0 tough − 2 damage = 1');
    for (const { properties } of book.pages.flatMap((page) => page.all('img'))) {
      expect(properties.alt || properties.role).toBeTruthy();
    }
  });

  test('--story-only leaves out the mechanics', () => {
    for (const words of ['7♦', 'Log of events', 'Ledger of draws', 'History of wounds']) {
      expect(book.text).toContain(words);
      expect(story.text).not.toContain(words);
    }
    expect(story.text).toContain('Closing report');
  });

  test('--gm has the secrets, says so on every sheet, and stays out of dist', async () => {
    expect(book.text).not.toContain('SECRET-GOAL');
    expect(gm.text).toContain('SECRET-GOAL');
    for (const { text } of gm.pages.slice(1)) expect(text).toContain('not for players');
    expect((await table.run('epub --gm --out dist')).status).toBe(1);
    expect(existsSync(join(table.cwd, 'dist/weir/weir-gm.epub'))).toBe(false);
  });
});

describe('every form of prose', async () => {
  const bytesIn = (TZ) => {
    const out = folder();
    const { status, stderr } = casefileProcess(['epub', '--content', everyForm, '--out', out], {
      env: { TZ },
    });
    if (status !== 0) throw new Error(stderr);
    return readFileSync(join(out, 'forms/forms.epub'));
  };
  const bytes = bytesIn('Pacific/Auckland');
  const book = readEpub(bytes);

  test('gives the same bytes again, in another time zone', () => {
    expect(bytesIn('America/Los_Angeles').equals(bytes)).toBe(true);
  });

  test('starts with its media type, uncompressed, and lists every file', () => {
    expect(bytes.toString('latin1', 30, 58)).toBe('mimetypeapplication/epub+zip');
    const listed = [...book.manifest.values()].map((path) => `book/${path}`);
    expect(Object.keys(book.files).slice(3)).toEqual(listed);
    expect(broken(book)).toEqual([]);
  });

  test('has a painted cover', async () => {
    const cover = sharp(book.files['book/cover.jpg']);
    expect(await cover.metadata()).toMatchObject({ width: 1600, height: 2400 });
    const { r, b } = (await cover.stats()).dominant;
    expect(r - b, 'manila').toBeGreaterThan(50);
  });

  test('numbers its exhibits, and turns a photograph upright', async () => {
    const page = book.pages.find(({ title }) => title === 'Links and pictures');
    expect(page.text.match(/(?<=Exhibit )\d+/g).map(Number)).toEqual([
      1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11,
    ]);
    const { src } = page
      .all('img')
      .find(({ properties }) => /on its side/.test(properties.alt)).properties;
    expect(await sharp(book.files[`book/${src}`]).metadata()).toMatchObject({
      width: 240,
      height: 320,
    });
  });

  test('embeds only as much of a fallback font as it needs, with its licence', async () => {
    const [symbols] = facesOf(book, 'DejaVu Sans');
    expect(['א', '♠', 'A'].map((sign) => prints(symbols, sign))).toEqual([true, true, false]);
    expect(symbols.listNames().map(({ nameId }) => nameId)).toContain(13);
    expect(prints(facesOf(book, 'Noto Emoji')[0], '🔪')).toBe(true);
    const plain = await epubOf({ 'a/1.md': 'Plain words.' });
    expect(['Caveat', 'DejaVu Sans', 'Noto Emoji'].flatMap((name) => facesOf(plain, name))).toEqual(
      [],
    );
  });
});

test("a case's own font prints what the others lack, and its language sets the direction", async () => {
  const font = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSerif.ttf');
  const book = await epubOf({
    'a/case.yaml': 'language: he\nfonts: [own.ttf]',
    'a/own.ttf': readFileSync(font),
    'a/1.md': 'გამარჯობა',
  });
  expect(prints(facesOf(book, 'Case')[0], 'გ')).toBe(true);
  expect(book.opf).toContain('page-progression-direction="rtl"');
});

test('a lettered exhibit is named in the language of its case', async () => {
  const book = await epubOf({
    'a/case.yaml': 'language: fr\ntheme: catch-me',
    'a/1.mdx': '<Evidence label="B">\nUn gant.\n</Evidence>',
  });
  expect(book.text).toContain('Pièce B');
});

test('text stays text, and any name, address or anchor makes a sound link', async () => {
  const book = await epubOf({
    'a/case.yaml': 'title: <b>Tom & "Jerry"</b>',
    'a/1.md':
      '[[東京#Дом]] [a[^1]](https://a.org/é|%#b#c) b[^1] ![[東京]] ![[東京]] &lt;/p>\n\n[^1]: c',
    'a/東京.md': 'a\n\n## Дом\n\nb[^1]\n\n[^1]: c',
    [`a/${'長'.repeat(60)}.md`]: 'a',
  });
  expect(textOf(book.pages[1].all('h1')[0]).trim()).toBe('<b>Tom & “Jerry”</b>');
  expect(book.opf).toContain('&lt;b&gt;Tom &amp;');
  expect(book.text).toContain('</p>');
  expect(book.pages[3].source).toContain('<a href="https://a.org/%C3%A9%7C%25%23b#c">a</a><sup>');
  expect(Object.keys(book.files).filter((path) => !/^[\w./-]{1,120}$/.test(path))).toEqual([]);
  expect(broken(book)).toEqual([]);
});
