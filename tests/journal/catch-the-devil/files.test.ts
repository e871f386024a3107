import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { apply } from '../../../src/core/games/catch-the-devil/apply.ts';
import { openTable } from '../../../src/core/games/catch-the-devil/table.ts';
import { MOVES, RESTS } from '../../../src/core/games/catch-the-devil/terms.ts';
import { findCases } from '../../../src/core/journal/cases.ts';
import { readGame } from '../../../src/core/journal/catch-the-devil/game.ts';
import { isMarkdown } from '../../../src/core/journal/content-folder.ts';
import { readDocument } from '../../../src/core/journal/document.ts';
import { oneLine } from '../../../src/core/play/catch-the-devil/questions.ts';
import { nodeHost } from '../../../src/hosts/node/host.ts';
import { root } from '../../support/casefile.ts';
import { devilCase, MARA } from '../../support/devil.ts';

function read({ host = nodeHost, contentDir }) {
  const [kase] = findCases({ host, contentDir });
  return readGame(
    kase,
    kase
      .files()
      .filter(isMarkdown)
      .map((file) => readDocument(kase.host, file)),
  );
}

const edit = (file, change) => writeFileSync(file, change(readFileSync(file, 'utf8')));

test('replaying the files gives the game that was played', async () => {
  const who = fc.constantFrom('Mara', 'Tom');
  const awkward = fc.constantFrom(
    '007',
    'null',
    'no',
    '# 4',
    'a: b',
    '[x]',
    '“so”',
    '- ',
    '*a',
    '~',
    '=======',
  );
  const words = fc.oneof(awkward, fc.string({ unit: 'grapheme' }), fc.string());
  const call = fc.oneof(
    {
      weight: 6,
      arbitrary: fc
        .tuple(who, fc.constantFrom(...MOVES), words)
        .map(([name, move, about]) => ['move', name, move, `--about=${about}`]),
    },
    { weight: 3, arbitrary: who.map((name) => ['move', name, 'harm', '--weapon', 'rifle']) },
    fc.tuple(fc.constant('rest'), who, fc.constantFrom(...RESTS)),
    fc.tuple(fc.constant('fate'), who, fc.constantFrom('saved', 'dead')),
    fc.constantFrom('Pike', 'Dog').map((name) => ['npc', name, '--damage', '2']),
    words.map((text) => ['note', `${text}`.replace(/^-/, ' -')]),
    fc.constantFrom(['session'], ['undo'], ['scene'], ['reveal', 'all']),
  );
  const seen = new Set();
  const property = fc.asyncProperty(
    fc.nat(),
    fc.array(call, { minLength: 25, maxLength: 40 }),
    async (seed, calls) => {
      const game = devilCase({}, `s${seed}`, true);
      await game.play(`${MARA} --injured`, 'character Tom', 'rot');
      const events = [];
      for (const args of calls) {
        const { status, stdout, stderr } = await game.run(
          args[0] === 'undo' ? args : [...args, '--json'],
        );
        expect(stderr).not.toMatch(/did not expect|cannot have happened|Error in/);
        if (status !== 0 || args[0] === 'session') continue;
        if (args[0] === 'undo') events.pop();
        else events.push(JSON.parse(stdout));
        if (args[3]?.startsWith('--about='))
          expect(events.at(-1).about).toBe(oneLine(args[3].slice(8)));
      }
      const journal = read(game);
      const kept = journal.sessions.flatMap(({ log }) => log.events);
      expect(journal).toMatchObject({ verified: true, faults: [] });
      expect(events).toMatchObject(kept);
      expect(kept.map(({ about }) => about)).toEqual(events.map(({ about }) => about));
      const start = openTable(journal.sheets.map(({ character }) => character));
      expect(journal.played.table).toEqual(events.reduce(apply, start));
      for (const event of kept) seen.add(event.event);
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 10 });
  expect(seen.size).toBe(7);
});

