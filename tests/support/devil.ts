import { join } from 'node:path';
import { PassThrough, Writable } from 'node:stream';
import { expect } from 'vitest';
import { main } from '../../src/cli/main.ts';
import { folder } from './casefile.ts';
import { journalAt, journalInMemory } from './hosts.ts';

/** Words are parted by spaces, and 'single quotes' keep them together. */
const wordsOf = (line: string) =>
  [...line.matchAll(/'([^']*)'|(\S+)/g)].map(([, quoted, word]) => quoted ?? word);

/**
 * A case of Catch the Devil, whose commands run in this process so that a test can afford
 * hundreds of them. With `keys`, they run as in a terminal of 60 columns, and each key or line is
 * typed once the command has gone quiet.
 */
export function devilCase(files: Record<string, string> = {}, seed = 'weir', inMemory = false) {
  const all = {
    'content/weir/case.yaml': `format: 1\ntitle: The Weir\nseed: ${seed}\ngames: [catch-the-devil]\n`,
    ...files,
  };
  const { host, contentDir: cwd } = inMemory ? journalInMemory(all) : journalAt(folder(all));

  async function run(line: string | string[], keys?: string[]) {
    const said = { stdout: '', stderr: '' };
    const stream = (name: keyof typeof said) =>
      Object.assign(
        new Writable({
          write(chunk, _, done) {
            said[name] += chunk;
            done();
          },
        }),
        keys && { isTTY: true, columns: 60 },
      );
    const input = Object.assign(new PassThrough(), { isTTY: Boolean(keys), setRawMode() {} });
    const left = [...(keys ?? [])];
    const typist = setInterval(() => {
      const listening = input.readableFlowing && input.readableLength === 0;
      if (listening) input.write(left.shift() ?? '\x03');
    }, 2);
    const status = await main(typeof line === 'string' ? wordsOf(line) : line, {
      host,
      input,
      output: stream('stdout'),
      errors: stream('stderr'),
      env: { NO_COLOR: '1' },
      cwd,
    }).finally(() => clearInterval(typist));
    expect(left, 'keys that were never asked for').toEqual([]);
    return { status, ...said };
  }

  /** Runs each command, and fails unless it succeeds. */
  async function play(...lines: (string | string[])[]) {
    for (const line of lines) {
      const { status, stderr } = await run(line);
      expect(status, `${line}\n${stderr}`).toBe(0);
    }
  }

  async function json(line: string) {
    const { status, stdout, stderr } = await run(`${line} --json`);
    expect(status, `${line}\n${stderr}`).toBe(0);
    return JSON.parse(stdout);
  }

  const contentDir = join(cwd, 'content');
  return {
    host,
    cwd,
    contentDir,
    path: (name: string) => join(contentDir, 'weir', name),
    run,
    play,
    json,
  };
}

/** Quick is +1, so her other three moves add nothing. */
export const MARA = "character 'Mara Voss' --stats quick=1 --pronouns she/her --job nurse";
