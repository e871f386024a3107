import { Cancelled } from '../../output/cancelled.ts';
import type { Input, Terminal } from './terminal.ts';
import { harmless, widthOf } from './text.ts';

export interface KeyChoice<T> {
  /** A letter or digit, `up`, or `enter`, which the space bar presses too. */
  key: string;
  label: string;
  value: T;
  /** What the legend prints for the key, such as `1-6`; false leaves it out. */
  shown?: string | false;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: arrow keys arrive as escape sequences.
const FIRST_KEY = /^(\x1b[[O][\d;]*[~A-Za-z]|\r\n|[\s\S])/u;
const STOP_KEYS = ['\x03', '\x04', '\x1b', ''];

const nameOf = (key: string): string =>
  /^\s+$/.test(key) ? 'enter' : /^.[[O]A$/.test(key) ? 'up' : key.toLowerCase();

/**
 * One key press, or '' if the input ends or the time runs out. Any keys that came with it are put
 * back, so that a fast typist loses none.
 */
function nextKey(input: Input, milliseconds?: number): Promise<string> {
  return new Promise((resolve) => {
    const timer = milliseconds === undefined ? undefined : setTimeout(() => take(), milliseconds);
    const take = (chunk: Buffer | string = ''): void => {
      clearTimeout(timer);
      input.off('data', take).off('end', take).pause();
      const typed = String(chunk);
      const key = FIRST_KEY.exec(typed)?.[0] ?? '';
      if (typed.length > key.length) input.unshift(Buffer.from(typed.slice(key.length)));
      resolve(key);
    };
    input.on('data', take).on('end', take).resume();
  });
}

function legend<T>(terminal: Terminal, choices: readonly KeyChoice<T>[]): string[] {
  const { bold, dim } = terminal.style;
  const lines: string[] = [];
  for (const { key, label, shown = key === 'enter' ? 'Enter' : key } of choices) {
    if (shown === false) continue;
    const item = `  ${dim('[')}${bold(shown)}${dim(']')} ${harmless(label, true)}`;
    const last = lines.at(-1);
    if (last !== undefined && widthOf(last + item) <= terminal.columns)
      lines[lines.length - 1] += item;
    else lines.push(...terminal.linesOf(item.trim(), '  '));
  }
  return lines;
}

/** Waits for one of the keys, with a legend that is wiped, as is `above`, once it is pressed. */
export async function askKey<T>(
  terminal: Terminal,
  choices: readonly KeyChoice<T>[],
  above: readonly string[] = [],
): Promise<T> {
  const { input, output } = terminal.surroundings;
  const lines = [...above.map((line) => harmless(line, true)), ...legend(terminal, choices)];
  const rows = lines.reduce(
    (sum, line) => sum + Math.ceil((widthOf(line) || 1) / (output.columns || 80)),
    0,
  );
  input.setRawMode?.(true);
  output.write(`${lines.join('\n')}\n`);
  try {
    for (;;) {
      const pressed = await nextKey(input);
      if (STOP_KEYS.includes(pressed)) throw new Cancelled();
      const name = nameOf(pressed);
      const choice = choices.find(({ key }) => key === name);
      if (choice) return choice.value;
    }
  } finally {
    input.setRawMode?.(false);
    output.write(`\x1b[${rows}A\r\x1b[J`);
  }
}

/** Waits until Enter has not been pressed for so long. Any other key ends the wait, and is kept. */
export async function dropEnters({ surroundings }: Terminal, milliseconds: number): Promise<void> {
  const { input } = surroundings;
  input.setRawMode?.(true);
  let key = await nextKey(input, milliseconds);
  while (nameOf(key) === 'enter') key = await nextKey(input, milliseconds);
  if (key) input.unshift(Buffer.from(key));
}
