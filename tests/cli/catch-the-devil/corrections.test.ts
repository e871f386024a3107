import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { devilCase, MARA } from '../../support/devil.ts';
import { editionOf } from '../../support/edition.ts';

async function atTable(...lines) {
  const game = devilCase();
  await game.play(MARA, 'session', ...lines);
  const read = (name) => readFileSync(game.path(name), 'utf8');
  return {
    ...game,
    read,
    events: async (flags = '') => (await game.json(`log ${flags}`)).events,
    mara: async () => (await game.json('status')).characters[0],
    trash: () =>
      readdirSync(game.path('.trash'))
        .map((name) => read(`.trash/${name}`))
        .join(''),
    /** The published case as text, which must replay under the rules. */
    async published() {
      const { edition, told } = await editionOf(game.contentDir);
      expect([edition.cases[0].verified, told]).toEqual([true, []]);
      return JSON.stringify(edition);
    },
  };
}

describe('a roll', () => {
  test('takes a bonus and an outcome, which are published without their secrets', async () => {
    const game = await atTable('move Mara study', 'npc Pike', 'undo');
    expect(game.read('case.yaml')).toContain('format: 1');
    const call =
      "move Mara study --dice 3,4 --bonus=-1 --outcome 'A page is gone<Secret>ZZ</Secret>'";
    expect(await game.json(call)).toMatchObject({ total: 6, band: '6-' });
    await game.play("npc Pike --damage 1 --outcome 'He runs%% ZZ %%'");
    expect(game.read('case.yaml')).toContain('format: 2');
    const text = await game.published();
    for (const words of ['− 1 situation = 6', 'A page is gone.', 'He runs.'])
      expect(text).toContain(words);
    expect(text).not.toContain('ZZ');
  });
});

