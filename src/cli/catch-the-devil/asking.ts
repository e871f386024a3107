// The table's questions. Each is wiped once answered, so the screen keeps only what happened.

import { Cancelled } from '../terminal/cancelled.ts';
import type { KeyChoice } from '../terminal/keys.ts';
import { askKey } from '../terminal/keys.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { harmless, wrap } from '../terminal/text.ts';

export interface Question {
  /** Lines to keep in sight while it is asked. */
  above?: readonly string[];
  text: string;
}

export interface Row<T> extends KeyChoice<T> {
  /** Set under the label, faintly. */
  detail?: string;
}

/** Keys for a list: the digits, and then letters that no other choice beside a list uses. */
const LIST_KEYS = '123456789bcdfghiklmpvwxyz';

export const numbered = <T>(items: readonly T[], label: (item: T) => string): Row<T>[] =>
  items
    .slice(0, LIST_KEYS.length)
    .map((value, at) => ({ key: LIST_KEYS.charAt(at), label: label(value), value }));

/** One line of text as it is stored: in one Unicode form, with single spaces. */
export const tidy = (typed?: string): string | undefined =>
  harmless(typed ?? '', false)
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .trim() || undefined;

export const linesOf = (terminal: Terminal, text: string, lead = ''): string[] =>
  wrap(text, terminal.columns, lead).split('\n');

const headOf = (terminal: Terminal, { above = [''], text }: Question): string[] => [
  ...above,
  ...(text ? linesOf(terminal, terminal.style.bold(text), '  ') : []),
];

/** Keys pressed ahead of the next question wait for it, unechoed. Node undoes this on exit. */
function holdKeys({ surroundings }: Terminal): void {
  surroundings.input.setRawMode?.(true);
}

/** One key press, from `rows` set one under another and `keys` run together beneath them. */
export function press<T>(
  terminal: Terminal,
  question: Question,
  { rows = [], keys = [] }: { rows?: readonly Row<T>[]; keys?: readonly KeyChoice<T>[] },
): Promise<T> {
  const { bold, dim } = terminal.style;
  const listed = rows.flatMap(({ key, label, detail }) => [
    ...linesOf(terminal, label, `  ${dim('[')}${bold(key)}${dim(']')} `),
    ...(detail ? linesOf(terminal, dim(detail), '      ') : []),
  ]);
  const unlisted = rows.map((row) => ({ ...row, shown: false as const }));
  const above = [...headOf(terminal, question), ...listed];
  return askKey(terminal, [...unlisted, ...keys], above).finally(() => holdKeys(terminal));
}

/** The keys 1 to 6, for a real die, as one item of the legend. */
export const dieKeys = (label: string): KeyChoice<number>[] =>
  [1, 2, 3, 4, 5, 6].map((face) => ({
    key: String(face),
    shown: face === 1 && '1-6',
    label,
    value: face,
  }));

export const yesOrNo = (terminal: Terminal, question: Question, usual: boolean): Promise<boolean> =>
  press(terminal, question, {
    keys: [
      { key: 'y', label: 'yes', value: true },
      { key: 'n', label: 'no', value: false },
      { key: 'enter', label: usual ? 'yes' : 'no', value: usual },
    ],
  });

/** A line of text, or nothing when Enter alone is pressed. */
export async function type(
  terminal: Terminal,
  question: Question,
  hint = 'Enter to skip',
): Promise<string | undefined> {
  const { TextPrompt } = await import('@clack/core');
  const { input, output } = terminal.surroundings;
  const { dim } = terminal.style;
  const head = [...headOf(terminal, question), ...linesOf(terminal, dim(hint), '  ')];
  terminal.print(...head);
  const answer = await new TextPrompt({
    input,
    output,
    render() {
      if (this.state === 'submit' || this.state === 'cancel') return '';
      const [before, after] = [
        this.userInput.slice(0, this.cursor),
        this.userInput.slice(this.cursor),
      ];
      return linesOf(terminal, harmless(`${before}▏${after}`, false), '  › ').join('\n');
    },
  }).prompt();
  holdKeys(terminal);
  // The prompt ends its empty last frame with a line break.
  output.write(`\x1b[${head.length + 1}A\r\x1b[J`);
  if (typeof answer === 'symbol') throw new Cancelled();
  return tidy(answer);
}

/** As `type`, for an answer without which there is nothing to do. */
export async function typeNeeded(terminal: Terminal, question: Question): Promise<string> {
  const answer = await type(terminal, question, 'Esc to go back');
  if (!answer) throw new Cancelled();
  return answer;
}
