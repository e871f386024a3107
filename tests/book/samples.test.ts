import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { SIZES } from '../../src/core/book/options.ts';
import { blocksText } from '../../src/core/edition/plain-text.ts';
import { nodeHost } from '../../src/hosts/node/host.ts';
import { root } from '../support/casefile.ts';
import {
  badBreaks,
  caseOf,
  layOut,
  misplaced,
  pageNumberOf,
  readAloud,
  textMarks,
  textOf,
} from './pages.ts';
import { firstLost } from './read-pdf.ts';

// By name, since the samples leave the edition once the player has a case of their own.
const SAMPLES = ['the-lamplighter', 'sundry-effects'];

describe.each(SAMPLES)('the sample %s', async (slug) => {
  const kase = await caseOf(join(root, 'content'), { slug });

  test.each(SIZES)('has nothing out of place, and no bad break, at %s', (size) => {
    const laid = layOut(nodeHost, kase, { size, edition: size === '6x9' ? 'kdp' : 'screen' });
    expect([...misplaced(laid), ...badBreaks(laid)]).toEqual([]);
    const starts = laid.book.sections.map(({ anchor }) => pageNumberOf(laid, anchor));
    const sheets = laid.book.sections.flatMap(({ entry }, at) =>
      entry?.kind === 'character' ? starts[at + 1] - starts[at] : [],
    );
    expect(new Set(sheets), 'the pages of each character sheet').toEqual(new Set([1]));

    const folios = laid.pages.flatMap(({ number, backdrop, headAndFoot }) => {
      const folio = textMarks(headAndFoot).find((mark) => textOf(mark).trim() === `${number}`);
      const stains = folio ? backdrop.filter(({ type }) => type === 'art') : [];
      return stains.map(({ y, height }) => folio.y - folio.size - (y + height));
    });
    expect(Math.min(...folios), 'the room between the stain and the page number').toBeGreaterThan(
      -1,
    );
  });

  test('has every word of its story, in order', () => {
    const story = kase.entries.map(({ title, prose }) => `${title}\n${blocksText(prose.blocks)}`);
    const text = readAloud(layOut(nodeHost, kase, { size: '6x9' }));
    expect(firstLost(story.join('\n'), text)).toBeUndefined();
  });
});
