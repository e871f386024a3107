import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { currentState } from '../../../src/core/journal/solo/game.ts';
import { currentStep, playThrough, Stale, submit } from '../../../src/core/play/flow.ts';
import { currentFace, faceOf } from '../../../src/core/play/solo/card-face.ts';
import { replyTo, seated, usual } from './seat.ts';

const REAL = { die: 'real', deck: 'real', tower: 'real', roll: 1 };
const take = (card) => [
  ['card', card],
  ['take', 'take'],
];
const SKIP_TITLE = [
  ['title', ''],
  ['date', ''],
];

test.each(['catch-me', 'wretched', 'carry-the-orchard'])(
  'a game of %s goes the same way whether or not it is stopped after every move',
  async (game) => {
    const [whole, broken] = [
      await seated({ short: true }, { game, inMemory: true }),
      await seated({ short: true }, { game, inMemory: true }),
    ];
    for (let turn = 1; turn <= 3; turn++) {
      await playThrough(whole.turn(), usual);
      for (let step = currentStep(broken.turn()); step.question; )
        step = await submit(
          broken.turn(),
          currentStep(broken.turn()).position,
          usual(step.question),
        );
      expect(broken.text(turn)).toBe(whole.text(turn));
    }
    expect(currentState(whole.kase()).table.turn).toBe(3);
    expect(/killer|investigator/i.test(whole.text(0) + whole.text(1))).toBe(game === 'catch-me');
  },
);

test('coins, dice, kept skips, declined returns and token rolls survive an interruption', async () => {
  const files = {
    '_rules/games/odd.yaml': `extends: wretched\nsalvation: { tokens: 1 }\ncards:\n  2S: { coin: { heads: { pulls: 1 }, tails: {} } }`,
  };
  const { turn, header, play } = await seated(REAL, { files, game: 'odd' });
  await play('KS AC', { pull: 'stood' });
  const step = await replyTo(
    turn,
    ['roll', 3],
    ...[...take('2S'), ['coin', 'heads'], ['skip', false], ['pull', 'stood'], ['jot', '']],
    ...[...take('AS'), ['skip', true], ['return', 'none'], ['jot', '']],
    ...[...take('AH'), ['pull', 'stood'], ['jot', '']],
    ['token-roll', 6],
  );
  expect(step.question.text).toBe('Make the final pull');
  await replyTo(turn, ['pull', 'stood'], ...SKIP_TITLE);
  expect(header(2)).toMatchObject({
    draws: [
      { card: '2S', coin: 'heads', pulls: ['stood'] },
      { card: 'AS', pulls: ['skipped'], declined: true },
      { card: 'AH' },
    ],
    ...{ tokenRoll: 6, tokens: 0, finalPull: 'stood', ending: 'salvation' },
  });
});

test('a step back turns up the same prompt again, and keeps every jot', async () => {
  const { turn, header, text } = await seated(REAL);
  const first = [
    ['roll', 2],
    ['card', '3S'],
    ['take', 'next'],
    ['take', 'take'],
    ['jot', 'One.\nTwo.'],
  ];
  const mistyped = await replyTo(turn, ...first, ['card', '5S'], ['back']);
  expect(mistyped.question.text).toContain('Card 2 of 2');
  const { state } = await replyTo(turn, ['back']);
  expect(currentFace(state)).toMatchObject({
    card: '3S',
    story: '4S',
    does: 'The Three of Spades keeps its own effect: no pull, and nothing else.',
  });
  const again = await replyTo(turn, ['take', 'dismiss'], ...take('6S'));
  expect(again.question.default).toBe('One.\nTwo.');
  await replyTo(
    turn,
    ['jot', 'One.\nTwo.'],
    ...take('8S'),
    ['jot', ''],
    ['title', '007'],
    ['date', '3 May'],
  );
  expect(header(1)).toMatchObject({
    draws: [{ card: '3S', dismissed: true }, { card: '6S' }, { card: '8S' }],
    ...{ title: '007', date: '3 May' },
  });
  expect(text(1)).toMatch(/6♠.*\n\nOne\.\nTwo\.\n\n.*8♠.*How did it feel\?.*will end\? \*\/\}\n$/s);
});

