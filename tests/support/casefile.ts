import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { tempFolderFarFrom } from '../../scripts/support/temp-folder.mjs';
import { cleanUps } from './clean-up.ts';

export const root = fileURLToPath(new URL('../..', import.meta.url));
/** A package trial names the copy that it has installed. */
export const executable = join(process.env.CASEFILE_UNDER_TEST ?? root, 'scripts', 'casefile.cjs');

const isRoomy = (dir: string) => {
  const { bavail = 0, bsize = 0 } = existsSync(dir) ? statfsSync(dir) : {};
  return bavail * bsize > 2e9;
};

/** Every save waits for the disk, so Linux's file system in memory spares a tenth of the tests' time. */
const TEMP = isRoomy('/dev/shm') ? '/dev/shm' : tempFolderFarFrom(root);

/** A folder holding the given files, removed when the test file ends. */
export function folder(files: Record<string, string | Uint8Array> = {}) {
  const dir = mkdtempSync(join(TEMP, 'casefile-'));
  cleanUps.push(() => rmSync(dir, { recursive: true, force: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), contents);
  }
  return dir;
}

/** A player's shell: nothing of npm's or the test runner's, and no certificates, which slow Node's start. */
export function playerEnv(extra: Record<string, string> = {}) {
  const own =
    /^(npm_|VITE|NODE_ENV$|(NODE_EXTRA_CA_CERTS|BASE_URL|MODE|DEV|PROD|SSR|TEST|FORCE_COLOR|INIT_CWD)$)/i;
  const kept = Object.entries(process.env).filter(([name]) => !own.test(name));
  return { ...Object.fromEntries(kept), ...extra };
}

/** Runs the real executable, with no terminal. */
export function casefileProcess(
  args: string[],
  options: { cwd?: string; env?: Record<string, string> } = {},
) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [executable, ...args], {
    cwd: options.cwd ?? root,
    env: playerEnv(options.env),
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}

function startResident() {
  const { port1, port2: port } = new MessageChannel();
  const done = new Int32Array(new SharedArrayBuffer(4));
  const program = pathToFileURL(join(executable, '../../.build/js/main.js')).href;
  new Worker(new URL('resident.mjs', import.meta.url), {
    workerData: { program, port, done },
    transferList: [port],
    env: playerEnv(),
    execArgv: [],
  }).unref();
  return { port: port1, done };
}

let resident: ReturnType<typeof startResident> | undefined;

/** The same from the same bundle, which stays loaded. Starting Node would be most of the time. */
export function casefile(
  args: string[],
  { cwd = root, env = {} } = {},
): ReturnType<typeof casefileProcess> {
  resident ??= startResident();
  const { port, done } = resident;
  Atomics.store(done, 0, 0);
  port.postMessage({ args, cwd, env: playerEnv(env) });
  if (Atomics.wait(done, 0, 0, 240_000) === 'timed-out') throw new Error(`${args} never ended.`);
  return receiveMessageOnPort(port).message;
}
