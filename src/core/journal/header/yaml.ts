import { stopAt } from '../fault.ts';
import { LIMITS } from '../limits.ts';
import { matchAt } from '../prose/source-text.ts';
import { type Field, mapping, sequence } from './field.ts';
import {
  indentOf,
  mendSigns,
  mendSpacing,
  mendValues,
  mendWrapping,
  withoutComment,
} from './mend.ts';
import {
  lineFinder,
  pairsOf,
  type YamlCollection,
  type YamlNode,
  type YamlScalar,
  type YamlTree,
  yamlTree,
} from './yaml-tree.ts';

interface Parsed extends YamlTree {
  source: string;
}

/** The parser refuses these, which come unseen with pasted text. */
const UNPRINTABLE = /[^\t\n\r -~\x85\xa0-\ufffd]/g;

function parse(typed: string): Parsed {
  const source = mendSigns(typed.replace(UNPRINTABLE, ''));
  return { source, ...yamlTree(source) };
}

const TAB_INDENT = /^ *\t/m;

/** Its `source` is the mended text, whose lines are those of the typed one. */
export function parseForgivingly(source: string): Parsed {
  const strict = parse(source);
  if (!strict.error && strict.root?.kind !== 'scalar') return strict;
  const mended = (tabWidth: number): Parsed =>
    parse(mendValues(mendSpacing(mendWrapping(source), tabWidth)));
  const narrow = mended(2);
  if (!narrow.error || !TAB_INDENT.test(source)) return narrow;
  // Among lines indented with spaces, a tab is as wide as the writer's editor showed it.
  return [4, 8].map(mended).find(({ error }) => !error) ?? narrow;
}

/** In a list of words, `- violence: mild` is one more of them, though YAML sees a key in it. */
function withWords(item: Field): Field {
  const [pair] = item.keys?.size === 1 ? item.keys : [];
  if (item.text || !pair) return item;
  const [key, { text, value }] = pair;
  if (text === undefined && value !== undefined) return item;
  return { ...item, text: `${key}: ${text ?? ''}`.trim() };
}

const AFTER_VALUE = /(?::|[ \t]*#).*/y;

type Refuse = (line: number, cause: string, fix: string) => never;

function toField({ source, root }: Parsed, firstLine: number, refuse: Refuse): Field {
  const anchors = new Map<string, { field: Field; size: number }>();
  let values = 0;
  let aliased = 0;
  const indexAt = lineFinder(source);
  const lineAt = (node: YamlNode) => firstLine + indexAt(node.from);

  /** A value's own characters, and what YAML took for a comment after them. */
  function typed({ to }: YamlNode, own: string): string | undefined {
    const rest = source[to] !== '\n' && matchAt(AFTER_VALUE, source, to)?.[0];
    return (rest ? own + withoutComment(rest) : own).trim() || undefined;
  }

  function convert(node: YamlScalar | YamlCollection, line: number, depth: number): Field {
    if (node.kind === 'scalar') {
      const text = node.isPlain ? typed(node, node.words) : node.words.trim();
      const blank = node.value === null || node.value === '';
      return {
        line,
        value: blank ? undefined : node.value,
        text: blank && /^(~|null|)$/.test(text ?? '') ? undefined : text,
      };
    }
    const text = node.isInBrackets ? typed(node, source.slice(node.from, node.to)) : undefined;
    if (node.kind === 'list') {
      const items = node.items.map((item) => withWords(read(item, lineAt(item), depth + 1)));
      return sequence(line, items, text);
    }
    const keys = new Map<string, Field>();
    const merged: Field[] = [];
    for (const [name, value] of pairsOf(node)) {
      const key = name.kind === 'scalar' ? name.words : source.slice(name.from, name.to);
      const at = lineAt(name);
      if (name.from === name.to)
        refuse(at, 'This colon has no key before it.', 'Add the key, or take out the colon.');
      const field = read(value, at, depth + 1);
      const earlier = keys.get(key);
      if (earlier && JSON.stringify(earlier.value) !== JSON.stringify(field.value)) {
        refuse(at, `"${key}" is set twice, here and on line ${earlier.line}.`, 'Keep one of them.');
      }
      if (key === '<<') merged.push(...(field.items ?? [field]));
      else keys.set(key, field);
    }
    for (const other of merged) {
      for (const [key, field] of other.keys ?? []) if (!keys.has(key)) keys.set(key, field);
    }
    return mapping(line, keys, text);
  }

  function read(node: YamlNode | undefined, line: number, depth: number): Field {
    if (!node) return { line, value: undefined };
    if (depth > LIMITS.nesting) {
      refuse(line, `This is nested over the limit of ${LIMITS.nesting} levels.`, 'Flatten it.');
    }
    if (node.kind === 'alias') {
      const anchor = anchors.get(node.name);
      if (!anchor) return { line, value: `*${node.name}`, text: `*${node.name}` };
      values += anchor.size;
      aliased += anchor.size;
      if (aliased <= LIMITS.aliasedValues) return { ...anchor.field, line };
      refuse(
        line,
        `The aliases (*name) here expand past the limit of ${LIMITS.aliasedValues} values.`,
        'Write the values out, with fewer aliases.',
      );
    }
    const before = values++;
    const field = convert(node, line, depth);
    if (node.anchor) anchors.set(node.anchor, { field, size: values - before });
    return field;
  }

  return read(root, firstLine, 0);
}

/** A line that lacks its colon is taken for the start of the next key, where the parser then stops. */
function lineToBlame(linesRead: string[]): number {
  const last = linesRead.length - 1;
  const before = linesRead.findLastIndex((line, at) => at < last && line.trim() !== '');
  const line = linesRead[before] ?? '';
  const lacksColon = /^\s*[^\s#-]/.test(line) && !/:(\s|$)/.test(line);
  return lacksColon && indentOf(line) === indentOf(linesRead[last] ?? '') ? before : last;
}

const TOO_DEEP = new RegExp(`(?:[[{] ?|- ){${LIMITS.nesting + 1}}`);

/** Reads YAML that starts on `firstLine` of its file. Throws a `FaultError` when it cannot. */
export function readYaml(source: string, file: string, firstLine: number): Field {
  const refuse: Refuse = (line, cause, fix) => {
    throw stopAt({ file, line }, cause, fix);
  };
  const deep = TOO_DEEP.exec(source);
  if (deep) {
    const line = firstLine + source.slice(0, deep.index).split('\n').length - 1;
    refuse(line, `This is nested over the limit of ${LIMITS.nesting} levels.`, 'Flatten it.');
  }
  const parsed = parseForgivingly(source);
  const { error } = parsed;
  if (!error) return toField(parsed, firstLine, refuse);
  const at = Math.min(error.at, parsed.source.trimEnd().length);
  return refuse(
    firstLine + lineToBlame(parsed.source.slice(0, at).split('\n')),
    `This line cannot be read as "key: value" (${error.reason.split(';')[0]}).`,
    `Line it up with the lines around it${TAB_INDENT.test(source) ? ', with spaces in place of tabs' : ''}, close any bracket, and put text in "double quotes".`,
  );
}
