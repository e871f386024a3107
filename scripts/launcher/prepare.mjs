// Makes the program ready to run. It has no dependencies, since it is what installs them, and it
// speaks on stderr only, since stdout may be a command's JSON.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const INSTALL_STAMP = join(root, 'node_modules', '.casefile-installed');
export const BUNDLE_STAMP = join(root, '.build', 'stamp');

const isCheckout =
  existsSync(join(root, 'package-lock.json')) && !root.includes(`${sep}node_modules${sep}`);

/** @param {string} file */
const stampOf = (file) => {
  const { size, mtimeMs } = statSync(file);
  return `${size}:${mtimeMs}`;
};

/** @type {(dir: string) => string} */
const stampOfTree = (dir) =>
  readdirSync(dir, { withFileTypes: true })
    .map((entry) => (entry.isDirectory() ? stampOfTree : stampOf)(`${dir}${sep}${entry.name}`))
    .join();

/** @param {string} file */
const recorded = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : undefined);

/**
 * The steps that are due, each with the stamp that will record it.
 * @returns {{ install?: string, bundle?: string }}
 */
export function dueSteps() {
  if (!isCheckout) return existsSync(BUNDLE_STAMP) ? {} : { bundle: 'installed' };
  const install = stampOf(join(root, 'package-lock.json'));
  const sources = ['src', join('scripts', 'launcher')].map((dir) => stampOfTree(join(root, dir)));
  const bundle = [install, ...sources].join();
  return {
    ...(recorded(INSTALL_STAMP) !== install && { install }),
    ...(recorded(BUNDLE_STAMP) !== bundle && { bundle }),
  };
}

/** @param {string} message */
function stop(message) {
  console.error(message);
  process.exit(1);
}

export async function prepare() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 20) || !process.features.require_module) {
    stop(
      `Casefile needs Node 20.20, or 22.12 or later, and this is ${process.version}. See nodejs.org.`,
    );
  }
  if (Object.keys(dueSteps()).length === 0) return;
  const { refresh } = await import('./refresh.mjs');
  await refresh().catch((error) => stop(`Casefile could not get ready. ${error.message}`));
}
