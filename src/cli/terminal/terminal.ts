import { isAbsolute, relative } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import picocolors from 'picocolors';
import type { Host } from '../../core/host.ts';
import type { Fault } from '../../core/journal/fault.ts';
import { harmless, wrap } from './text.ts';

export type Input = Readable & { isTTY?: boolean; setRawMode?(raw: boolean): unknown };
export type Output = Writable & { isTTY?: boolean; columns?: number };
export type Style = ReturnType<typeof picocolors.createColors>;

/** Handed in, so that tests can press keys. */
export interface Surroundings {
  /** This computer, unless another is given. */
  host?: Host;
  readonly input: Input;
  output: Output;
  errors: Output;
  env: NodeJS.ProcessEnv;
  cwd: string;
}

const BAR_WIDTH = 20;

/** From the flags of the same names. */
interface TerminalOptions {
  yes: boolean;
  json: boolean;
  content?: string;
}

const WIDEST = 78;

/** All that a command prints goes through here. Its questions are in `ask.ts`. */
export class Terminal {
  /** Whether questions may be asked. */
  readonly interactive: boolean;
  readonly wantsJson: boolean;
  readonly style: Style;
  readonly surroundings: Surroundings;
  readonly #content: string | undefined;
  #showsProgress = false;

  constructor(surroundings: Surroundings, { yes, json, content }: TerminalOptions) {
    const { output, env } = surroundings;
    this.surroundings = surroundings;
    this.wantsJson = json;
    this.#content = content;
    this.interactive = !yes && !json && output.isTTY === true && surroundings.input.isTTY === true;
    this.style = picocolors.createColors(
      output.isTTY === true && !env.NO_COLOR && env.TERM !== 'dumb',
    );
  }

  /** The width to draw in. */
  get columns(): number {
    return Math.min(WIDEST, (this.surroundings.output.columns || 80) - 1);
  }

  /** Prints lines as they are: a drawing, or a path that must stay whole. */
  print(...lines: string[]): void {
    const { output, errors } = this.surroundings;
    this.#write(this.wantsJson ? errors : output, lines.join('\n'));
  }

  /** Prints text, wrapped if a person reads it. `lead` goes first, and later lines indent as far. */
  say(text = '', lead = ''): void {
    this.print(this.#fit(this.surroundings.output, text, lead));
  }

  /** Says something, and then names a file on a line of its own. */
  sayFile(text: string, file: string, { bold = false } = {}): void {
    this.say(text);
    this.print(`  ${bold ? this.style.bold(this.path(file)) : this.path(file)}`);
  }

  /** The lines of a text, wrapped to the width to draw in. */
  linesOf(text: string, lead = ''): string[] {
    return wrap(text, this.columns, lead);
  }

  /** As `say`, on stderr. */
  warn(text: string, lead = ''): void {
    const { errors } = this.surroundings;
    this.#write(errors, this.#fit(errors, text, lead));
  }

  /**
   * Rewrites one line of stderr to show how long work is going. No text clears it.
   * With `done`, from 0 to 1, it has a bar.
   */
  progress(stage = '', done?: number): void {
    const { errors } = this.surroundings;
    const text = done === undefined ? stage : `${stage}: ${Math.floor(done * 100)}%`;
    if (!errors.isTTY || !(text || this.#showsProgress)) return;
    const bar = done === undefined ? '' : `${'█'.repeat(done * BAR_WIDTH).padEnd(BAR_WIDTH, '░')} `;
    errors.write(`\r\x1b[K${harmless(bar + text, false).slice(0, this.columns)}`);
    this.#showsProgress = text !== '';
  }

  json(value: unknown): void {
    this.surroundings.output.write(`${JSON.stringify(value, null, 2)}\n`);
  }

  /** Tells each fault on stderr: file, line, cause and fix. */
  report(faults: readonly Fault[]): void {
    const { bold, red, yellow } = this.style;
    for (const { severity, file, line, cause, fix } of faults) {
      const label = severity === 'error' ? red('Error') : yellow('Warning');
      const place = file ? ` in ${this.path(file)}${line ? `:${line}` : ''}` : '';
      this.#write(this.surroundings.errors, `\n${bold(label)}${place}`);
      this.warn(cause, '  ');
      this.warn(fix, '  Fix: ');
    }
  }

  /** A path as the user would type it from where they are. */
  path(file: string): string {
    const short = relative(this.surroundings.cwd, file);
    return short.startsWith('..') || isAbsolute(short) ? file : short || '.';
  }

  /** How this user would call a command: through npm, or by the executable's name. */
  command(name: string, given?: string): string {
    const content =
      this.#content &&
      `--content ${/\s/.test(this.#content) ? `"${this.#content}"` : this.#content}`;
    const rest = [given, content].filter(Boolean).join(' ');
    const { npm_lifecycle_event: script } = this.surroundings.env;
    if (!script || script === 'npx')
      return [script, 'casefile', name, rest].filter(Boolean).join(' ');
    return `npm ${name === 'start' ? '' : 'run '}${name}${rest ? ` -- ${rest}` : ''}`;
  }

  #fit(stream: Output, text: string, lead: string): string {
    const asked = Number(this.surroundings.env.COLUMNS);
    return wrap(text, stream.isTTY ? this.columns : asked || Number.POSITIVE_INFINITY, lead).join(
      '\n',
    );
  }

  #write(stream: Output, text: string): void {
    this.progress();
    stream.write(`${harmless(text, this.style.isColorSupported && stream.isTTY === true)}\n`);
  }
}
