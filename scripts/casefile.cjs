#!/usr/bin/env node
// This file and the launcher's check are CommonJS, so that even an old Node can say that it is too old.
const { prepare } = require('./launcher/prepare.cjs');

/** @param {string[]} argv */
async function run(argv) {
  await prepare();
  // From version 22, Node can keep the code that it compiles for the next time.
  /** @type {{ enableCompileCache?(): unknown }} */ (require('node:module')).enableCompileCache?.();
  // V8 would let the heap grow to four times what is in use. Once any flag is changed, Node's own
  // modules load slowly, so only a command that lasts does it.
  setTimeout(
    () => require('node:v8').setFlagsFromString('--heap-growing-percent=20'),
    1000,
  ).unref();
  const bundle = '../.build/js/main.js';
  const { main } = await import(bundle);
  process.exitCode = await main(argv);
}

// A command that was left waiting for ever has not succeeded.
process.once('beforeExit', () => {
  process.exitCode ??= 13;
});
run(process.argv.slice(2));
