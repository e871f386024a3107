import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder } from '../../support/casefile.ts';
import { atTerminal, CTRL_C, ENTER } from '../../support/keyboard.ts';
import { openCase } from './play.ts';

const REAL = ['--die', 'real', '--deck', 'real', '--tower', 'real', '--pulls', 'stood'];

// They mostly wait, as a player does between keys.
test.concurrent('the first run warns, asks the set-up questions and offers ideas', async () => {
  const content = folder();
  const { on, exit } = atTerminal(['turn', '--content', content]);
  await on('Open the case', ENTER);
  await on('topics', ENTER);
  await on('your name', `Ada${ENTER}`);
  await on('Killer called', `?${ENTER}`);
  await on('Some ideas', ENTER);
  for (const question of [
    'trademark',
    'Why do they',
    'fascinate',
    'first line',
    'a die, a deck',
    'short game',
    'Roll for',
    'on the cover',
    'author',
    'language',
    'Where will',
  ]) {
    await on(question, ENTER);
  }
  expect(await exit).toBe(0);
  expect(readFileSync(join(content, 'the-locksmith', 'updates', '000.mdx'), 'utf8')).toContain(
    'investigator: Ada\nkiller:\n  name: The Locksmith',
  );
});

test.concurrent('real parts are asked for, an impossible card again, and Ctrl-C loses no card, pull or word', async () => {
  const { run, content, header, text, status } = openCase(...REAL);
  run('turn', '--cards', 'KS');
  const sit = () => atTerminal(['turn', '--content', content]);

  const first = sit();
  await first.on('What it shows', '2');
  await first.on('What is it?', `KS${ENTER}`);
  await first.on('KS has been on display since turn 1', `\x7f\x7fJC${ENTER}`);
  await first.on('Take it', ENTER);
  await first.on('It stood', 's');
  await first.on('It stood', CTRL_C);
  expect(await first.exit).toBe(130);
  expect(status()).toMatchObject({ turn: 1, unfinishedTurn: true });

  const second = sit();
  await second.on('Pull a second block', 's');
  await second.on('Jot a line', `Half a tho${CTRL_C}`);
  expect(await second.exit).toBe(130);

  const third = sit();
  await third.on('Half a tho', `ught.${ENTER}`);
  await third.on('What is it?', `5s${ENTER}`);
  await third.on('Take it', 'd');
  await third.on('What is it?', `3s${ENTER}`);
  await third.on('Take it', 'n');
  await third.on('Take it', CTRL_C);
  await third.exit;

  const last = sit();
  await last.on('Take it', ENTER);
  expect(last.screen()).toContain('A voice from before');
  await last.on('Jot a line', ENTER);
  await last.on('A title', ENTER);
  await last.on('Its date', ENTER);
  expect(await last.exit).toBe(0);
  expect(header(2).draws).toEqual([
    { card: 'JC', pulls: ['stood', 'stood'] },
    { card: '5S', dismissed: true },
    { card: '3S', readAs: '4S' },
  ]);
  expect(text(2)).toContain('\nHalf a thought.\n');
  expect(last.screen()).toContain('Shuffle 5S back into the deck.');
  const lines = [second, last]
    .flatMap(({ screen }) => screen().split(/[\r\n]/))
    .filter((line) => !line.includes(content.slice(-6)));
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(60);
});

test.concurrent('an interrupted virtual turn ends as it would have, even if flags finish it', async () => {
  const [broken, whole] = [openCase(), openCase()];
  const { on, exit } = atTerminal(['turn', '--content', broken.content]);
  await on('Roll the die', ENTER);
  await on('Turn over card 1', ENTER);
  await on('Take it', CTRL_C);
  await exit;
  expect(broken.run('turn').stdout).toContain('Picking up');
  whole.run('turn');
  expect(broken.text(1)).toBe(whole.text(1));
});

test.concurrent('undo asks first when there is prose, and the replay offers it back', async () => {
  const { run, content, file, text } = openCase();
  run('turn', '--cards', '2S');
  appendFileSync(file(1), 'My words.\n');
  for (const [answer, kept] of [
    ['n', true],
    ['y', false],
  ]) {
    const { on, exit } = atTerminal(['undo', '--content', content]);
    await on('You have written', answer);
    await exit;
    expect(existsSync(file(1))).toBe(kept);
  }
  const { on, exit } = atTerminal(['turn', '--content', content, '--cards', '3S']);
  await on('Take it', ENTER);
  await on('Jot a line', ENTER);
  await on('Bring those words', ENTER);
  await on('A title', ENTER);
  await on('Its date', ENTER);
  await exit;
  expect(text(1)).toContain('My words.');
});

test.concurrent('a second Enter takes no card unread, a key steps back, and a jot has several lines', async () => {
  const { content, header, text } = openCase();
  const { on, exit, screen } = atTerminal([
    'turn',
    '--content',
    content,
    '--cards',
    '2S 3S',
    '--date',
    'May',
  ]);
  await on('Take it', ENTER);
  expect(screen()).toContain('turn 0, is still unwritten');
  await on('Jot a line', `One.\\${ENTER}Two.\x1b${ENTER}Three.${ENTER}`);
  await on('Card 2 of 2', ENTER + ENTER);
  await on('Take it', 'n');
  expect(screen()).not.toContain('to go on');
  await on('Take it', ENTER);
  expect(screen().replace(/[\s│]+/g, ' ')).toContain('keeps its own');
  await on('Jot a line', '\x1b[A');
  await on('Take it', 'b');
  await on('What is it?', `8S${ENTER}`);
  await on('Take it', ENTER);
  await on('Jot a line', ENTER);
  await on('A title', `The wake${ENTER}`);
  expect(await exit).toBe(0);
  expect(header(1)).toMatchObject({ title: 'The wake', date: 'May', draws: [{}, { card: '8S' }] });
  expect(text(1)).toContain('\nOne.\nTwo.\nThree.\n');
});
