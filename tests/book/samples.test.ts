import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { layOut } from '../../src/book/lay-out.ts';
import { SIZES } from '../../src/book/options.ts';
import { blocksText } from '../../src/edition/plain-text.ts';
import { root } from '../support/casefile.ts';
import { caseOf, misplaced, pageText } from './pages.ts';
import { firstLost } from './read-pdf.ts';

// By name, since the samples leave the edition once the player has a case of their own.
const SAMPLES = ['the-lamplighter', 'sundry-effects'];

describe.each(SAMPLES)('the sample %s', async (slug) => {
  const kase = await caseOf(join(root, 'content'), { slug });

  test.each(SIZES)('has nothing out of place at %s', (size) => {
    expect(misplaced(layOut(kase, { size }))).toEqual([]);
  });

  test('has every word of its story, in order', () => {
    const story = kase.entries.map(({ title, prose }) => `${title}\n${blocksText(prose.blocks)}`);
    const text = layOut(kase, { size: '6x9' }).pages.map(pageText).join('\n');
    expect(firstLost(story.join('\n'), text)).toBeUndefined();
  });
});
