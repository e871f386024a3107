import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../src/cli/command-table.ts';
import { casefileProcess, folder, root } from '../support/casefile.ts';
import { atTerminal } from '../support/keyboard.ts';
import { openCase } from './solo/play.ts';

const { scripts } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const manual = readFileSync(join(root, 'docs', 'commands.md'), 'utf8');

test.each([...COMMANDS.keys()])(
  '%s has help, an npm script, and each of its flags in the manual',
  async (name) => {
    const { exit, screen } = atTerminal([name, '--help']);
    expect(await exit).toBe(0);
    expect(screen()).toMatch(/Usage:.*--content DIR.*--yes/s);
    expect(scripts[name]).toBe(`node scripts/casefile.cjs ${name}`);
    const { default: command } = await COMMANDS.get(name).load();
    const row = manual.match(new RegExp(`^\\| \`${name}[ \`].*`, 'gm')).join('\n');
    const unlisted = Object.keys(command.flags).filter(
      (flag) => !new RegExp(`--${flag}\\b`).test(row) && !row.includes('those of `new`'),
    );
    expect(unlisted).toEqual([]);
  },
);

test.each([
  [['trun'], {}, 'Did you mean turn?'],
  [['new', 'c', '--kiler', 'x'], {}, 'Did you mean --killer?'],
  [['new', 'c', '--roll', '7'], {}, 'from 1 to 6'],
  [['new', 'c', '--tower', 'wood'], {}, 'dice, real or none'],
  [['new', 'c', '--title', '--short'], {}, '--title needs a value'],
  [['new', 'c', '--short=no'], {}, 'takes no value'],
  [['new', '../c'], {}, 'cannot name a case'],
  [['new'], {}, 'SLUG is missing'],
  [['turn', '3'], {}, 'npm.cmd'],
  [['new', 'c'], { npm_config_short: 'true' }, 'npm.cmd'],
  [['turn'], { npm_config_next_prompt: '3S' }, 'npm.cmd'],
  [['build'], { npm_config_books: '' }, 'npm.cmd'],
])('%j with %j is a wrong call, and writes nothing', (args, env, told) => {
  const content = folder();
  expect(casefileProcess([...args, '--content', content], { env })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(told),
  });
  expect(readdirSync(content)).toEqual([]);
});

test("npm's own yes and json are no wrong call", () => {
  const env = { npm_config_yes: 'true', npm_config_json: 'true' };
  expect(casefileProcess(['status', '--content', openCase().content], { env }).status).toBe(0);
});

test('a fault under --json is still one JSON value, with no stack trace', () => {
  const { status, stdout, stderr } = casefileProcess(['status', '--json', '--content', folder()]);
  expect([status, JSON.parse(stdout).faults[0].severity]).toEqual([1, 'error']);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("a user's text cannot drive the terminal", () => {
  const { run } = openCase('--investigator', 'Ada\x1b[2J\x1b]0;title\x07');
  expect(run('status').stdout).toContain('Ada[2J]0;title,');
});

test('each command that meets a prompt game loads its code for itself', () => {
  const content = folder();
  for (const call of [['new', 'c', '--game', 'lost-property'], ['turn'], ['status'], ['check']])
    expect(casefileProcess([...call, '--content', content]), call[0]).toMatchObject({ status: 0 });
});
