// A thread that keeps the bundled program loaded, and runs one command after another in it.
import { PassThrough } from 'node:stream';
import { workerData } from 'node:worker_threads';

const { program, port, done } = workerData;

/** @param {{ args: string[], cwd: string, env: NodeJS.ProcessEnv }} call */
async function run({ args, cwd, env }) {
  const { main } = await import(program);
  const printed = { stdout: '', stderr: '' };
  const [output, errors] = /** @type {const} */ (['stdout', 'stderr']).map((name) =>
    new PassThrough().setEncoding('utf8').on('data', (chunk) => {
      printed[name] += chunk;
    }),
  );
  const status = await main(args, { input: new PassThrough(), output, errors, env, cwd });
  await new Promise(setImmediate);
  return { status, ...printed };
}

port.on('message', async (/** @type {Parameters<typeof run>[0]} */ call) => {
  port.postMessage(
    await run(call).catch((error) => ({ status: 1, stdout: '', stderr: error.stack })),
  );
  Atomics.store(done, 0, 1);
  Atomics.notify(done, 0);
});
