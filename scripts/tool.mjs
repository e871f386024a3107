// Runs a developer's tool, such as vitest, after installing and bundling whatever is stale.
// With no tool named, it only installs and bundles.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { prepare } from './launcher/prepare.cjs';
import { root } from './launcher/stamps.cjs';

/** @type {Record<string, string>} */
const PACKAGE_OF = { 'astro-check': '@astrojs/check', biome: '@biomejs/biome', tsc: 'typescript' };

await prepare();
const [tool, ...args] = process.argv.slice(2);
if (tool) {
  const home = join(root, 'node_modules', PACKAGE_OF[tool] ?? tool);
  const { bin } = JSON.parse(readFileSync(join(home, 'package.json'), 'utf8'));
  const { status } = spawnSync(process.execPath, [join(home, bin[tool]), ...args], {
    stdio: 'inherit',
    env: { ...process.env, ASTRO_TELEMETRY_DISABLED: '1' },
  });
  process.exitCode = status ?? 1;
}
