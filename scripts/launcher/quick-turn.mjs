// A turn is the command that a player waits on most, and Node spends longer finding and compiling
// its modules than running them. So it has a bundle of its own: one file, compiled in advance.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { Script } from 'node:vm';

const url = new URL('../../.build/js/turn.cjs', import.meta.url);
export const TURN_BUNDLE = fileURLToPath(url);
/** A tarball may come from another kind of machine, whose compiled code V8 cannot safely load. */
export const COMPILED = `${TURN_BUNDLE}.${process.platform}-${process.arch}.v8`;

/** V8 ignores code that another version compiled, and compiles afresh. */
export const turnScript = () =>
  new Script(readFileSync(TURN_BUNDLE, 'utf8'), {
    filename: TURN_BUNDLE,
    cachedData: existsSync(COMPILED) ? readFileSync(COMPILED) : undefined,
  });

/** @returns {typeof import('../../src/cli/main.ts')} */
export function loadTurn(script = turnScript()) {
  const module = { exports: /** @type {never} */ ({}) };
  script.runInThisContext()(module, createRequire(url), url.href);
  return module.exports;
}
