#!/usr/bin/env node
// This file and what a turn needs of the launcher are CommonJS, so that a turn does not wait for
// Node's loader of ES modules to start.
const { prepare } = require('./launcher/prepare.cjs');

function loadCommands() {
  // From version 22, Node can keep the code that it compiles for the next time.
  /** @type {{ enableCompileCache?(): unknown }} */ (require('node:module')).enableCompileCache?.();
  const bundle = '../.build/js/main.js';
  return import(bundle);
}

/** @param {string[]} argv */
async function run(argv) {
  await prepare(argv[0] === 'turn');
  const { main } =
    argv[0] === 'turn' ? require('./launcher/quick-turn.cjs').loadTurn() : await loadCommands();
  process.exitCode = await main(argv);
}

// A command that was left waiting for ever has not succeeded.
process.once('beforeExit', () => {
  process.exitCode ??= 13;
});
run(process.argv.slice(2));
