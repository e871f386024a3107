import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BUNDLED_RULESETS } from '../../../src/core/games/rulesets/names.ts';
import { findCases } from '../../../src/core/journal/cases.ts';
import { parseDocument } from '../../../src/core/journal/document.ts';
import '../../../src/core/journal/solo/prompts/system.ts';
import { readGame } from '../../../src/core/journal/solo/game.ts';
import {
  bundledDocument,
  bundledRuleset,
  readRuleset,
} from '../../../src/core/journal/solo/rulesets.ts';
import { setupText, turnText } from '../../../src/core/journal/solo/write-turn.ts';
import { nodeHost } from '../../../src/hosts/node/host.ts';
import { randomGame } from '../../games/solo/random-game.ts';
import { folder } from '../../support/casefile.ts';
import { journalAt } from '../../support/hosts.ts';

const setup = (rules = '{}', rest = 'roll: 2\npulls: [80, 70]') =>
  `---\nturn: 0\nkiller: {name: Wren}\nrules: ${rules}\n${rest}\n---\n`;

/** Each turn's header has `turn` on line 2, and what is given from line 3. */
function read(turns: string[], { first = setup(), settings = '', extra = {} } = {}) {
  const files = Object.fromEntries(
    turns.map((turn, at) => [`c/updates/00${at + 1}.mdx`, `---\nturn: ${at + 1}\n${turn}\n---\n`]),
  );
  const [kase] = findCases(
    journalAt(
      folder({
        'c/case.yaml': `format: 1\n${settings}`,
        'c/updates/000.mdx': first,
        ...files,
        ...extra,
      }),
    ),
  );
  const log = readGame(kase);
  return {
    ...log,
    told: log.faults.map(({ file, line, cause }) => `${basename(file)}:${line} ${cause}`),
  };
}

test('in 1,000 games, replaying the written files gives the state that was played', () => {
  const [kase] = findCases(journalAt(folder({ 'c/case.yaml': 'format: 1' })));
  const ruleset = bundledRuleset(kase.host, 'catch-me');
  for (let seed = 0; seed < 1000; seed++) {
    const game = randomGame(seed);
    const texts = [
      setupText(ruleset, game.setup, '2026-01-01', 'mdx'),
      ...game.turns.map(({ record, table }) =>
        turnText(
          kase.host,
          {
            record,
            ending: table.ending,
            jots: [],
            words: { ruleset, answers: game.setup.answers, avoid: new Set() },
            played: '2026-01-01',
            afterEvents: 0,
          },
          'mdx',
        ),
      ),
    ];
    const files = new Map(
      texts.map((text, turn) => [join(kase.dir, 'updates', `${turn}.mdx`), text]),
    );
    const log = readGame({ ...kase, files: () => [...files.keys()] }, (file) =>
      parseDocument(files.get(file), file),
    );
    expect([log.faults, log.setup, JSON.stringify(log.turns.at(-1).table)]).toEqual([
      [],
      game.setup,
      JSON.stringify(game.turns.at(-1).table),
    ]);
  }
});

