// Astro runs in a process of its own: it prints as it likes, keeps state in its working folder, and
// can work while the command sets the books. This file is its entry, and is not bundled.
import { rmSync } from 'node:fs';
import module from 'node:module';
import { dirname } from 'node:path';
import { setFlagsFromString } from 'node:v8';

const root = process.cwd();

// The command clears the run away, and kills this process first. If the command was itself killed,
// the job falls to us.
process.on('SIGINT', () => {});
process.on('SIGHUP', () => {});
process.on('disconnect', () => process.exit());
process.on('exit', () => {
  if (process.connected) return;
  process.chdir(dirname(root));
  rmSync(root, { recursive: true, force: true, maxRetries: 3 });
});

// From version 22, Node can keep the code that it compiles for the next time.
/** @type {{ enableCompileCache?(): unknown }} */ (module).enableCompileCache?.();
// As in the command's own process, whose cores this one shares.
setFlagsFromString('--max-inlined-bytecode-size-cumulative=150');
// Loading Astro takes a second, which passes while the command reads the journal.
const loading = import('astro');

/** @param {import('./astro.ts').Job} job */
async function runAstro({ command, config }) {
  const astro = await loading;
  // V8 would let the heap grow to four times what is in use.
  setFlagsFromString('--heap-growing-percent=40');
  // Optimising Astro's compiler takes a second of the other core, and it has only our few pages to do.
  setFlagsFromString('--wasm-tiering-budget=2000000000');
  let base = '/';
  /** @type {import('astro').AstroIntegration} */
  const check = {
    name: 'casefile:run',
    hooks: {
      'astro:config:done'({ config: settled }) {
        base = settled.base.replace(/\/?$/, '/');
        if (settled.integrations.some(({ name }) => name === 'casefile')) return;
        throw new Error('Its `integrations` do not include casefile().');
      },
    },
  };
  const own = config.configFile ? [] : [(await import('casefile')).default()];
  const full = { ...config, integrations: [...own, check] };
  if (command === 'build') return astro.build(full).then(() => ({ base }));
  const { address } = await astro.dev(full);
  return { base, port: address.port };
}

process.once('message', (job) => {
  runAstro(/** @type {import('./astro.ts').Job} */ (job)).then(
    (result) => {
      // This process is killed, and so would never write that cache.
      /** @type {{ flushCompileCache?(): unknown }} */ (module).flushCompileCache?.();
      process.send?.({ result });
    },
    (error) => process.send?.({ failure: error?.message ?? String(error), stack: error?.stack }),
  );
});
