import { spawnSync } from 'node:child_process';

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
