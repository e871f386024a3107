import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { casefile, executable, folder, playerEnv } from '../../support/casefile.ts';

const WORKFLOW = '.github/workflows/pages.yml';

/** Writes the workflow, and runs its privacy step as the runner would. */
function privacyStep(files, isPrivate, check = `node "${executable}" check`) {
  const cwd = folder({ ...files, 'package.json': JSON.stringify({ scripts: { check } }) });
  expect(casefile(['deploy', '--workflow'], { cwd }).status).toBe(0);
  const { steps } = parse(readFileSync(join(cwd, WORKFLOW), 'utf8')).jobs.build;
  const step = steps.find(({ id }) => id === 'privacy');
  expect(step.env.PRIVATE).toContain('github.event.repository.private');
  expect(steps.indexOf(step)).toBeLessThan(steps.findIndex(({ run }) => run?.includes('build')));
  const script = join(folder(), 'step');
  writeFileSync(script, step.run);
  const env = playerEnv({ PRIVATE: isPrivate });
  return spawnSync(process.execPath, [script], { cwd, env, encoding: 'utf8' });
}

const SECRET = { 'content/quay/1.md': 'Low tide. <Secret>the butler</Secret>' };

test.each([
  ['a secret', SECRET],
  [
    'a draft',
    { 'content/quay/1.md': 'Low tide.', 'content/quay/2.md': '---\ndraft: true\n---\nA' },
  ],
  ['a private file', { 'content/quay/1.md': 'Low tide.', 'content/_plans.md': 'A' }],
])('a public repository with %s is refused', (_, files) => {
  expect(privacyStep(files, 'false')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('::error::This repository is public'),
  });
});

test('it runs in a private repository, and in a public one that withholds nothing', () => {
  expect(privacyStep(SECRET, 'true').status).toBe(0);
  expect(privacyStep({ 'content/quay/1.md': 'Low tide.' }, 'false').status).toBe(0);
});

test('it refuses when it cannot tell', () => {
  expect(privacyStep(SECRET, '').status).toBe(1);
  expect(privacyStep({}, 'false', 'node -e 0 --').status).toBe(1);
});

test("a user's own workflow is not written over", () => {
  const cwd = folder({ [WORKFLOW]: 'mine' });
  expect(casefile(['deploy', '--workflow'], { cwd }).status).toBe(1);
  expect(readFileSync(join(cwd, WORKFLOW), 'utf8')).toBe('mine');
});
