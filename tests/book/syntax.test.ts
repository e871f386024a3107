import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Bytes, n, pdfString } from '../../src/core/book/paint/syntax.ts';

test('lengths are written to a hundredth, however many there are', () => {
  const lengths = fc.sample(fc.double({ min: -2e4, max: 2e4, noNaN: true }), {
    seed: 3,
    numRuns: 30_000,
  });
  const bytes = new Bytes();
  for (const length of [0.05, -0.5, 10, ...lengths]) bytes.addLengths(length);
  const written = new TextDecoder().decode(bytes.take()).trim().split(' ');
  expect(written.slice(0, 3)).toEqual(['0.05', '-0.50', '10']);
  expect(written.slice(3).map(Number)).toEqual(lengths.map((length) => n(length) || 0));
  expect(bytes.take()).toHaveLength(0);
});

test.each([
  ['a) /JS (\\', '(a\\) /JS \\(\\\\)'],
  ['é\r)', '<feff00e9000d0029>'],
  ['🂡', '<feffd83cdca1>'],
])('the label %j stays text', (label, written) => expect(pdfString(label)).toBe(written));
