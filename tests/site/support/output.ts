import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { rehype } from 'rehype';
import { filesUnder } from '../../../src/site/site-files.ts';

/** Every file of a built site as text, with the search index unpacked. */
export const everyFileOf = (dir: string) =>
  new Map(
    filesUnder(dir).map((file) => {
      const bytes = readFileSync(join(dir, file));
      return [file, (/\.pf_/.test(file) ? gunzipSync(bytes) : bytes).toString()];
    }),
  );

/** Each file of a project's cache, with its inode. What is made afresh goes in as a new file. */
export function cachedIn(project: string) {
  const cache = join(project, '.casefile', 'cache');
  return readdirSync(cache).map((name) => `${name}:${statSync(join(cache, name)).ino}`);
}

/** The words of a page that a reader meets without opening a seal. */
export function shownText(html: string): string {
  const textOf = (node): string => {
    if (node.type === 'text') return node.value;
    if (['head', 'script', 'style'].includes(node.tagName)) return '';
    if (node.properties?.className?.includes('unsealed')) return '';
    return (node.children ?? []).map(textOf).join('');
  };
  return textOf(rehype().parse(html)).replace(/\s+/g, ' ');
}
