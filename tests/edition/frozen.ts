import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder } from '../../src/site/site-files.ts';
import { casefile } from '../support/casefile.ts';

export function hashOfSaved(dir: string) {
  const hash = createHash('sha256');
  const saved = filesUnder(dir).filter((file) => /\.(mdx?|yaml)$/.test(file));
  for (const file of saved.sort()) hash.update(file).update(readFileSync(join(dir, file)));
  return hash.digest('hex').slice(0, 16);
}

export const status = (content, slug) =>
  JSON.parse(casefile(['status', '--json', '--content', content, '--case', slug]).stdout);