describe('amend', () => {
  test('corrects words far back, keeps comments and the format, and trashes the old event', async () => {
    const game = await atTable(
      'scene Wier',
      'npc Pyke',
      "note 'teh key'",
      'session',
      'npc Pyke --damage 1',
    );
    const file = game.path('sessions/001.yaml');
    writeFileSync(
      file,
      game
        .read('sessions/001.yaml')
        .replace('  - event: note', '  # late\n$&')
        .replace('events:', '# Sam\n$&'),
    );
    await game.play('amend 1 --session 1 --title Weir', "amend 3 --session 1 --text 'the key'");
    expect(game.read('sessions/001.yaml')).toMatch(/# Sam[\s\S]*# late/);
    await game.play('amend 2 --session 1 --name Pike');
    expect(await game.events('--session 1')).toMatchObject([
      { number: 1, title: 'Weir' },
      { name: 'Pike' },
      { text: 'the key' },
    ]);
    expect(await game.events()).toMatchObject([{ name: 'Pike' }]);
    expect(game.trash()).toMatch(/Wier[\s\S]*Pyke[\s\S]*teh key/);
    expect(game.read('case.yaml')).toContain('format: 1');
    await game.published();
  });

  test('works new dice out afresh, and later rolls keep their modifiers', async () => {
    const game = await atTable(
      'move Mara together --dice 1,1 --variant 6',
      'session',
      'move Mara study --dice 5,5',
    );
    const [later] = await game.events();
    const first = await game.json('amend 1 --session 1 --dice 6,6');
    expect(first).toMatchObject({ total: 12, band: '10+' });
    expect([first.wounds, first.reaction]).toEqual([undefined, undefined]);
    expect(await game.mara()).toMatchObject({ shaken: false, wounded: [] });
    expect(await game.events()).toEqual([{ ...later, total: 9, asRolled: true }]);
    await game.published();
    await game.play('amend 1 --session 1 --dice 4,4');
    expect(await game.events()).toEqual([later]);
  });

  test('asks only for the reaction, when that is what is corrected', async () => {
    const game = await atTable('move Mara together --dice 1,1 --reaction panic --variant 5');
    expect((await game.run('amend 1', ['e', '2'])).status).toBe(0);
    expect(await game.events()).toMatchObject([
      { reaction: 'violence', wounds: [{ variant: { number: 5 } }] },
    ]);
  });

  test('keeps the wound and variant that a worse roll still calls for', async () => {
    const game = await atTable('move Mara harm --dice 3,3 --wound study --variant 4');
    const [{ wounds }] = await game.events();
    expect((await game.json('amend 1 --dice 1,1')).wounds).toEqual([...wounds, expect.anything()]);
    await game.published();
  });

  test('removing an event does not bring the last virtual dice again', async () => {
    const calls = ['note a', 'npc Pike --damage 6 --threshold 4'];
    const [kept, cut] = [await atTable(...calls), await atTable(...calls, 'amend 1 --remove')];
    expect((await cut.json('npc Tom --damage 9')).dice).toEqual(
      (await kept.json('npc Tom --damage 9')).dice,
    );
    expect(await cut.events()).toHaveLength(2);
  });

  test.each([
    ['amend 1 --dice 6,6', 1, 'event 3 of session 1 impossible'],
    ['amend 1 --remove', 1, 'Study is not wounded'],
    ['amend 2 --remove', 1, 'event 4 of session 1 impossible'],
    ['amend 1 --title x', 1, 'It takes "about", "outcome", "damage", "dice" or "remove"'],
    ['amend 1 --dice 3', 1, 'has 2 dice, not 1'],
    ['amend 9 --remove', 1, 'no event 9 of session 1'],
    ['amend 1 --session 4 --remove', 1, 'no log of session 4'],
    ['amend 1', 2, 'Say what to correct'],
    ['amend 1 --remove --about x', 2, '--remove alone'],
    ['adjust Mara', 2, 'Say what you rule'],
    ['adjust Mara --heal risk', 1, 'is not wounded'],
    ['adjust Mara --shaken no', 1, 'already stand'],
    ['adjust Mara --conditions 1', 1, 'does not apply'],
    ['adjust Nobody --dead', 1, 'Name one of: Mara Voss, Pike'],
    ['npc Pike --threshold 4', 1, 'adjust "Pike" --threshold 4'],
  ])('%s exits %i and changes nothing', async (call, status, message) => {
    const game = await atTable(
      'move Mara harm --dice 3,3 --wound study',
      'npc Pike',
      'rest Mara week',
      'npc Pike --damage 1',
    );
    const before = [game.read('sessions/001.yaml'), game.read('case.yaml')];
    expect(await game.run(call)).toMatchObject({
      status,
      stderr: expect.stringContaining(message),
    });
    expect([game.read('sessions/001.yaml'), game.read('case.yaml')]).toEqual(before);
  });
});

test('rulings change the table, and are published as the GM’s', async () => {
  const game = await atTable(
    "adjust Mara --wound risk,study --variant 5,1 --shaken yes --hurt 2 --about 'no sleep<Secret>ZZ</Secret>'",
    'adjust Mara --heal study --hurt 1',
    "npc 'Pike <Secret>ZZ</Secret>'",
    'adjust Pike --conditions 4 --threshold 4',
  );
  expect(await game.json('status')).toMatchObject({
    characters: [{ wounded: ['risk'], variants: { risk: 5, study: 1 }, shaken: true, hurt: 1 }],
    npcs: [{ conditions: 4, threshold: 4, state: 'incapacitated' }],
  });
  expect((await game.json('move Mara risk --dice 3,3')).total).toBe(6);
  await game.play('adjust Mara --dead', 'adjust Pike --dead');
  expect(await game.json('status')).toMatchObject({
    characters: [{ dead: true }],
    npcs: [{ state: 'dead' }],
  });
  const text = await game.published();
  for (const words of ['The GM rules on Mara Voss: no sleep.', 'Study is healed.', 'Pike is dead.'])
    expect(text).toContain(words);
  expect(text).not.toContain('ZZ');
});

test('at the table, keys correct and improvise, and no secret shows unasked', async () => {
  const game = await atTable('rot --question ZZwho --question ZZwhy', 'note ZZnote');
  const { stdout, stderr } = await game.run('session --resume', [
    ...['s', 'Wier\r', '2'],
    ...['1', 's', '+', '+', '-', '3', '3', '1', 'o', 'A page is gone\r'],
    ...['g', '1', 'w', 'k', '2', 'the dark\r'],
    ...['a', '2\r', 't', '\x7f\x7f\x7feir\r'],
    ...['l', 'q'],
  ]);
  expect(stderr).toBe('');
  expect((await game.events()).slice(1)).toMatchObject([
    { title: 'Weir', question: 'ZZwhy' },
    { bonus: 1, total: 7, outcome: 'A page is gone' },
    { event: 'adjust', about: 'the dark', wounds: [{ move: 'together' }] },
  ]);
  expect(stdout).toContain('□ risk □ study ■ together □ harm');
  expect(stdout).not.toContain('ZZ');
  expect((await game.run('session --resume', ['?', '\r', 'q'])).stdout).toContain('ZZwhy');
});

test('whatever is corrected or ruled, the log stays verified, or nothing changes', async () => {
  const die = fc.integer({ min: 1, max: 6 });
  const number = fc.integer({ min: 1, max: 6 });
  const call = fc.oneof(
    fc.tuple(number, die, die).map(([at, a, b]) => `amend ${at} --dice ${a},${b}`),
    number.map((at) => `amend ${at} --remove`),
    fc.constantFrom('move Mara harm', 'move Mara together --bonus=-2', 'rest Mara care'),
    fc.constantFrom('--wound risk', '--heal risk', '--hurt 1').map((rule) => `adjust Mara ${rule}`),
  );
  const statuses = new Set();
  const property = fc.asyncProperty(
    fc.array(call, { minLength: 25, maxLength: 25 }),
    async (calls) => {
      const game = await atTable(
        'move Mara together',
        'move Mara harm',
        'move Mara risk',
        'rest Mara week',
      );
      for (const line of calls) {
        const before = game.read('sessions/001.yaml');
        const { status, stderr } = await game.run(line);
        expect(stderr).not.toMatch(/did not expect|cannot have happened/);
        if (status !== 0) expect(game.read('sessions/001.yaml')).toBe(before);
        statuses.add(`${line.split(' ')[0]} ${status}`);
      }
      await game.published();
    },
  );
  await fc.assert(property, { seed: 12, numRuns: 4 });
  expect([...statuses]).toEqual(expect.arrayContaining(['amend 0', 'amend 1', 'adjust 0']));
});

test('a ruling of "more hurt" stays one step when the roll before it is corrected', async () => {
  const { play, json } = devilCase({}, 'weir', true);
  await play(
    MARA,
    'move Mara harm --damage 0 --dice 4,4',
    'adjust Mara --hurt 2',
    'amend 1 --dice 6,6',
  );
  expect((await json('status')).characters[0].hurt).toBe(1);
});

test('the stat of a roll can be corrected', async () => {
  const { play, json } = devilCase({}, 'weir', true);
  await play(MARA, 'move Mara risk --stat tough --dice 4,5');
  expect(await json('amend 1 --stat quick')).toMatchObject({
    stat: 'quick',
    total: 10,
    band: '10+',
  });
});

test('undo takes back the rest of everyone together', async () => {
  const { play, json } = devilCase({}, 'weir', true);
  await play(MARA, 'character Ilya', 'scene Weir');
  const names = (await json('status')).characters.map(({ name }) => `rest '${name}' calm`);
  await play(...names, 'undo');
  expect((await json('log')).events.map(({ event }) => event)).toEqual(['scene']);
});

test('a private mark that never ends is refused as it is typed', async () => {
  const { play, run, json } = devilCase({}, 'weir', true);
  await play(MARA, 'scene Weir');
  for (const line of ["note 'a <Secret>b' --public", "amend 1 --title 'a <Secret>b'"])
    expect(await run(line)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('never ends'),
    });
  expect((await json('log')).events).toEqual([{ number: 1, event: 'scene', title: 'Weir' }]);
});
