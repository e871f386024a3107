import type { Terminal } from './terminal.ts';

export interface Line {
  text: string;
  /** Ctrl-C or Ctrl-D came first. What had been typed by then is still in `text`. */
  interrupted: boolean;
}

/** A line of the writer's own words, which an interruption must not lose. Pasted lines join it. */
export async function askLine(
  terminal: Terminal,
  hint: string,
  lead: string,
  start = '',
): Promise<Line> {
  const { createInterface } = await import('node:readline');
  const { input, output } = terminal.surroundings;
  output.write(`${hint}\n`);
  const reader = createInterface({ input, output, prompt: lead, terminal: true, historySize: 0 });
  reader.prompt();
  reader.write(start);
  const lines: string[] = [];
  return new Promise((resolve) => {
    reader.on('line', (line) => {
      if (lines.push(line) === 1) setImmediate(() => reader.close());
    });
    reader.on('SIGINT', () => reader.close());
    reader.on('close', () => {
      const text = [...lines, reader.line].join('\n').trim();
      const interrupted = lines.length === 0;
      if (interrupted || reader.line) output.write('\n');
      if (text === '') output.write(`\x1b[${Math.max(1, lines.length) + 1}A\r\x1b[J`);
      resolve({ text, interrupted });
    });
  });
}
