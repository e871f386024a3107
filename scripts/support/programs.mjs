// Running other programs, for the benchmark and the tests.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** @typedef {{ argv: string[], cwd: string, env?: NodeJS.ProcessEnv }} Job */

const WINDOWS = process.platform === 'win32';

/** @type {(names: string[]) => string | undefined} */
export const onPath = (names) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((dir) => names.map((name) => join(dir, WINDOWS ? `${name}.exe` : name)))
    .find(existsSync);

/**
 * The path in the variable that has the title's name, or else the first of `names` on the PATH.
 * @type {(title: string, names: string[]) => string}
 */
export function findProgram(title, names) {
  const variable = title.toUpperCase();
  const program = process.env[variable] ?? onPath(names);
  if (!program) throw new Error(`Install ${title}, or set ${variable} to its path.`);
  return program;
}

/**
 * What `spawn` takes. The job gets a player's shell, with nothing of the npm that started us.
 * @param {Job} job
 * @returns {[string, string[], import('node:child_process').SpawnOptionsWithoutStdio]}
 */
function spawning({ argv: [program = '', ...args], cwd, env: whole = process.env }) {
  const kept = Object.entries(whole).filter(([name]) => !/^(npm_|INIT_CWD$)/.test(name));
  const env = { ...Object.fromEntries(kept), ASTRO_TELEMETRY_DISABLED: '1' };
  // On Windows these two are batch files, which only a shell can start.
  return WINDOWS && /^np[mx]$/.test(program)
    ? [[program, ...args.map((arg) => `"${arg}"`)].join(' '), [], { cwd, env, shell: true }]
    : [program, args, { cwd, env }];
}

/** @type {(job: Job, output: string) => Error} */
export const failure = ({ argv, cwd }, output) =>
  new Error(`${argv.join(' ')} failed in ${cwd}:\n${output.slice(-4000)}`);

/**
 * Runs a job that must succeed, and gives its stdout.
 * @param {Job} job
 */
export function run(job) {
  const [program, args, options] = spawning(job);
  const done = spawnSync(program, args, { ...options, encoding: 'utf8', maxBuffer: 2 ** 28 });
  if (done.status !== 0) throw failure(job, done.error?.message ?? done.stdout + done.stderr);
  return done.stdout;
}

/**
 * Starts a job in a process group of its own, so that `stop` ends its children too.
 * @param {Job} job
 */
export function start(job) {
  const [program, args, options] = spawning(job);
  const child = spawn(program, args, { ...options, detached: !WINDOWS });
  const pid = child.pid ?? Number.NaN;
  const end = () => {
    if (child.exitCode !== null || child.signalCode !== null || !child.pid) return;
    if (WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid);
  };
  process.once('exit', end);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const ended = once(child, 'close').then(([code]) => code === 0);
  const stop = () => {
    process.off('exit', end);
    end();
    return ended;
  };
  return { pid, ended, stop, output: () => output };
}

/**
 * Asks until there is an answer.
 * @template T
 * @param {() => T | Promise<T>} ask
 * @param {() => Error} giveUp
 * @returns {Promise<NonNullable<T>>}
 */
export async function until(ask, giveUp) {
  for (const deadline = Date.now() + 120_000; Date.now() < deadline; await sleep(20)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw giveUp();
}

/**
 * Starts `dev`, and waits until it says where it is.
 * @param {Job} job
 */
export async function startPreview(job) {
  const server = start(job);
  const giveUp = () => failure(job, server.output());
  const address = await until(() => /http:\/\/localhost:\d+\//.exec(server.output())?.[0], giveUp);
  /** @type {(path: string, words: string) => Promise<boolean>} */
  const shows = (path, words) =>
    until(async () => (await (await fetch(address + path)).text()).includes(words), giveUp);
  return { ...server, shows };
}

/**
 * Starts `desk --json`, and exchanges its key as a browser would.
 * @param {Job} job
 */
export async function startDesk(job) {
  const server = start(job);
  const giveUp = () => failure(job, server.output());
  const url = await until(() => /\{"url":"(.+?)"/.exec(server.output())?.[1], giveUp);
  const { origin } = new URL(url);
  const admission = await fetch(url, { redirect: 'manual' });
  const cookie = admission.headers.get('set-cookie')?.split(';')[0] ?? '';
  /** @param {string} path @param {unknown} [body] @param {string} [method] */
  async function ask(path, body, method = body ? 'POST' : 'GET') {
    const init = { method, headers: { cookie, origin }, body: JSON.stringify(body) };
    const response = await fetch(new URL(path, url), init);
    if (!response.ok) throw failure(job, `${method} ${path}: ${await response.text()}`);
    return response.headers.get('content-type')?.includes('json')
      ? response.json()
      : response.text();
  }
  return { ...server, url, origin, ask };
}

/** @type {(dir: string, files: Record<string, string | Uint8Array>) => string} */
export function writeFiles(dir, files) {
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), contents);
  }
  return dir;
}
