// Puts the table's questions. Each is wiped once answered, so the screen keeps only what happened.

import {
  inline,
  type Option,
  type TableQuestion,
} from '../../core/play/catch-the-devil/questions.ts';
import type { Value } from '../../core/play/question.ts';
import { Cancelled } from '../../output/cancelled.ts';
import { askKey, type KeyChoice } from '../terminal/keys.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { harmless, padTo } from '../terminal/text.ts';
import { rollLines, titleLines } from './show.ts';

/** Keys pressed ahead of the next question wait for it, unechoed. Node undoes this on exit. */
function holdKeys({ surroundings }: Terminal): void {
  surroundings.input.setRawMode?.(true);
}

/** One key press. The choices are set one under another, and the inline ones beneath them. */
export function press<V extends string>(
  terminal: Terminal,
  above: string[],
  choices: readonly Option<V>[],
): Promise<V> {
  const { bold, dim } = terminal.style;
  const rows = choices
    .filter(({ shortcut, inline }) => shortcut && !inline)
    .flatMap(({ shortcut, label, aside, hint }) => [
      ...terminal.linesOf(
        aside ? `${padTo(label, 20)}  ${aside}` : label,
        `  ${dim('[')}${bold(shortcut)}${dim(']')} `,
      ),
      ...(hint ? terminal.linesOf(dim(hint), '      ') : []),
    ]);
  const keys = choices.map(({ shortcut: key = '', label, value, inline }): KeyChoice<V> => {
    // The faces of a die share a label, and are one item of the legend.
    const isFace = choices.filter((other) => other.label === label).length === 6;
    return {
      key,
      label,
      value,
      shown: !inline ? false : isFace ? key === '1' && '1-6' : undefined,
    };
  });
  return askKey(terminal, keys, [...above, ...rows]).finally(() => holdKeys(terminal));
}

async function typeLine(
  terminal: Terminal,
  head: string[],
  initialUserInput: string,
): Promise<string> {
  const { TextPrompt } = await import('@clack/core');
  const { input, output } = terminal.surroundings;
  terminal.print(...head);
  const answer = await new TextPrompt({
    input,
    output,
    initialUserInput,
    render() {
      if (this.state === 'submit' || this.state === 'cancel') return '';
      const [before, after] = [
        this.userInput.slice(0, this.cursor),
        this.userInput.slice(this.cursor),
      ];
      return terminal.linesOf(harmless(`${before}▏${after}`, false), '  › ').join('\n');
    },
  }).prompt();
  holdKeys(terminal);
  // The prompt ends its empty last frame with a line break.
  output.write(`\x1b[${head.length + 1}A\r\x1b[J`);
  if (typeof answer === 'symbol') throw new Cancelled();
  return answer ?? '';
}

export async function askAtTable(terminal: Terminal, question: TableQuestion): Promise<Value> {
  const { bold, dim } = terminal.style;
  const { heading, roll, reminder, facts = [], text, hint = 'Enter to skip' } = question;
  const above = [
    ...(heading ? titleLines(terminal, ...heading) : ['']),
    ...(roll ? rollLines(terminal, roll) : []),
    ...(reminder ? terminal.linesOf(reminder, '  ! ') : []),
    ...(roll ? [''] : []),
    ...[...facts.map(dim), bold(text)].flatMap((line) => terminal.linesOf(line, '  ')),
  ];
  if (question.kind === 'choice') return press(terminal, above, question.choices);
  if (question.kind === 'text')
    return typeLine(terminal, [...above, ...terminal.linesOf(dim(hint), '  ')], question.default);
  const usual = question.default ? 'yes' : 'no';
  const choices = [
    inline('y', 'yes', 'yes'),
    inline('n', 'no', 'no'),
    inline('enter', usual, usual),
  ];
  return (await press(terminal, above, choices)) === 'yes';
}
