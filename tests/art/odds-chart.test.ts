import { expect, test } from 'vitest';
import { drawOddsChart, furthestMoved, percent } from '../../src/art/odds-chart.ts';
import { inkOf } from './support.ts';

const gameOf = (rows, more = {}) => ({
  rules: { tower: 'dice' },
  turns: rows.map(([tower, kings, aces], turn) => ({
    turn,
    table: { display: ['AH', 'KS', 'KD'].slice(0, turn) },
    odds: { tower, kings, aces, turns: 1 },
  })),
  ...more,
});
const OPENING = [
  [0.6, 0.2, 0.2],
  [0.5, 0.25, 0.25],
  [0.3, 0.6, 0.1],
];
const finished = (last) => gameOf([...OPENING, last], { ending: {}, turningPoint: 2 });
const wordsOf = ({ shapes }) =>
  shapes.filter(({ type }) => type === 'text').map(({ text }) => text);

test('without its ending, a chart is the same however the game ended', () => {
  const [caught, letGo] = [finished([1, 0, 0]), finished([0, 0, 1])];
  expect(drawOddsChart(caught, { withEnding: false })).toEqual(
    drawOddsChart(letGo, { withEnding: false }),
  );
  expect(drawOddsChart(letGo, { withEnding: true }).label).toContain(
    'After turn 3: Tower 0%, Kings 0%, Aces 100%.',
  );
});

test('the cards that went on display are shown once each, but not those of a hidden last turn', () => {
  const cardsIn = (options) =>
    drawOddsChart(finished([0, 1, 0]), options).shapes.filter(({ type }) => type === 'group');
  expect(cardsIn({ withEnding: true, withCards: true })).toHaveLength(3);
  expect(cardsIn({ withEnding: false, withCards: true })).toHaveLength(2);
  expect(cardsIn({ withEnding: true })).toHaveLength(0);
});

test('an open game is charted to its latest turn', () => {
  expect(drawOddsChart(gameOf(OPENING), { withEnding: false }).label).toContain('After turn 2');
});

test('each ending has a line that can be told apart without colour, and a higher chance is higher', () => {
  const lines = drawOddsChart(gameOf(OPENING), { withEnding: true }).shapes.filter(
    ({ d, fill }) => !fill && /^M([\d.]+ ){5}[\d.]+$/.test(d),
  );
  expect(new Set(lines.map(({ dash }) => String(dash))).size).toBe(3);
  const [aces, kings, tower] = lines.map(({ d }) => Number(d.split(' ').at(-1)));
  expect((aces - kings) / (aces - tower)).toBeCloseTo((0.6 - 0.1) / (0.3 - 0.1), 1);
  expect(kings).toBeLessThan(tower);
});

test('the turning point is marked, for the ending that moved most', () => {
  const game = finished([1, 0, 0]);
  expect(furthestMoved(game)).toEqual({ turn: 2, name: 'Kings', from: 0.25, to: 0.6 });
  expect(wordsOf(drawOddsChart(game, { withEnding: false }))).toContain('turning point');
  expect(wordsOf(drawOddsChart(gameOf(OPENING), { withEnding: false }))).not.toContain(
    'turning point',
  );
});

test('a game with no tower has no line for it', () => {
  const chart = drawOddsChart(gameOf([[0, 0.5, 0.5]], { rules: { tower: 'none' } }), {
    withEnding: true,
  });
  expect(wordsOf(chart)).toContain('Kings');
  expect(JSON.stringify(chart)).not.toContain('Tower');
});

test.each([1, 2, 14, 60, 1500])('%i turns fit a phone, with the numbers apart', async (length) => {
  const game = gameOf(
    Array.from({ length }, (_, at) => OPENING[at % 3]),
    { turningPoint: length - 1 },
  );
  const chart = drawOddsChart(game, { withEnding: true, width: 280 });
  const numbers = chart.shapes.filter(({ text }) => /^\d+$/.test(text));
  for (const [at, { x, text }] of numbers.slice(1).entries()) {
    expect(x - numbers[at].x).toBeGreaterThan(text.length * 7.2 + 4);
  }
  const paths = chart.shapes.filter(({ type }) => type === 'path');
  expect((await inkOf({ ...chart, shapes: paths })).inFrame).toBe(true);
});

test('a chance is never rounded to certain or impossible', () => {
  expect([0, 0.001, 0.456, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '46%', '>99%', '100%']);
});
