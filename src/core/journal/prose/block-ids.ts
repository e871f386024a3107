// Obsidian's `^id`, by which another note may embed a block or link to it.
import type { Reading } from './reading.ts';
import { matchAt, type SourceText } from './source-text.ts';

const BLOCK_ID = /(?:^([ \t>]*)|(?<=[ \t]|\]\]))\^([a-z\d][a-z\d-]{0,90})[ \t]*$/gim;
/** Obsidian's own ids have six characters, and a chosen one often has a hyphen. */
const SURELY_AN_ID = /^(?:(?=[a-z]*\d)[a-z\d]{6}|.+-.+)$/;
const ENDS_BLOCK = /(?:\n[ \t>]*(?:\n|$|[-+*] |\d+[.)] |#|<\/)|$)/y;

/** An id on a line of its own names the block above it. */
export function liftBlockIds(source: SourceText, { tokens, withheld }: Reading): SourceText {
  const { text } = source;
  if (!text.includes('^')) return source;
  const privateLines = new Set(
    withheld.filter(({ kind }) => kind !== 'comment').map(({ line }) => line),
  );
  return source.rewrite(BLOCK_ID, ({ 0: typed, 1: prefix, 2: id = '', index }, line) => {
    const endsBlock = matchAt(ENDS_BLOCK, text, index + typed.length) !== null;
    // `x ^2` is a power.
    const mayBeId = prefix !== undefined || (/[a-z]/i.test(id) && id.length > 1);
    if (!SURELY_AN_ID.test(id) && !(endsBlock && mayBeId)) return undefined;
    const marker = tokens.add({ kind: 'blockId', id: id.toLowerCase() });
    if (prefix === undefined) return marker;
    const above = source.lineAt(Math.max(0, text.slice(0, index).trimEnd().length - 1));
    for (let between = above + 1; between < line; between++)
      if (privateLines.has(between)) return prefix;
    // The blank line keeps it out of a table, where it would be a row.
    return `${prefix}\n${prefix}${marker}`;
  });
}
