import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { filesUnder } from '../../src/site/site-files.ts';
import { parseHtml, readEpub } from '../book/epub/read-epub.ts';
import { readPdf } from '../book/read-pdf.ts';
import { casefile, folder } from '../support/casefile.ts';
import { pseudoJournal } from './pseudo.ts';

let out: string;
const read = (file) => readFileSync(join(out, file), 'utf8');

beforeAll(() => {
  const [content, cwd] = [pseudoJournal(), folder()];
  out = join(cwd, 'site');
  for (const call of [
    ['build', '--out', out],
    ['pdf', '--case', 'weir', '--gm', '--out', join(out, '../gm')],
  ]) {
    const { status, stderr } = casefile([...call, '--content', content]);
    expect(status, stderr).toBe(0);
  }
}, 600_000);

const SPOKEN = ['alt', 'title', 'ariaLabel', 'ariaValueText', 'ariaRoleDescription', 'placeholder'];

/** All that a page shows or has read aloud, apart from what is marked as another case's. */
function heard(node) {
  if (node.type === 'text') return [node.value];
  const { tagName, properties = {}, children = [], content } = node;
  if (
    /^(script|style)$/.test(tagName) ||
    (/^(li|p)$/.test(tagName) && /^(fr|he)$/.test(properties.lang))
  )
    return [];
  const isPreview = /description|title|alt|site_name/.test(properties.name ?? properties.property);
  return [
    ...SPOKEN.flatMap((name) => properties[name] ?? []),
    ...(tagName === 'meta' && isPreview ? [properties.content] : []),
    ...(content?.children ?? children).flatMap(heard),
  ];
}

/** The values of these keys, at any depth. */
const valuesOf = (data, keys) =>
  Object.entries(data ?? {}).flatMap(([key, value]) =>
    typeof value === 'object' ? valuesOf(value, keys) : keys.includes(key) ? value : [],
  );

const READERS = {
  html: (bytes) => heard(parseHtml(String(bytes))),
  xml: (bytes) =>
    [
      ...String(bytes)
        .replace(/<item>((?!<\/item>).)*\/(fr|he)\/.*?<\/item>/gs, '')
        .matchAll(/<(title|description|category)>(.*?)<\//gs),
    ].map(([, , text]) => text.replace(/&lt;.*?&gt;|&\w+;/g, '')),
  epub(bytes) {
    const { files, source } = readEpub(bytes);
    const pages = Object.keys(files).filter((file) => /\.(xhtml|ncx)$/.test(file));
    return pages.flatMap((file) => heard(parseHtml(source(file.replace('book/', '')))));
  },
  async pdf(bytes) {
    const { text, pages, outline, info } = await readPdf(bytes);
    return [
      ...text.split('\n'),
      ...valuesOf([pages, outline, info], ['label', 'alt', 'title', 'Title', 'Subject']),
    ];
  },
};

/** A game's own name, addresses and the names of files. */
const NO_WORDS =
  /catch the devil|(https?:\/\/)?(example\.org|exstasisgames\.com|sagelt\.itch\.io)\S*|\.(png|wav)\b/gi;

test('no word of any page, feed or book bypasses the catalogue', async () => {
  const files = [
    ...filesUnder(out).filter((file) => !/^(fr|he)\b/.test(file)),
    '../gm/weir/weir-gm.pdf',
  ];
  const strays = new Map();
  for (const file of files) {
    const texts = await READERS[extname(file).slice(1)]?.(readFileSync(join(out, file)));
    for (const text of texts ?? [])
      if (/[a-z]{2}/i.test(text.replace(NO_WORDS, ''))) strays.set(text.trim(), file);
  }
  const kinds = ['read', 'timeline', 'table', 'odds', 'board'].map(
    (page) => `hunt/${page}/index.html`,
  );
  expect(files).toEqual(
    expect.arrayContaining([...kinds, 'index.html', 'search/index.html', '404.html']),
  );
  expect(files.filter((file) => /\.(pdf|epub)$/.test(file))).toHaveLength(9);
  expect(Object.fromEntries(strays)).toEqual({});
});

test('one shelf holds each case in its own language and direction', () => {
  expect(read('index.html')).toMatch(/<li[^>]* lang="fr" dir="ltr".*?1 rapport\b/s);
  expect(read('he/index.html')).toMatch(/<html lang="he" dir="rtl"/);
  expect(read('fr/updates/1/index.html')).toContain('«\u202fTu me manques\u202f!\u202f»');
});

test('labels and the English that stands in for the rest are each marked with their language', () => {
  expect(read('he/index.html')).toMatch(/<h2[^>]* lang="en"[^>]*><span lang="he">תוכן העניינים</);
  const epub = filesUnder(out).find((file) => /^he\b.*\.epub$/.test(file));
  const { pages } = readEpub(readFileSync(join(out, epub)));
  expect(pages.map(({ source }) => source).join()).toContain('<span lang="en">Credits</span>');
});
