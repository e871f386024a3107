// What rehype reads for us: a tag's attributes, entities, and the text of preformatted HTML.
import type { Nodes, Root } from 'hast';
import { rehype } from 'rehype';
import { type Reading, tidy } from './reading.ts';

const parser = rehype().data('settings', { fragment: true }).freeze();
const parse = (html: string): Root => parser.parse(html);

const textOf = (node: Nodes): string =>
  'children' in node ? node.children.map(textOf).join('') : node.type === 'text' ? node.value : '';

export const decodeEntities = (text: string): string =>
  text.replace(/&#?\w{1,32};/g, (entity) => tidy(textOf(parse(entity))));

const VALUE =
  /=\s{0,9}(?:"[^"]*"|'[^']*'|[“”„]([^“”"]*)[“”"]|‘([^’]*)’|\{((?:[^{}]|\{[^{}]*\})*)\})/g;
const LITERAL = /^(?:"([^"]*)"|'([^']*)'|`([^`$]*)`|\[?([\d\s,.]+)\]?)$/;

/**
 * The attributes of a tag, by lower-case name. A value may stand in straight or curly quotes, in
 * none, or as a string or numbers in braces. Anything that would be code is left out.
 */
export function readAttributes(
  typed: string,
  line: number,
  reading: Reading,
): Record<string, string> {
  const attributes: Record<string, string> = Object.create(null);
  if (!/[^\s/]/.test(typed)) return attributes;
  const refuse = (what: string): void =>
    reading.warn(
      line,
      `${what} would be code, which never runs here, so it is left out.`,
      'Take it away, or write the value as plain text in quotes.',
    );

  const source = reading.tokens.typed(typed).replace(/\/$/, '');
  const html = source.replace(VALUE, (whole, double?: string, single?: string, braced?: string) => {
    const literal = braced === undefined ? undefined : LITERAL.exec(braced.trim());
    if (literal === null) refuse('An expression in an attribute');
    const value = double ?? single ?? (literal === null ? '' : literal?.slice(1).join(''));
    return value === undefined ? whole : `="${value.replaceAll('"', '&quot;')}"`;
  });
  if (/(?:^|\s)\{\s*\.\.\./.test(html)) refuse('An expression among the attributes');

  const [element] = parse(`<span ${html}>`).children;
  for (const [name, value] of Object.entries(
    element?.type === 'element' ? element.properties : {},
  )) {
    if (/^on[a-z]{3,}$/i.test(name) && value) refuse(`The attribute ${name.toLowerCase()}`);
    else attributes[name.toLowerCase()] = tidy([value].flat().join(' '));
  }
  return attributes;
}
