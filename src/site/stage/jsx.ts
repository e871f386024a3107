// The only way that text enters staged MDX. Whatever could mean something to Markdown, JSX or
// JavaScript is written as a character reference, so a writer's words can only ever be words.

declare const brand: unique symbol;

/** MDX that is safe to stage. It never holds a newline. */
export type Mdx = string & { [brand]: true };

/** A prop of the staged document, handed on to a component. */
export const SCOPE = Symbol('props.scope');

type Child = Mdx | '' | undefined;
type Attributes = Record<string, string | number | boolean | object | typeof SCOPE | undefined>;

const MEANINGFUL = /[^\p{L}\p{M}\p{N}\p{So} ,;?‘’“”–—…]/gu;
/** Markdown reads a full stop only in a bare address, where a letter follows it. */
const PLAIN_STOP = /&#46;(?= |$)/g;

export const text = (value: string): Mdx =>
  value
    .replace(MEANINGFUL, (character) => `&#${character.codePointAt(0)};`)
    .replace(PLAIN_STOP, '.') as Mdx;

export const joined = (parts: Mdx[]): Mdx => parts.join('') as Mdx;

function attribute([name, value]: [string, Attributes[string]]): string {
  if (value === undefined || value === false) return '';
  if (value === true) return ` ${name}`;
  if (value === SCOPE) return ` ${name}={props.scope}`;
  if (typeof value === 'string') return ` ${name}="${text(value)}"`;
  const json = JSON.stringify(value).replace(/[\u2028\u2029]/g, ' ');
  return ` ${name}={${json}}`;
}

/** A child that is `''` or `undefined` is left out. */
export function element(name: string, attributes: Attributes = {}, ...children: Child[]): Mdx {
  const opening = name + Object.entries(attributes).map(attribute).join('');
  const inside = children.join('');
  return (inside ? `<${opening}>${inside}</${name}>` : `<${opening} />`) as Mdx;
}
