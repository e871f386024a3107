import { strFromU8, unzipSync } from 'fflate';
import { rehype } from 'rehype';

/** Every element of some HTML for which `wanted` holds. */
export const elementsOf = (node, wanted) => [
  ...(node.type === 'element' && wanted(node) ? [node] : []),
  ...(node.children ?? []).flatMap((child) => elementsOf(child, wanted)),
];

const INLINE = /^(a|em|strong|s|u|del|mark|sup|sub|code|span|label)$/;

/** The text of some HTML, with a space wherever a block or a line ends. */
export function textOf(node) {
  if (node.type === 'text') return node.value;
  if (/^(script|style|svg|head)$/.test(node.tagName)) return '';
  const text = (node.children ?? []).map(textOf).join('');
  return INLINE.test(node.tagName) ? text : ` ${text} `;
}

export const parseHtml = (html) => rehype().parse(html);

/** What a reader finds in an EPUB: its files, and its pages in the order of the spine. */
export function readEpub(bytes) {
  const files = unzipSync(bytes);
  const source = (path) => strFromU8(files[`book/${path}`]);
  const opf = source('package.opf');
  const manifest = new Map(
    [...opf.matchAll(/<item id="(.*?)" href="(.*?)"/g)].map(([, id, href]) => [id, href]),
  );
  const pages = [...opf.matchAll(/<itemref idref="(.*?)"/g)].map(([, id]) => {
    const file = manifest.get(id);
    const tree = parseHtml(source(file));
    const all = (name) => elementsOf(tree, (node) => !name || node.tagName === name);
    const text = textOf(tree).replace(/\s+/g, ' ');
    return { file, source: source(file), all, text, title: all('title')[0].children[0].value };
  });
  return { files, opf, manifest, pages, source, text: pages.map(({ text }) => text).join('\n') };
}
