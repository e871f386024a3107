import { strFromU8 } from 'fflate';
import type { Element, ElementContent } from 'hast';
import { toXml } from '../../art/xml.ts';
import type { Case } from '../../edition/edition.ts';
import type { Fault } from '../../edition/faults.ts';
import type { Host } from '../../host.ts';
import { withLanguages } from '../../html/languages.ts';
import { type Content, h } from '../../html/nodes.ts';
import { otherLanguage } from '../../language/fallbacks.ts';
import { directionOf } from '../../language/typography.ts';
import { imagesIn } from '../exhibits.ts';
import { geometryOf } from '../layout/geometry.ts';
import { tagIn } from '../layout/page.ts';
import { manuscriptOf } from '../manuscript.ts';
import type { BookOptions } from '../options.ts';
import { coverOf, fullTitle, type Section } from '../plan.ts';
import { createTypesetter, missingWarnings } from '../type/typesetter.ts';
import { COVER, paintCover } from './cover.ts';
import { type Ebook, fileOf } from './ebook.ts';
import { embedFonts } from './fonts.ts';
import { DECLARATION } from './markup.ts';
import { ncx } from './navigation.ts';
import { bind, identifierOf, NCX } from './package.ts';
import { Pictures } from './pictures.ts';
import { WRITERS } from './sections.ts';

export interface SetEpub {
  bytes: Uint8Array;
  warnings: Fault[];
}

const STYLES = 'style.css';

const stylesheet = (host: Host): string =>
  ['type', 'story', 'papers', 'panels', 'front-and-back', 'logbook', 'dark']
    .map((name) =>
      strFromU8(host.bundled(`casefile/src/core/book/epub/styles/${name}.css`) as Uint8Array),
    )
    .join('\n');

function coverFile(book: Ebook): Element {
  const { kase, words } = book;
  const alt = words.say('book.cover.alt', { title: kase.title, stamp: coverOf(kase, words).stamp });
  const image = h('img', { src: COVER.path, alt, role: 'doc-cover' });
  return page(
    book,
    book.sections[0] as Section,
    h('section.cover', { 'epub:type': 'cover' }, image),
  );
}

function sectionFile(book: Ebook, section: Section): Element {
  const notice = book.gm && h('p.label.alarming.gm', {}, book.words.say('book.gm'));
  return page(book, section, [notice, WRITERS[section.kind](section, book)]);
}

function page(
  { kase: { language, wording }, words }: Ebook,
  section: Section,
  body: Content,
): Element {
  const head = [
    h('meta', { charset: 'utf-8' }),
    h('title', {}, fullTitle(words, section)),
    h('link', { rel: 'stylesheet', href: STYLES }),
  ];
  const marked = withLanguages(body, otherLanguage(wording, language));
  return h(
    'html',
    {
      xmlns: 'http://www.w3.org/1999/xhtml',
      'xmlns:epub': 'http://www.idpf.org/2007/ops',
      lang: language,
      'xml:lang': language,
      dir: directionOf(language),
    },
    h('head', {}, head),
    h('body', { class: section.look, 'epub:type': `${section.matter}matter` }, marked),
  );
}

const isHandwritten = (node: ElementContent): boolean =>
  node.type === 'element' &&
  (['hand', 'margin'].includes(String(node.properties.className)) ||
    node.children.some(isHandwritten));

/** Makes a case into an EPUB 3. The same case and options give the same bytes. */
export async function setEpub(
  host: Host,
  kase: Case,
  options: Pick<BookOptions, 'mechanics' | 'gm' | 'siteUrl' | 'onProgress'> = {},
): Promise<SetEpub> {
  const { onProgress } = options;
  const type = createTypesetter(host, kase);
  const manuscript = manuscriptOf(host, kase, options);
  const pictures = new Pictures(type, manuscript.words);
  const book: Ebook = { ...manuscript, pictures };

  const images = imagesIn([kase.parts.map(({ dossier }) => dossier), kase.entries]);
  await pictures.render(host, images, (done) => onProgress?.('Developing photographs', done * 0.5));

  onProgress?.('Writing the pages', 0.5);
  const geometry = geometryOf('6x9', 'screen', 0);
  const tag = tagIn(undefined, 'Document');
  const cover = await paintCover({ ...book, edition: 'screen', geometry, type, tag });
  const pages = new Map<string, string>();
  let hasHandwriting = false;
  const add = (anchor: string, made: Element) => {
    hasHandwriting ||= isHandwritten(made);
    pages.set(fileOf(anchor), `${DECLARATION.text}<!DOCTYPE html>\n${toXml(made)}`);
  };
  add('/cover', coverFile(book));
  for (const section of book.sections) add(section.anchor, sectionFile(book, section));

  onProgress?.('Binding', 0.8);
  const fonts = embedFonts(host, [...pages.values()], kase, hasHandwriting);
  const files = new Map<string, string | Uint8Array>([
    ...pages,
    [NCX, ncx(book, identifierOf(book)).text],
    [STYLES, fonts.css + stylesheet(host)],
    [COVER.path, cover],
    ...pictures.files,
    ...fonts.files,
  ]);
  return { bytes: bind(book, files), warnings: missingWarnings(type) };
}
