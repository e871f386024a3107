// Run by the bundler. It plays a few turns in a scratch folder, and keeps the code that V8 compiled
// for them. Code that a turn seldom runs is left out, since loading it would cost every turn.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { COMPILED, loadTurn, turnScript } from './quick-turn.cjs';

const script = turnScript();
const { main } = loadTurn(script);
const content = mkdtempSync(join(tmpdir(), 'casefile-'));
try {
  for (const flags of [['--seed', 'warm'], [], [], []])
    await main(['turn', '--yes', '--content', content, ...flags]);
  writeFileSync(COMPILED, script.createCachedData());
} finally {
  rmSync(content, { recursive: true, force: true });
}
