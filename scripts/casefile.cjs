#!/usr/bin/env node
// This file and the launcher's check are CommonJS, so that even an old Node can say that it is too old.
const { prepare } = require('./launcher/prepare.cjs');

/** @param {string[]} argv */
async function run(argv) {
  await prepare();
  // From version 22, Node can keep the code that it compiles for the next time.
  /** @type {{ enableCompileCache?(): unknown }} */ (require('node:module')).enableCompileCache?.();
  const bundle = '../.build/js/main.js';
  const { main } = await import(bundle);
  const { setFlagsFromString } = require('node:v8');
  // With V8's usual limit on inlining, compiling is a fifth of the work of a long book.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=150');
  // V8 would let the heap grow to four times what is in use. This costs a little time, so it is only
  // for the commands that may need hundreds of megabytes.
  if (['pdf', 'epub', 'build', 'start', 'deploy'].includes(argv[0] ?? ''))
    setFlagsFromString('--heap-growing-percent=25');
  process.exitCode = await main(argv);
}

// A command that was left waiting for ever has not succeeded.
process.once('beforeExit', () => {
  process.exitCode ??= 13;
});
run(process.argv.slice(2));
