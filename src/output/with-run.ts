import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { stopAt } from '../core/journal/fault.ts';
import { keepOutOfGit } from '../core/journal/safe-write.ts';
import { removeLeftovers } from '../hosts/node/leftovers.ts';
import { AstroFailure } from '../site/run/astro.ts';
import { projectConfigOf } from '../site/run/config.ts';
import { type Run, startRun } from '../site/run/run.ts';
import { Cancelled } from './cancelled.ts';
import type { Project } from './project.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export const removeRunFolder = (dir: string): void =>
  rmSync(dir, { recursive: true, force: true, maxRetries: 5 });

/** A new folder in `.casefile`. Those that killed commands left behind are cleared away. */
export function newRunFolder({ host, projectDir }: Project): string {
  const home = join(projectDir, '.casefile');
  keepOutOfGit(host, home, '*');
  removeLeftovers(home, /^run-(\d+)-/);
  return mkdtempSync(join(home, `run-${process.pid}-`));
}

/** Gives `work` a run in `.casefile`, and clears it away however the work ends. */
export async function withRun<T>(
  project: Project,
  cancel: AbortSignal | undefined,
  work: (run: Run) => Promise<T>,
): Promise<T> {
  // Vite knows files by their real paths.
  const projectDir = realpathSync(project.projectDir);
  const run = startRun(projectDir, newRunFolder({ ...project, projectDir }));

  const stopAstro = () => run.astro.stop();
  cancel?.addEventListener('abort', stopAstro);
  const stopping = async (signal: NodeJS.Signals) => {
    // The libraries that write files send the signal again when they have tidied up.
    if (interrupted) return;
    interrupted = true;
    await close();
    process.kill(process.pid, signal);
  };
  const close = async () => {
    await run.astro.stop();
    removeRunFolder(run.root);
    cancel?.removeEventListener('abort', stopAstro);
    for (const signal of SIGNALS) process.off(signal, stopping);
  };
  let interrupted = false;
  for (const signal of SIGNALS) process.on(signal, stopping);

  try {
    return await work(run);
  } catch (error) {
    cancel?.throwIfAborted();
    if (interrupted) throw new Cancelled();
    if (!(error instanceof AstroFailure)) throw error;
    const failure = stopAt(
      { file: projectConfigOf(project.projectDir) },
      `Astro could not make the site. ${error.message}`,
      /^Cannot find (module|package)/.test(error.message)
        ? 'Run npm install in this folder.'
        : 'If you changed astro.config.mjs, undo the change. Otherwise run the command again with CASEFILE_DEBUG=1 set, and report what it prints.',
    );
    for (const fault of failure.faults)
      fault.deskFix =
        'If you changed astro.config.mjs, undo the change. Otherwise install Casefile again.';
    // CASEFILE_DEBUG prints it.
    throw Object.assign(failure, { cause: error.cause });
  } finally {
    await close();
  }
}
