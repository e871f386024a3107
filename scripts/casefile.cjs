#!/usr/bin/env node
// This file and what a turn needs of the launcher are CommonJS, so that a turn does not wait for
// Node's loader of ES modules to start.
const { prepare } = require('./launcher/prepare.cjs');

/** @param {string[]} argv */
async function run(argv) {
  await prepare(argv[0] === 'turn');
  const bundle = '../.build/js/main.js';
  const { main } =
    argv[0] === 'turn' ? require('./launcher/quick-turn.cjs').loadTurn() : await import(bundle);
  process.exitCode = await main(argv);
}

// A command that was left waiting for ever has not succeeded.
process.once('beforeExit', () => {
  process.exitCode ??= 13;
});
run(process.argv.slice(2));
