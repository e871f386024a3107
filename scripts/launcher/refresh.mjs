// The slow half of the launcher, loaded only when an install or a bundle is due.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BUNDLE_STAMP, dueSteps, INSTALL_STAMP, root } from './stamps.cjs';

const LOCK = join(root, '.build', 'lock');

function lockIsAbandoned() {
  try {
    const holder = Number(readFileSync(LOCK, 'utf8'));
    if (!holder) return Date.now() - statSync(LOCK).mtimeMs > 5000;
    process.kill(holder, 0);
    return false;
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === 'ESRCH';
  }
}

async function lock() {
  mkdirSync(join(root, '.build'), { recursive: true });
  for (;;) {
    try {
      return writeFileSync(LOCK, String(process.pid), { flag: 'wx' });
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EEXIST') throw error;
      if (lockIsAbandoned()) rmSync(LOCK, { force: true });
      await sleep(100);
    }
  }
}

/** Whether node_modules already holds what the lock file asks for, as after the user's `npm ci`. */
function isInstalled() {
  const installedFile = join(root, 'node_modules', '.package-lock.json');
  if (!existsSync(installedFile)) return false;
  /** @type {(file: string) => Record<string, { version: string, optional?: boolean }>} */
  const packagesIn = (file) => JSON.parse(readFileSync(file, 'utf8')).packages;
  const installed = packagesIn(installedFile);
  return Object.entries(packagesIn(join(root, 'package-lock.json'))).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

function install() {
  console.error('Installing what Casefile needs. This happens once, and takes about a minute.');
  // Scripts are skipped because ours would wait for the lock that we hold; no dependency needs its own.
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', {
    cwd: root,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) throw new Error('The install failed. Check your connection and try again.');
}

export async function refresh() {
  await lock();
  try {
    const due = dueSteps();
    if (due.install) {
      if (!isInstalled()) install();
      writeFileSync(INSTALL_STAMP, due.install);
    }
    if (due.bundle) {
      const { bundle } = await import('./bundle.mjs');
      await bundle();
      writeFileSync(BUNDLE_STAMP, due.bundle);
    }
  } finally {
    rmSync(LOCK, { force: true });
  }
}
