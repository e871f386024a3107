// A turn is the command that a player waits on most, and Node spends longer finding and compiling
// its modules than running them. So it has a bundle of its own: one file, compiled in advance.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { Script } from 'node:vm';

const url = new URL('../../.build/js/turn.cjs', import.meta.url);
export const TURN_BUNDLE = fileURLToPath(url);
/** A tarball may come from another kind of machine, whose compiled code V8 cannot safely load. */
const COMPILED = `${TURN_BUNDLE}.${process.platform}-${process.arch}.v8`;

/** @param {Buffer} [cachedData] V8 ignores that of another version, and compiles afresh. */
const script = (cachedData) =>
  new Script(`(function(module,require,bundleUrl){${readFileSync(TURN_BUNDLE, 'utf8')}\n})`, {
    filename: TURN_BUNDLE,
    cachedData,
  });

export async function compileTurn() {
  const { setFlagsFromString } = await import('node:v8');
  // Otherwise V8 would leave each function to be compiled when it is first called.
  setFlagsFromString('--no-lazy');
  const compiled = script();
  setFlagsFromString('--lazy');
  writeFileSync(COMPILED, compiled.createCachedData());
}

/** @returns {typeof import('../../src/cli/main.ts')} */
export function loadTurn() {
  const module = { exports: /** @type {never} */ ({}) };
  const compiled = existsSync(COMPILED) ? readFileSync(COMPILED) : undefined;
  script(compiled).runInThisContext()(module, createRequire(url), url.href);
  return module.exports;
}
