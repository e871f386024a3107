import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { executable, playerEnv } from '../../support/casefile.ts';

/** Starts the real executable without waiting for it. */
export function started(cwd: string, ...args: string[]) {
  const child = spawn(process.execPath, [executable, ...args], { cwd, env: playerEnv() });
  const command = { child, said: '', ended: once(child, 'close').then(([status]) => status) };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      command.said += chunk;
    });
  }
  return command;
}

/** For `expect.poll`. It is patience, and no measure of speed. */
export const PATIENTLY = { timeout: 120_000, interval: 100 };
