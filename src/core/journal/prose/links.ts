// Lifts out wikilinks, addresses and the targets of Markdown links, before a `|`, a `_` or a space
// in one of them can be taken for something else.
import { DATA_PICTURE } from '../data-pictures.ts';
import { decodeEntities } from './html.ts';
import type { Reading } from './reading.ts';
import type { SourceText } from './source-text.ts';
import { addressTarget, embedOf, nameTarget } from './targets.ts';
import { MARKER_START } from './tokens.ts';
import { setType } from './typography.ts';

/** A `data:` address is far longer than the later stages allow for. */
export const liftDataPictures = (source: SourceText, { tokens, pictures }: Reading): SourceText =>
  source.rewrite(DATA_PICTURE, ([value]) => {
    const short = `data:${pictures.size}`;
    pictures.set(short, value);
    return tokens.add({ kind: 'text', value, verbatim: true }, short);
  });

const WIKILINK = /(?<!\\)(!?)\[\[([^[\]\n]{0,1000})\]\](?!\((?:https?:|[./#]))/g;

export function liftWikilinks(source: SourceText, reading: Reading): SourceText {
  const { tokens } = reading;
  return source.rewrite(WIKILINK, ([typed, embeds, inside = ''], line) => {
    const [target = '', ...rest] = inside.split(/\\?\|/);
    const name = tokens.typed(target).trim();
    const to = nameTarget(name, line);
    if (embeds)
      return tokens.blocks(embedOf(to, { alt: tokens.plain(rest.join('|')) }, reading), typed);
    // An alias that was all private takes the name with it.
    if (rest.length > 0 && rest.join('').trim() === '' && reading.withheld.length > 0) return '';
    const alias = rest.length > 1 ? rest.join(tokens.literal('|')) : rest[0]?.trim();
    if (!alias && !to) return name ? target : '';
    if (alias) return tokens.wrapped({ type: 'link', to }, alias, `[[${name}|`, ']]');
    // The page may be withheld, so its folder and heading are left out until that is known.
    const full = name.replace(/#\^.*/, '').split('#').filter(Boolean).join(' › ') || name;
    const short = name.split('#')[0]?.split(/[\\/]/).findLast(Boolean)?.trim() || full;
    if (to?.kind === 'name' && short !== full) to.fullLabel = setType(full, reading.language);
    return tokens.wrapped({ type: 'link', to }, tokens.literal(short), '[[', ']]');
  });
}

const DESTINATION =
  /(?<!\\)\]\((?:((?:<[^<>\n]{0,2000}>)?(?:[^()\n]|\([^()\n]{0,300}\)){0,2000})\))?/g;
const TITLED = /^(.*?\S)\s+(?:"(.*)"|'(.*)'|“(.*)”)$/;
const FILE_WITH_SPACES = /\.[a-z\d]{2,5}(?:#.*)?$|^#/i;

/** A target with spaces is taken as one when it names a file; `[sic](he said so)` stays text. */
export function liftDestinations(source: SourceText, reading: Reading): SourceText {
  const { tokens } = reading;
  return source.rewrite(DESTINATION, ([, inside], line) => {
    if (inside === undefined) return ']\\(';
    const typed = tokens.typed(inside).trim();
    const titled = /["'”]$/.test(typed) ? TITLED.exec(typed) : null;
    const bare = titled?.[1] ?? typed;
    const address = unescaped(bare.replace(/^<(.*)>$/, '$1'));
    const isProse =
      /\s/.test(bare) && !/^(?:<|javascript:)/i.test(bare) && !FILE_WITH_SPACES.test(bare);
    if (isProse) return `]\\(${inside})`;
    const title = unescaped(titled?.[2] ?? titled?.[3] ?? titled?.[4] ?? '');
    const to = addressTarget(address, line, reading);
    return `](${tokens.add({ kind: 'target', to, title }, inside)})`;
  });
}

const unescaped = (text: string): string =>
  decodeEntities(text.replace(/\\([()<>"'[\]_* ])/g, '$1'));

const ADDRESS = new RegExp(
  `<((?:https?://|mailto:|tel:)[^\\s<>${MARKER_START}]+|[\\w.+-]{1,64}@[\\w-]{1,63}\\.[\\w.-]{2,99})>` +
    `|(?<![a-z\\d/@.])(?:https?://|www\\.)[^\\s<>[\\]|"“”\`${MARKER_START}]+`,
  'gi',
);

/** An address without the punctuation, or the closing emphasis, that follows it in a sentence. */
function withoutTrail(address: string): string {
  let unopened = address.split(')').length - address.split('(').length;
  let end = address.length;
  while (
    /[?!.,:;*_~'’…=\\]/.test(address[end - 1] ?? '') ||
    (address[end - 1] === ')' && unopened-- > 0)
  )
    end--;
  return address.slice(0, end);
}

export function liftAddresses(source: SourceText, reading: Reading): SourceText {
  return source.rewrite(ADDRESS, ([typed, bracketed], line) => {
    const value = bracketed ?? withoutTrail(typed);
    const isMail = bracketed !== undefined && !value.includes(':');
    const to = addressTarget(isMail ? `mailto:${value}` : value, line, reading);
    if (to?.kind !== 'url') return undefined;
    const label = reading.tokens.add({ kind: 'text', value, verbatim: true }, value);
    const trail = bracketed ? '' : typed.slice(value.length);
    return reading.tokens.wrapped({ type: 'link', to }, label) + trail;
  });
}

const HIGHLIGHT =
  /(?<![=\w\\])==(?![\s=])((?:[^=\n]|=(?!=)|\n(?!\s*\n)){1,5000})(?<![\s=])==(?!=)/g;

export const liftHighlights = (source: SourceText, { tokens }: Reading): SourceText =>
  source.rewrite(HIGHLIGHT, ([, words = '']) =>
    tokens.wrapped({ type: 'mark' }, words, '==', '=='),
  );