describe('a log that was edited', () => {
  async function played() {
    const game = devilCase();
    await game.play(
      MARA,
      'move Mara together --dice 4,4 --reaction panic',
      'move Mara harm --dice 3,4 --wound study --variant 1',
    );
    return game;
  }

  test.each([
    ['dice: [3, 4]', 'dice: [3, 5]', 'come to 6, not 5'],
    ['band: 4-6', 'band: 10+', 'A total of 5 is a 4–6, not a 10+.'],
    [
      'shaken, value: -1',
      'shaken, value: 0',
      'adds −2 (+0 tough, −1 damage, −1 shaken) to this roll, not −1',
    ],
    [/ {4}wounds:[\s\S]*/, '', 'wounds 1 move here, not 0'],
    [/ {8}variant:[\s\S]*/, '', 'it needs a variant'],
    ['band: 4-6', 'band: 4-6\n    dying: true', 'does not leave Mara Voss dying'],
    [/who: mara-voss(?=\s+move: harm)/, 'who: nobody', 'no character "nobody"'],
  ])('from %s to %s is impossible at that event', async (from, to, cause) => {
    const game = await played();
    const file = game.path('sessions/001.yaml');
    edit(file, (text) => text.replace(from, to));
    const line = readFileSync(file, 'utf8').split('\n').lastIndexOf('  - event: move') + 1;
    expect(read(game).faults).toMatchObject([
      { file, line, cause: expect.stringContaining(cause) },
    ]);
    expect((await game.run('check')).status).toBe(1);

    edit(game.path('case.yaml'), (text) => `${text}houseRules: true\n`);
    expect(read(game)).toMatchObject({ verified: false, faults: [] });
    await game.play('move Mara study', 'check');
  });

  test.each([
    ['CRLF and a BOM', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['lists not indented', (text) => stringify(parse(text), { indentSeq: false })],
    ['keys sorted', (text) => stringify(parse(text), { sortMapEntries: true })],
    ['one line', (text) => JSON.stringify(parse(text))],
  ])('to %s is the same game, and takes more events', async (_, restyle) => {
    const game = await played();
    const before = read(game).played.table;
    edit(game.path('sessions/001.yaml'), restyle);
    await game.play('note more', 'undo');
    expect(read(game)).toMatchObject({ verified: true, played: { table: before } });
  });

  test('keeps a comment', async () => {
    const game = await played();
    edit(game.path('sessions/001.yaml'), (text) =>
      text.replace('events:', '# Sam was late\nevents:'),
    );
    await game.play('note more', 'undo');
    expect(readFileSync(game.path('sessions/001.yaml'), 'utf8')).toContain('# Sam was late');
  });
});

describe('a group’s own tables', () => {
  const FILE = 'content/_rules/catch-the-devil.yaml';
  const manual = readFileSync(join(root, 'docs', 'catch-the-devil.md'), 'utf8');
  const example = /```yaml\n(# content\/_rules[\s\S]*?)```/.exec(manual)[1];

  test('the manual’s example replaces its tables, and what was recorded outlives it', async () => {
    const game = devilCase({ [FILE]: example });
    const own = parse(example);
    expect(own.countries).toContain((await game.json(MARA)).country);
    await game.play('move Mara harm --dice 3,3 --wound risk --variant 1');
    expect((await game.json('move Mara study --dice 1,1 --question 1')).question).toBe(
      own.questions[0],
    );
    writeFileSync(join(game.cwd, FILE), '');
    expect((await game.json('move Mara risk')).modifiers).toContainEqual({
      from: own.variants.risk[0].name,
      value: -2,
    });
  });

  test.each([
    ['jobs: [a]\nvariants:\n  risk:\n    - name: One', ':3', 'six variants'],
    ['jobz: [a]', ':1', 'jobz'],
    ['names: []', ':1', 'at least one entry'],
    [example.replace('quick: -2', 'luck: -2'), ':6', 'luck'],
  ])('a fault names its line and its fix', async (text, line, fix) => {
    const { status, stderr } = await devilCase({ [FILE]: text }).run('character');
    expect(status).toBe(1);
    expect(stderr).toContain(`catch-the-devil.yaml${line}\n`);
    expect(stderr).toContain(fix);
  });
});
