import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SIZES } from '../../src/core/book/options.ts';
import { nodeHost } from '../../src/hosts/node/host.ts';
import { caseOf, filler, layOut, misplaced, textMarks, textOf } from './pages.ts';

const kase = await caseOf({ 'tale/one.md': 'Text.' });

const node = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
const words = fc.oneof(
  fc.nat(9).map((count) => ` ${filler(count, count)} `),
  fc.constantFrom('Zq', ' Zq ', 'Zq'.repeat(70), ' אב גד ', '灯りが、', '—', ' '),
);

const { blocks } = fc.letrec((tie) => {
  const nested = { depthIdentifier: 'prose', maxDepth: 4 };
  const inlines = fc.array(tie('inline'), { minLength: 1, maxLength: 4 });
  const children = tie('blocks');
  const text = node('text', { value: words });
  const paragraph = node('paragraph', { children: inlines });
  const photograph = fc
    .tuple(fc.integer({ min: 1, max: 4000 }), fc.integer({ min: 1, max: 9000 }))
    .map(([width, height]) => ({ kind: 'image', id: 'a', source: '', width, height }));
  const cells = (count) =>
    fc.array(fc.record({ children }), { minLength: count, maxLength: count });
  return {
    inline: fc.oneof(
      nested,
      { arbitrary: text, weight: 6 },
      node('break'),
      node('inlineCode', { value: words }),
      node('redacted', { width: fc.integer({ min: 4, max: 80 }) }),
      node('card', { card: fc.constant('10H') }),
      node('roll', { dice: fc.constant([1, 6]) }),
      ...['emphasis', 'strong', 'mark', 'margin', 'spoiler'].map((type) =>
        node(type, { children: inlines }),
      ),
    ),
    blocks: fc.array(tie('block'), { maxLength: 3 }),
    block: fc.oneof(
      nested,
      { arbitrary: paragraph, weight: 6 },
      node('heading', { depth: fc.constant(2), id: fc.constant('h'), children: inlines }),
      node('thematicBreak'),
      node('code', { value: words }),
      node('embed', { of: photograph, alt: words }),
      ...['blockquote', 'spoilerBlock', 'evidence', 'letter'].map((type) =>
        node(type, { children }),
      ),
      node('callout', { kind: fc.constant('note'), title: inlines, children }),
      node('transcript', {
        lines: fc.array(fc.record({ speaker: words, children }), { maxLength: 3 }),
      }),
      node('list', {
        ordered: fc.boolean(),
        start: fc.nat(999),
        items: fc.array(fc.record({ children }), { maxLength: 3 }),
      }),
      fc.integer({ min: 1, max: 3 }).chain((count) =>
        node('table', {
          align: fc.constant(Array(count).fill(null)),
          rows: fc.array(cells(count), { minLength: 2, maxLength: 2 }),
        }),
      ),
    ),
  };
});

const count = (text) => text.split('Z').length - 1;

test('any prose stays inside the margins, overlaps nothing and loses no word', () => {
  fc.assert(
    fc.property(
      fc.array(blocks, { minLength: 2, maxLength: 6 }),
      fc.constantFrom(...SIZES),
      (runs, size) => {
        const prose = { blocks: runs.flat(), footnotes: [] };
        const laid = layOut(
          nodeHost,
          { ...kase, entries: [{ ...kase.entries[0], prose }] },
          { size },
        );
        expect(misplaced(laid).slice(0, 3)).toEqual([]);
        const tagged = textMarks(laid.pages.flatMap(({ body }) => body)).filter(({ tag }) => tag);
        expect(count(tagged.map(textOf).join(''))).toBe(count(JSON.stringify(prose)));
      },
    ),
    { seed: 6, numRuns: 80, endOnFailure: true },
  );
});
