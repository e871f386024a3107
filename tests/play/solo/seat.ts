import { join } from 'node:path';
import { parse } from 'yaml';
import { findCases } from '../../../src/core/journal/cases.ts';
import { findRuleset } from '../../../src/core/journal/solo/rulesets.ts';
import { currentStep, playThrough, submit } from '../../../src/core/play/flow.ts';
import { openingFlow } from '../../../src/core/play/open-case.ts';
import { gameToOpen } from '../../../src/core/play/solo/set-up.ts';
import { turnFlow } from '../../../src/core/play/solo/turn.ts';
import { undoFlow } from '../../../src/core/play/solo/undo.ts';
import { folder } from '../../support/casefile.ts';
import { journalAt, journalInMemory } from '../../support/hosts.ts';

export const usual = (question) => ({ key: question.key, value: question.default });

/** Replies one at a time, each from a fresh look at the files. A reply is [key, value]. */
export async function replyTo(flowOf, ...replies) {
  let step = currentStep(flowOf());
  for (const [key, value = true] of replies)
    step = await submit(flowOf(), currentStep(flowOf()).position, { key, value });
  return step;
}

export function journalWith(files = {}, game = 'catch-me', inMemory = false) {
  const { host, contentDir } = inMemory ? journalInMemory(files) : journalAt(folder(files));
  const journal = { host, contentDir, command: (name) => name };
  const opening = (choices) =>
    openingFlow(journal, gameToOpen(journal, findRuleset(journal, game)), choices);
  return { journal, opening, path: (...parts) => join(contentDir, ...parts) };
}

/** Opens the case `c` with no terminal and no server. */
export async function seated(
  choices = {},
  { files = {}, game = 'catch-me', inMemory = false } = {},
) {
  const { journal, opening, path } = journalWith(files, game, inMemory);
  await playThrough(opening({ name: 'c', seed: 'tests', ...choices }), (question) =>
    question.key === 'pull' ? { key: 'pull', value: 'stood' } : usual(question),
  );
  const kase = () => findCases(journal)[0];
  const turn = (parts = {}) => turnFlow(journal, kase(), parts);
  const file = (number) =>
    path('c/updates', `${`00${number}`.slice(-3)}.${choices.extension ?? 'mdx'}`);
  const text = (number) => new TextDecoder().decode(journal.host.files.read(file(number)));
  /** Plays a turn of these cards. Any other question takes its answer here, or else its default. */
  function play(hand, answers = {}, parts = {}) {
    const cards = hand.split(' ');
    const given = { roll: cards.length, ...answers };
    return playThrough(turn({ byHand: ['roll', 'card'], ...parts }), (question) => {
      const { key } = question;
      return { key, value: key === 'card' ? cards.shift() : (given[key] ?? question.default) };
    });
  }
  return {
    ...{ journal, path, kase, turn, file, text, play },
    header: (number) => parse(text(number).split(/^---$/m)[1]),
    undo: () => playThrough(undoFlow(kase()), ({ key }) => ({ key, value: true })),
  };
}
