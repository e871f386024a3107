// Programs from conda-forge, kept outside the checkout: in $CASEFILE_TOOLS, or the user's cache.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { onPath } from './programs.mjs';

const { CASEFILE_TOOLS, XDG_CACHE_HOME = join(homedir(), '.cache') } = process.env;
const TOOLS = CASEFILE_TOOLS ?? join(XDG_CACHE_HOME, 'casefile-tools');

/**
 * The environment in which a package's programs run, or nothing when there is no micromamba.
 * @param {string} spec Such as `typst` or `nodejs=24`.
 * @returns {NodeJS.ProcessEnv | undefined}
 */
export function condaEnv(spec) {
  const prefix = join(TOOLS, spec.replace(/\W/g, ''));
  if (!existsSync(join(prefix, 'conda-meta', 'history'))) {
    const create = ['create', '--yes', '--quiet', '-p', prefix, '-c', 'conda-forge', spec];
    const { error, status } = spawnSync('micromamba', create, { stdio: ['ignore', 2, 2] });
    if (error) return undefined;
    if (status !== 0) throw new Error(`micromamba could not install ${spec}.`);
  }
  const show = [process.execPath, '-p', 'JSON.stringify(process.env)'];
  const { stdout } = spawnSync('micromamba', ['run', '-p', prefix, ...show], { encoding: 'utf8' });
  return stdout ? JSON.parse(stdout) : undefined;
}

/**
 * The environment in which a program runs: this one if it is on the PATH, or else conda-forge's.
 * @param {string} program
 * @param {string} [spec] Its package, if that has another name.
 */
export function requireProgram(program, spec = program) {
  const env = onPath([program]) ? process.env : condaEnv(spec);
  if (!env) throw new Error(`Install ${program}, or micromamba to fetch it with.`);
  return env;
}