describe('the first impossible step is named, with its file and line', () => {
  const draws = (roll, ...list) =>
    `roll: ${roll}\ndraws:\n${list.map((draw) => `  - {card: ${draw}}`).join('\n')}`;
  const ACES = draws(4, 'AH', 'AC', 'AD', 'AS');
  test.each([
    [
      [draws(1, 'KS'), draws(2, '2S', 'KS'), draws(1, '2S')],
      '002.mdx:6 Turn 2: KS has been on display since turn 1.',
    ],
    [[draws(2, '3H', '3H')], '001.mdx:6 Turn 1: 3H has already been drawn this turn.'],
    [[draws(7, '2S')], '001.mdx:3 Turn 1: A die cannot show 7.'],
    [
      [draws(2, '2S', '3S, dismissed: true')],
      '001.mdx:3 Turn 1: A roll of 2 deals 2 cards, not 1. Dismissed cards do not count.',
    ],
    [[draws(1, '2S', '3S')], '001.mdx:6 Turn 1: A roll of 1 deals 1 card, so 3S is one too many.'],
    [[draws(1, 'JC, pulls: [60]')], '001.mdx:5 Turn 1: JC calls for 2 pulls, not 1.'],
    [[draws(1, '2S, pulls: [60]')], '001.mdx:5 Turn 1: 2S calls for 0 pulls, not 1.'],
    [
      [draws(1, '2C, pulls: [71]')],
      '001.mdx:5 Turn 1: The tower had 70 dice, so a pull cannot leave 71.',
    ],
    [
      [draws(1, '2C, pulls: [stood]')],
      '001.mdx:5 Turn 1: A virtual tower records the dice left, not "stood".',
    ],
    [
      [draws(1, '2C, pulls: [skipped]')],
      '001.mdx:5 Turn 1: This pull is marked as skipped, but nothing had cancelled it.',
    ],
    [[draws(2, '9D', '2C, pulls: [60]')], '001.mdx:6 Turn 1: 9D had cancelled the pull of 2C.'],
    [
      [draws(1, 'JC, pulls: [0, 0]')],
      '001.mdx:5 Turn 1: No pull is made after the tower has fallen.',
    ],
    [
      [draws(2, 'KS', '4C')],
      '001.mdx:6 Turn 1: 4C returns a card from the display, but none is recorded.',
    ],
    [[draws(2, 'KS', '4C, returned: KH')], '001.mdx:6 Turn 1: 4C cannot return KH here.'],
    [[draws(1, '2S, readAs: 3H')], '001.mdx:5 Turn 1: 2S cannot be read as 3H.'],
    [
      [draws(1, '2C, dismissed: true, pulls: [60]', '2S')],
      '001.mdx:5 Turn 1: 2C was dismissed, so it has no effect.',
    ],
    [
      [`${draws(1, '2S')}\ntower: fallen`],
      '001.mdx:6 Turn 1: By its pulls the tower is standing, not fallen.',
    ],
    [
      [`${draws(1, '2S')}\nending: aces`],
      '001.mdx:6 Turn 1: Nothing in this turn ends the game by the aces.',
    ],
    [[`${draws(1, '2S')}\nfate: victim`], '001.mdx:6 Turn 1: Nothing in this turn offers a fate.'],
    [
      [ACES],
      '001.mdx:2 Turn 1: This turn ends the game by the aces, and its header does not say so.',
    ],
    [[`${ACES}\nending: aces`, draws(1, '2S')], '002.mdx:2 Turn 2: The game ended in turn 1.'],
    [
      [draws(5, 'AH', 'AC', 'AD', 'AS', '2S')],
      '001.mdx:9 Turn 1: The game had ended before 2S was turned over.',
    ],
  ])('%#', (turns, told) => expect(read(turns).told).toEqual([told]));

  test.each([
    ['{}', 'roll: 2\npulls: [80]', 'A roll of 2 calls for 2 pulls, not 1.'],
    ['{}', 'roll: 2\npulls: [80, 0]', 'A tower that falls in the set-up is rebuilt.'],
    ['{die: none, tower: none}', 'roll: 2', 'With no die every roll is 3, not 2.'],
    ['{tower: real}', 'roll: 1\npulls: [80]', 'A real tower has no dice to count.'],
    ['{tower: none}', 'roll: 1\npulls: [80]', 'This game has no tower to pull from.'],
  ])('in a set-up of %s, %j', (rules, rest, cause) => {
    expect(read([], { first: setup(rules, rest) }).faults.map((fault) => fault.cause)).toEqual([
      `Turn 0: ${cause}`,
    ]);
  });

  test('under house rules it is only a warning, and the log stands as written', () => {
    const log = read([draws(1, 'KS'), `${draws(1, 'KS', '2S')}\nending: kings`], {
      settings: 'houseRules: true',
    });
    expect([log.faults, log.brokenRule.severity]).toEqual([[], 'warning']);
    expect(log.turns.at(-1).table).toMatchObject({
      display: ['KS'],
      ending: { kind: 'kings', card: 'KS' },
    });
  });
});

test('turn orders the files, whatever they are called, and cards may be spelt any way', () => {
  const extra = {
    'c/updates/A later night.md': '---\nturn: 2\nroll: "1"\ndraws:\n- card: king of spades\n---\n',
    'c/updates/Zero hour.md': '---\nTurn: 1\nroll: 1\ndraws:\n- card: 7♦\n  pulls: 61\n---\n',
    'c/updates/aside.md': 'No turn at all.',
  };
  const { faults, turns, documents } = read([], { extra });
  expect([faults, documents.length]).toEqual([[], 3]);
  expect(turns.map(({ record }) => record.draws)).toEqual([
    [],
    [{ card: '7D', pulls: [61] }],
    [{ card: 'KS' }],
  ]);
});

test('twin turns, a missing turn and an unknown card are all told in one reading', () => {
  const turn = (number, card = '2S') =>
    `---\nturn: ${number}\nroll: 1\ndraws:\n- card: ${card}\n---\n`;
  const extra = {
    'c/updates/001.mdx': turn(1),
    'c/updates/001 copy.mdx': turn(1),
    'c/updates/003.mdx': turn(3, '11X'),
  };
  expect(read([], { extra }).told).toEqual([
    '001 copy.mdx:2 001.mdx and 001 copy.mdx are both turn 1.',
    '003.mdx:2 Turn 2 is missing before this one, which is turn 3.',
    '003.mdx:5 "card" cannot be "11X".',
  ]);
});

test('a misspelt topic in the avoid list is an error, and an unknown one a warning', () => {
  const { avoid, faults } = read([], {
    settings: 'avoid: [Mental health, five of spades, ilness, spiders]',
  });
  expect([...avoid]).toEqual(['mental-health', '5S']);
  expect(faults.map(({ severity, fix }) => `${severity} ${fix.slice(0, 16)}`)).toEqual([
    'error Write "illness".',
    'warning Name cards, or a',
  ]);
});

test.each([
  ['001.mdx', ''],
  ['001.mdx', 'Only my words are left.'],
  ['The gift.mdx', 'A line above.\n---\nturn: 1\nroll: 1\ndraws:\n- card: 2S\n---\n'],
])('a turn that has lost its header is an error, not a chapter: %s %j', (name, text) => {
  expect(read([], { extra: { [`c/updates/${name}`]: text } }).told).toEqual([
    expect.stringContaining(`${name}:1 This looks like a turn`),
  ]);
});

test.each(BUNDLED_RULESETS)('%s, which play reads unchecked, is the same once checked', (name) => {
  const document = bundledDocument(nodeHost, name);
  const { ruleset } = readRuleset({ host: nodeHost }, document, name);
  expect(bundledRuleset(nodeHost, name)).toStrictEqual(ruleset);
});