test('a fall ends the game only once it is confirmed', async () => {
  const { turn } = await seated(REAL);
  const slip = await replyTo(turn, ['roll', 1], ...take('2C'), ['pull', 'fell'], ['fell', false]);
  expect([slip.question.key, slip.state.play.record.ending]).toEqual(['pull', undefined]);
  const meant = await replyTo(turn, ['pull', 'fell'], ['fell', true]);
  expect(meant.state.play.record.ending).toBe('tower');
});

test('a tower changes its kind, keeps its pulls, and raises the format', async () => {
  const { turn, play, kase, header } = await seated({ tower: 'real', roll: 4 });
  await replyTo(turn, ['roll']);
  expect(kase().settings.format).toBe(1);
  await playThrough(turn({ tower: 'dice' }), usual);
  expect(header(1).towerChange).toEqual({ to: 'dice', dice: expect.any(Number) });
  const { pulls } = currentState(kase()).table.tower;
  expect(pulls).toBeGreaterThanOrEqual(4);
  await play('2H', { pull: 'stood' }, { tower: 'real' });
  expect(currentState(kase()).table.tower).toMatchObject({ pulls: pulls + 1, dice: undefined });
  expect(kase().settings.format).toBe(2);
});

test('a turn that the first release left half played is finished whole', async () => {
  const { turn, path, text } = await seated(REAL);
  const record = { turn: 1, roll: 2, draws: [{ card: '2S' }], tower: 'standing' };
  const saved = { refusals: 1, jots: ['Mine.'], settled: 1, faceUp: '3S', record };
  writeFileSync(path('c/.turn-in-play.json'), JSON.stringify(saved));
  await playThrough(turn(), usual);
  expect(text(1)).toMatch(/readAs: 4S.*Mine\./s);
});

describe('typed words go to the trash', () => {
  test('when the file of a turn that was being replayed comes back', async () => {
    const { turn, play, undo, text, file, path } = await seated({ deck: 'real' });
    await play('2S');
    const old = text(1);
    await undo();
    await replyTo(turn, ['roll'], ...take('3S'), ['jot-so-far', 'Half a tho']);
    writeFileSync(file(1), old);
    const { events } = await replyTo(turn, ['roll']);
    expect(events.at(-1)).toEqual({ kind: 'trashed', file: path('c/.trash/unfinished-turn.json') });
    expect(readFileSync(events.at(-1).file, 'utf8')).toContain('Half a tho');
  });

  test('when another window has moved on meanwhile', async () => {
    const { turn, path } = await seated({ deck: 'real' });
    const { position } = await replyTo(turn, ['roll'], ...take('3S'));
    await replyTo(turn, ['jot', 'First.']);
    await expect(submit(turn(), position, { key: 'jot', value: 'Second.' })).rejects.toThrow(Stale);
    expect(readFileSync(path('c/.trash/jot.txt'), 'utf8')).toBe('Second.\n');
  });
});

test.each([
  ['.001.mdx.icloud', true],
  ['.The gift.md.icloud', true],
  ['001.mdx.txt', true],
  ['001.txt', true],
  ['001.docx', true],
  ['001', true],
  ['001.mdx.bak', false],
  ['.001.mdx.swp', false],
  ['001.jpg', false],
  ['_001.mdx', false],
])('the last turn as %s stops play: %s', async (name, stops) => {
  const { turn, play, undo, file, path } = await seated();
  await play('2S');
  renameSync(file(1), path('c/updates', name));
  if (!stops) return expect(currentStep(turn()).question.key).toBe('roll');
  for (const attempt of [play('3S'), undo()].map((one) => one.catch((error) => error.faults)))
    expect(await attempt).toMatchObject([{ file: path('c/updates', name) }]);
  expect(existsSync(file(1))).toBe(false);
});

test.each([
  [
    '{ 3H: { prompt: Who knocks? } }',
    'The Two of Clubs has no prompt. Write what it brings to mind.',
  ],
  ['{ 3H: { pulls: 2 } }', 'Look up the Two of Clubs in your book.'],
])(
  'a card with no prompt sends the player to a book only if no card has one: %s',
  async (cards, text) => {
    const files = { '_rules/games/own.yaml': `extends: wretched\ncards: ${cards}` };
    const { turn } = await seated({}, { files, game: 'own' });
    expect(faceOf(turn().read().words, '2C', '2C').text).toBe(text);
  },
);
