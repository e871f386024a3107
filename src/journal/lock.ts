// Each contender leaves a file named for its process, and holds the lock if it then sees no other
// living one. A killed process's file is plainly dead, so the next command need not wait it out,
// as it would with the libraries that judge a lock by its age.
import { randomInt } from 'node:crypto';
import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorAt, FaultError } from './fault.ts';

const PREFIX = '.lock-';
const PATIENCE_MS = 8000;

export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Another living process's claim, after clearing away those of the dead. */
function rivalIn(dir: string): string | undefined {
  const bootedAt = Date.now() - uptime() * 1000;
  let rival: string | undefined;
  for (const name of readdirSync(dir)) {
    const pid = name.startsWith(PREFIX) ? Number(name.slice(PREFIX.length)) : 0;
    if (!(pid > 0) || pid === process.pid) continue;
    const claim = join(dir, name);
    const madeAt = statSync(claim, { throwIfNoEntry: false })?.mtimeMs;
    if (madeAt === undefined) continue;
    // After a restart, its number may have passed to some other program.
    if (isRunning(pid) && madeAt > bootedAt - 60_000) rival = claim;
    else rmSync(claim, { force: true });
  }
  return rival;
}

/** Runs `work` while no other Casefile command may change the folder. It is not re-entrant. */
export async function withLock<T>(dir: string, work: () => T | Promise<T>): Promise<T> {
  const claim = join(dir, `${PREFIX}${process.pid}`);
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    writeFileSync(claim, '');
    let rival: string | undefined;
    try {
      rival = rivalIn(dir);
      if (!rival) return await work();
    } finally {
      rmSync(claim, { force: true });
    }
    if (Date.now() > deadline) {
      throw new FaultError(
        errorAt(
          { file: rival },
          'Another Casefile command is at work in this folder, perhaps in another window.',
          'Finish or close that one, and try again. If there is none, delete this file.',
        ),
      );
    }
    await sleep(randomInt(15, 90));
  }
}
