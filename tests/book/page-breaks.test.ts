import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SIZES } from '../../src/core/book/options.ts';
import { stretchesOf } from '../../src/core/book/stretches.ts';
import { nodeHost } from '../../src/hosts/node/host.ts';
import { badBreaks, caseOf, filler, layOut, misplaced, pageText, readAloud } from './pages.ts';

const kase = await caseOf({ 'tale/one.md': 'Text.' });

/** Makes a book in which no two words are the same, and `q12` is the twelfth. */
function bookOf(shapes, options = {}) {
  let count = 0;
  const word = () => `q${++count}`;
  const paragraph = (length) => ({
    type: 'paragraph',
    children: [{ type: 'text', value: Array.from({ length }, word).join(' ') }],
  });
  const makers = {
    paragraph,
    heading: () => ({ ...paragraph(2), type: 'heading', depth: 2, id: `h${count}` }),
    picture: ([width, height]) => ({
      type: 'embed',
      of: { kind: 'image', id: `${count}`, source: '', width, height },
      alt: word(),
    }),
    letter: (length) => ({ type: 'letter', children: [paragraph(length)] }),
    transcript: (length) => ({
      type: 'transcript',
      lines: Array.from({ length }, () => ({ speaker: 'Jo', children: [paragraph(4)] })),
    }),
  };
  const entries = shapes.map((shape, at) => {
    const first = count;
    const blocks = shape.map(([type, size]) => makers[type](size));
    return {
      ...kase.entries[0],
      path: `c/${at}`,
      words: count - first,
      prose: { blocks, footnotes: [] },
    };
  });
  return { ...layOut(nodeHost, { ...kase, entries }, options), entries, count };
}

const wordsIn = (text) => text.match(/q\d+/g) ?? [];
const pagesWith = ({ pages }, words) =>
  pages.filter((page) => wordsIn(pageText(page)).some((word) => words.includes(word)));

const sized = (type, size) => fc.tuple(fc.constant(type), size);
const upTo = (max) => fc.integer({ min: 1, max });
const block = fc.oneof(
  { arbitrary: sized('paragraph', upTo(160)), weight: 5 },
  {
    arbitrary: sized(
      'picture',
      fc.constantFrom([3000, 4000], [4000, 3000], [1170, 2532], [150, 150]),
    ),
    weight: 2,
  },
  sized('heading', upTo(1)),
  sized('letter', upTo(120)),
  sized('transcript', upTo(14)),
);

test('any book breaks well, overlaps nothing, and has each word once and in order', () => {
  fc.assert(
    fc.property(
      fc.array(fc.array(block, { minLength: 1, maxLength: 9 }), { minLength: 1, maxLength: 4 }),
      fc.constantFrom(...SIZES),
      (shapes, size) => {
        const laid = bookOf(shapes, { size });
        expect([...badBreaks(laid), ...misplaced(laid)]).toEqual([]);
        expect(wordsIn(readAloud(laid))).toEqual(
          Array.from({ length: laid.count }, (_, at) => `q${at + 1}`),
        );

        const printed = laid.pages.flatMap((page) => wordsIn(pageText(page)));
        const wordsOf = (node) => wordsIn(JSON.stringify(node));
        const entryOf = new Map(
          laid.entries.flatMap(({ prose }, at) => wordsOf(prose).map((word) => [word, at])),
        );
        const order = printed.map((word) => entryOf.get(word));
        expect(order, 'no picture leaves its entry').toEqual(order.toSorted());

        for (const each of laid.entries.flatMap(({ prose }) => prose.blocks)) {
          const words = wordsOf(each);
          const isShort = ['letter', 'transcript'].includes(each.type) && words.length <= 20;
          if (isShort) expect(pagesWith(laid, words)).toHaveLength(1);
        }
      },
    ),
    { seed: 15, numRuns: 60, endOnFailure: true },
  );
});

test('a long run of short entries is set in pieces, with no gap or lost footnote between', async () => {
  const entry = (at) => `${filler(2 + (at % 5))} q${at}.[^1]\n\n[^1]: q${at + 100}`;
  const numbers = Array.from({ length: 40 }, (_, at) => at + 10);
  const short = await caseOf(Object.fromEntries(numbers.map((at) => [`tale/${at}.md`, entry(at)])));
  const entries = short.entries.map((each) => ({ ...each, words: 7000 }));
  const laid = layOut(nodeHost, { ...short, entries, runOn: true }, { size: 'a5' });
  expect(stretchesOf(laid.book).length).toBeGreaterThan(13);
  expect(misplaced(laid)).toEqual([]);
  for (const at of numbers) expect(pagesWith(laid, [`q${at}`, `q${at + 100}`])).toHaveLength(1);
  expect(wordsIn(readAloud(laid))).toEqual(numbers.flatMap((at) => [`q${at}`, `q${at + 100}`]));
  const whole = layOut(nodeHost, { ...short, runOn: true }, { size: 'a5' });
  expect(laid.pages.length).toBeLessThanOrEqual(whole.pages.length + 1);
});

const PORTRAIT = ['picture', [3000, 4000]];
const imageOn = ({ body }) => body.find(({ type }) => type === 'image');

test('a picture with no room floats to the top of the next page, and the text fills the gap', () => {
  const laid = bookOf([[['paragraph', 380], PORTRAIT, ['paragraph', 300]]]);
  const [[before], [picture], [after]] = ['q380', 'q381', 'q382'].map((word) =>
    pagesWith(laid, [word]),
  );
  expect([picture.number, after.number]).toEqual([before.number + 1, before.number]);
  expect(imageOn(picture).y - laid.book.geometry.top).toBeLessThan(6);
});

test('a picture shrinks a little, so that a last sentence stays on its page', () => {
  const heightWith = (words) => {
    const laid = bookOf([[['paragraph', words], PORTRAIT, ['paragraph', 8]]]);
    const [page, ...others] = pagesWith(laid, ['q1', `q${laid.count}`]);
    expect(others).toEqual([]);
    return imageOn(page).height;
  };
  const share = heightWith(220) / heightWith(20);
  expect(share).toBeLessThan(1);
  expect(share).toBeGreaterThan(0.65);
});
