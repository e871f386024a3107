// A turn is the command that a player waits on most, and Node spends longer finding and compiling
// its modules than running them. So it has a bundle of its own: one file, compiled in advance.
const { existsSync, readFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');
const { Script } = require('node:vm');

const TURN_BUNDLE = join(__dirname, '..', '..', '.build', 'js', 'turn.cjs');
/** A tarball may come from another kind of machine, whose compiled code V8 cannot safely load. */
const COMPILED = `${TURN_BUNDLE}.${process.platform}-${process.arch}.v8`;

/** V8 ignores code that another version compiled, and compiles afresh. */
const turnScript = () =>
  new Script(readFileSync(TURN_BUNDLE, 'utf8'), {
    filename: TURN_BUNDLE,
    cachedData: existsSync(COMPILED) ? readFileSync(COMPILED) : undefined,
  });

/** @returns {typeof import('../../src/cli/main.ts')} */
function loadTurn(script = turnScript()) {
  const bundle = { exports: /** @type {never} */ ({}) };
  script.runInThisContext()(bundle, createRequire(TURN_BUNDLE), pathToFileURL(TURN_BUNDLE).href);
  return bundle.exports;
}

module.exports = { TURN_BUNDLE, COMPILED, turnScript, loadTurn };
