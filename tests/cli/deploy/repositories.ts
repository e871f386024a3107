import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { casefile, folder, playerEnv } from '../../support/casefile.ts';

/** git with none of this machine's settings, which can reach nothing but the disk. */
const env = {
  GIT_CONFIG_GLOBAL: join(folder({ config: '' }), 'config'),
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_ALLOW_PROTOCOL: 'file',
};

export const git = (cwd: string, ...args: string[]) =>
  execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args], {
    cwd,
    env: playerEnv(env),
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 2 ** 28,
  }).trim();

export const deploy = (cwd: string, ...args: string[]) =>
  casefile(['deploy', '--yes', ...args], { cwd, env });

/** A committed project, and an empty bare repository as its origin. */
export function projectWithOrigin(files: Record<string, string>) {
  const project = folder(files);
  const remote = join(folder(), 'dépôt du site.git');
  git(project, 'init', '--bare', remote);
  git(project, 'init', '-b', 'main');
  git(project, 'add', '--all');
  git(project, 'commit', '--allow-empty', '-m', 'Begin');
  git(project, 'remote', 'add', 'origin', remote);
  return { project, remote };
}
