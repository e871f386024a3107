import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Manifest } from './manifest.ts';

/** Runs npm, and gives all that it printed if it failed. The arguments must need no quoting. */
export function npm(args: string, cwd: string, env: NodeJS.ProcessEnv): string | undefined {
  // On Windows npm is a batch file, which only a shell can start.
  const { status, stdout, stderr, error } = spawnSync(`npm ${args}`, {
    cwd,
    env,
    shell: true,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  return status === 0 ? undefined : (error?.message ?? `${stdout}${stderr}`.trim());
}

/**
 * New overrides reach what is already locked only through `npm update`. That moves every package,
 * so it is for a project that had nothing but Casefile `before`.
 */
export function installCommand(dir: string, before: Manifest): 'install' | 'update' {
  const names = Object.keys({ ...before.dependencies, ...before.devDependencies });
  const isLocked = existsSync(join(dir, 'package-lock.json'));
  return isLocked && !before.overrides && names.join() === 'casefile' ? 'update' : 'install';
}
