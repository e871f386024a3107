import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { publishSite } from '../../src/cli/output-folder.ts';
import { folder } from '../support/casefile.ts';

test('a long file is left alone if it is the same, and replaced if only its last byte differs', async () => {
  const bytes = Buffer.alloc(1_000_000, 'a recording');
  const dir = folder({ made: bytes });
  const [made, out] = [join(dir, 'made'), join(dir, 'dist')];
  const publish = async () => {
    await publishSite(new Map([['a.mp3', made]]), out, join(dir, 'content'));
    return statSync(join(out, 'a.mp3')).ino;
  };
  expect(await publish()).toBe(await publish());
  writeFileSync(made, bytes.fill(0, bytes.length - 1));
  await publish();
  expect(readFileSync(join(out, 'a.mp3')).equals(bytes)).toBe(true);
});
