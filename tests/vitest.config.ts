import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const MANY_BUILDS = /\/(rebuild|deploy|privacy\/privacy|runs|outputs)\.test\.ts$/;

/** Vitest guesses a file's time from its size. A slow file that starts last leaves a core idle. */
class SlowestFirst extends BaseSequencer {
  async sort(files: TestSpecification[]) {
    const isSlow = ({ moduleId }: TestSpecification) => Number(MANY_BUILDS.test(moduleId));
    return (await super.sort(files)).sort((one, other) => isSlow(other) - isSlow(one));
  }
}

export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: 'tests/support/setup.ts',
    // Loading the source afresh for each file would take longer than most files' tests.
    isolate: false,
    maxWorkers: '100%',
    // No core is spare, so V8 collects and optimises less. Later versions of Node lack the last flag.
    execArgv: [
      '--single-threaded-gc',
      '--min-semi-space-size=32',
      '--max-semi-space-size=32',
      '--max-inlined-bytecode-size-cumulative=150',
      ...(process.version.startsWith('v20.') ? ['--interrupt-budget=600000'] : []),
    ],
    sequence: { sequencer: SlowestFirst },
    // Many tests run the real executable, and some a whole Astro build.
    testTimeout: 240_000,
    hookTimeout: 240_000,
  },
});
