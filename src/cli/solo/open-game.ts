// The set-up, at the terminal.

import { orList, sentence } from '../../core/games/phrases.ts';
import { DEFAULT_RULESET } from '../../core/games/rulesets/names.ts';
import { diceName } from '../../core/games/solo/dice.ts';
import { isFree, type Ruleset } from '../../core/games/solo/ruleset.ts';
import { findCases } from '../../core/journal/cases.ts';
import { parseAvoided } from '../../core/journal/solo/avoid.ts';
import { readOwnPrompts } from '../../core/journal/solo/own-prompts.ts';
import { loadSystemOf } from '../../core/journal/solo/ruleset-file/systems.ts';
import { findRuleset } from '../../core/journal/solo/rulesets.ts';
import { gameOfKind } from '../../core/play/games.ts';
import type { Reply } from '../../core/play/question.ts';
import { gameToOpen, type SetupChoices, type SetupEvent } from '../../core/play/solo/set-up.ts';
import { withTowerName } from '../../core/play/solo/turn-words.ts';
import { Cancelled } from '../../output/cancelled.ts';
import { casesThatFit } from '../choose-case.ts';
import { type Context, WrongCall } from '../command.ts';
import { caseChoices, openCase } from '../open-case.ts';
import { askKey } from '../terminal/keys.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { askByKey } from './ask-in-turn.ts';
import { ANSWER_FLAGS, type SetupFlags } from './flags.ts';
import { checkPulls, checkRoll, givenPull, nearestRoll, needFlag, refusedMove } from './given.ts';
import { castOf, showDeal, showHeading } from './narration.ts';
import { showTable } from './table-view.ts';

function welcome(context: Context, ruleset: Ruleset): void {
  const { terminal } = context;
  const { name, words } = ruleset;
  const { bold, dim } = terminal.style;
  const isImported = Object.keys(readOwnPrompts(context, name).prompts).length > 0;
  const ours = `Casefile is an unofficial companion, ${isImported ? 'and shows the prompts that you imported' : 'with prompts of its own'}.`;
  const credits = [...words.credits, ...(name === DEFAULT_RULESET ? [ours] : [])];
  const warning = words.warning && `${bold('Content warning.')} ${sentence(words.warning)} `;
  showHeading(terminal, words.title);
  for (const line of credits) terminal.say(dim(line));
  if (words.intro ?? words.summary) terminal.say(`\n${words.intro ?? words.summary}`);
  if (!isFree(ruleset))
    terminal.say(`\n${warning ?? ''}You may refuse any prompt, and stop at any time.\n`);
}

async function askToBegin(terminal: Terminal, label: string): Promise<Reply> {
  const value = await askKey(terminal, [
    { key: 'enter', label, value: true },
    { key: 'q', label: 'Not tonight', value: false },
  ]);
  if (!value) throw new Cancelled('Nothing was written.');
  return { key: 'begin', value };
}

function avoidedBy(ruleset: Ruleset, typed: readonly string[] | undefined): string[] | undefined {
  const unknown = typed?.find((entry) => parseAvoided(ruleset, entry).length === 0);
  if (!unknown) return typed?.flatMap((entry) => parseAvoided(ruleset, entry));
  const topics = Object.keys(ruleset.words.topics).join(', ');
  throw new WrongCall(
    `--avoid takes cards and topics, not "${unknown}". ${topics ? `The topics are ${topics}` : 'This game has no topics'}.`,
  );
}

function answersBy({ mechanics, words }: Ruleset, flags: SetupFlags): SetupChoices['answers'] {
  const keys = mechanics.setup.questions.map(({ key }) => key);
  const named = (Object.keys(ANSWER_FLAGS) as (keyof typeof ANSWER_FLAGS)[]).flatMap((key) =>
    flags[key] === undefined ? [] : `${key}=${flags[key]}`,
  );
  const pairs = [...named, ...(flags.answer ?? [])].map((pair) => {
    const [, typed = pair, text] = /^\s*([^=]*?)\s*=(.*)$/s.exec(pair) ?? [];
    const key = keys.find((known) => known.toLowerCase() === typed.toLowerCase());
    if (key && text !== undefined) return [key, text];
    const known =
      keys.length > 0 ? `Give --answer KEY=TEXT, where KEY is ${orList(keys)}` : 'It asks none';
    throw new WrongCall(`"${typed}" answers no question of ${words.title}. ${known}.`);
  });
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}

