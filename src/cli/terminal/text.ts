import { createRequire } from 'node:module';
import { stripVTControlCharacters } from 'node:util';

// These two take a fifth of a turn's time to start, so they load only when a text needs them.
const load = createRequire(import.meta.url);
const stringWidth = (): typeof import('string-width').default => load('string-width').default;
const wrapAnsi = (): typeof import('wrap-ansi').default => load('wrap-ansi').default;

/** Latin letters, punctuation and what we draw with: all one column wide. */
const NARROW = /^[ -~\u00ae-\u024f\u2010-\u2027\u203a\u2212\u2500-\u25fc♠♣♥♦✎↑↶]*$/;

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for.
const CONTROL = /\x1b\[[\d;]*m|[\x00-\x08\x0b-\x1f\x7f-\x9f]/g;

/** Text with no control codes, except for colours where those are wanted. */
export const harmless = (text: string, keepColours: boolean): string =>
  text.replace(CONTROL, (found) => (keepColours && found.length > 1 ? found : ''));

export function widthOf(text: string): number {
  const bare = stripVTControlCharacters(text);
  return NARROW.test(bare) ? bare.length : stringWidth()(bare);
}

/** Pads with spaces to a width on the screen, whatever colours or wide letters the text has. */
export const padTo = (text: string, width: number): string =>
  text + ' '.repeat(Math.max(0, width - widthOf(text)));

/** Wraps text after a lead, with the later lines indented as far as the lead is wide. */
export function wrap(text: string, columns: number, lead = ''): string[] {
  const indent = ' '.repeat(widthOf(lead));
  const room = Math.max(16, columns - indent.length);
  return text
    .split('\n')
    .flatMap((line) =>
      room === Number.POSITIVE_INFINITY || widthOf(line) <= room
        ? line
        : wrapAnsi()(line, room, { hard: true }).split('\n'),
    )
    .map((line, index) => (index === 0 ? lead + line : line && indent + line));
}

/** Sets blocks of lines next to each other, tops level. */
export function sideBySide(blocks: readonly (readonly string[])[], gap = 2): string[] {
  const widths = blocks.map((block) => Math.max(0, ...block.map(widthOf)) + gap);
  const height = Math.max(0, ...blocks.map((block) => block.length));
  return Array.from({ length: height }, (_, row) =>
    blocks
      .map((block, at) => padTo(block[row] ?? '', widths[at] ?? 0))
      .join('')
      .trimEnd(),
  );
}
