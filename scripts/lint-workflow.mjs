// Checks the GitHub Pages workflow that `deploy --workflow` writes, with actionlint.
import { root } from './launcher/stamps.cjs';
import { requireProgram } from './support/conda.mjs';
import { run } from './support/programs.mjs';

const env = requireProgram('actionlint');
run({ argv: ['actionlint', 'src/cli/deploy/pages.yml'], cwd: root, env });
console.log('The workflow passes actionlint.');