function setupChoices(ruleset: Ruleset, flags: SetupFlags, pulls: number): SetupChoices {
  const { mechanics, words } = ruleset;
  const { die, deck, tower, opening } = flags;
  if (flags.short && !mechanics.setup.shortTop)
    throw new WrongCall(`${words.title} has no short game.`);
  if (!mechanics.tower && (tower ?? 'none') !== 'none')
    throw new WrongCall(`${words.title} is played with no tower.`);
  if (mechanics.prompts && die === 'none')
    throw new WrongCall(`${words.title} cannot be played with no die.`);
  checkRoll(flags.roll, mechanics.setup.pulls);
  const implied = pulls > 0 && die !== 'none' && mechanics.setup.pulls.count > 0;
  const roll = flags.roll ?? (implied ? nearestRoll(mechanics.setup.pulls, pulls) : undefined);
  const [answers, avoid] = [answersBy(ruleset, flags), avoidedBy(ruleset, flags.avoid)];
  return { die, deck, tower, opening, short: flags.short || undefined, roll, answers, avoid };
}

function showOpened(context: Context, ruleset: Ruleset, event: SetupEvent & { kind: 'opened' }) {
  const { terminal } = context;
  const { published, title, firstEntry } = ruleset.words;
  const open = published.isCase ? 'The case is open' : `${title} has begun`;
  const cast = castOf(ruleset, event.setup.answers);
  terminal.sayFile(
    `\n${open}${cast && `: ${cast}`}. Write your ${firstEntry.title.toLowerCase()} in:`,
    event.file,
    { bold: true },
  );
  const isOnly = casesThatFit(findCases(context), { game: 'solo', writes: true }).length === 1;
  const turn = terminal.command(
    'turn',
    isOnly || context.caseSlug ? undefined : `--case ${event.slug}`,
  );
  terminal.say(
    `\nThen ${isFree(ruleset) ? 'start your next entry' : 'play your first turn'}:\n  ${turn}`,
  );
}

/** Sets up a game, and gives the path of its first entry. */
export async function setUpGame(
  call: Context,
  name: string | undefined,
  flags: SetupFlags,
  game: string = DEFAULT_RULESET,
): Promise<string> {
  const { terminal } = call;
  // The case may hold another game already.
  for (const played of [game, ...findCases(call).map((kase) => gameOfKind(kase, 'solo'))])
    await loadSystemOf(played);
  const ruleset = findRuleset(call, game);
  checkPulls(flags.pulls, flags.tower ?? (terminal.interactive ? 'real' : 'dice'));
  // Of a set-up in which the tower fell, only the last attempt counts.
  const typed = flags.pulls ?? [];
  const pulls = typed.slice(typed.lastIndexOf('fell') + 1);
  if (typed.length > 0 && pulls.length === 0) {
    throw refusedMove(
      withTowerName(ruleset, 'The tower fell in the set-up.'),
      'Rebuild it, roll again, and give the pulls of the attempt that stands.',
    );
  }
  const choices = { ...caseChoices(name, flags), ...setupChoices(ruleset, flags, pulls.length) };
  let rolled = 'The set-up';
  let hinted = false;
  let file = '';
  await openCase(call, gameToOpen(call, ruleset), choices, {
    start: ({ replies }) => replies.length > 0 || welcome(call, ruleset),
    given({ key, kind }) {
      if (key === 'roll' && kind === 'number') return needFlag(terminal, 'roll');
      return key === 'pull' ? givenPull(terminal, `${rolled} calls for pulls.`, pulls) : undefined;
    },
    ask(question) {
      if (question.key === 'begin') return askToBegin(terminal, question.text);
      if (question.key === 'pull' || question.key === 'roll') return askByKey(terminal, question);
      if (hinted || question.kind !== 'text' || !question.suggestions?.length) return undefined;
      hinted = true;
      terminal.say(terminal.style.dim('Stuck? Enter takes the suggestion, and ? lists more.'));
    },
    show(event) {
      if (event.kind === 'rolled') {
        rolled = `The set-up's roll of ${event.roll}`;
        const isD6 = event.hasDie && diceName(ruleset.mechanics.setup.pulls) === '1d6';
        if (isD6) showDeal(terminal, event.roll, 0);
      }
      if (event.text) {
        terminal.say(event.text, '  ');
      } else if (event.kind === 'ready') {
        const cause = `The set-up rolled ${event.roll}, and --pulls has ${pulls.length} too many.`;
        if (pulls.length > 0) throw refusedMove(cause, 'Correct --roll or --pulls.');
        showTable(terminal, ruleset, event.table);
      } else if (event.kind === 'opened') {
        file = event.file;
        showOpened(call, ruleset, event);
      }
    },
  });
  return file;
}
