// A turn of a prompt game or a free journal, at the terminal.

import { cardFixFor, type DealtCard, dealtName, parseAllDealt } from '../../core/games/decks.ts';
import { capitalised, counted } from '../../core/games/phrases.ts';
import type { PromptDraw } from '../../core/games/solo/log.ts';
import type { Ruleset } from '../../core/games/solo/ruleset.ts';
import { endingFor } from '../../core/games/solo/safety.ts';
import type { Table } from '../../core/games/solo/table.ts';
import type { FoundCase } from '../../core/journal/cases.ts';
import { fits, type Question, type Value } from '../../core/play/question.ts';
import {
  describeStanding,
  describeTest,
  promptFace,
} from '../../core/play/solo/prompts/prompt-face.ts';
import {
  mayStepBack,
  type PromptEvent,
  type PromptState,
  promptTurnFlow,
} from '../../core/play/solo/prompts/turn.ts';
import { turnName } from '../../core/play/solo/turn-words.ts';
import { Cancelled } from '../../output/cancelled.ts';
import { type Context, refuseFlags, WrongCall } from '../command.ts';
import { runFlow } from '../run-flow.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { askByKey, askWords, stoppedTurn } from './ask-in-turn.ts';
import { MOVE_FLAGS, PART_FLAGS, type TypedTurnFlags } from './flags.ts';
import { checkFate, refusedMove } from './given.ts';
import { showEffect, showEnding, showHeading, withEmphasis } from './narration.ts';
import { showTable } from './table-view.ts';
import { showSaved } from './turn-story.ts';

/** Of an earlier entry. The rest is in its file. */
const EXCERPT = 900;

function showPrompt(terminal: Terminal, { words, turns, play }: PromptState): void {
  const { bold, dim, italic } = terminal.style;
  const face = promptFace(words, turns, play.picks.at(-1) as PromptDraw);
  const rolled =
    face.dice.length > 0 && dim(`You roll ${face.dice.map(({ value }) => value).join(', ')}.`);
  const lines = [
    rolled,
    bold([face.name, face.title].filter(Boolean).join(': ')),
    withEmphasis(terminal, face.text),
  ];
  terminal.say(`\n${lines.filter(Boolean).join('\n')}`, '  ');
  for (const { name, file, text } of face.earlier) {
    terminal.say(
      dim(`\n${name} had this prompt too, in ${terminal.path(file)}${text ? ':' : '.'}`),
      '  ',
    );
    if (text) terminal.say(text.length > EXCERPT ? `${text.slice(0, EXCERPT)}…` : text, '    ');
  }
  if (face.again) terminal.say(`\n${italic(face.again)}`, '  ');
}

export function showStanding(terminal: Terminal, ruleset: Ruleset, table: Table): void {
  showTable(terminal, ruleset, table);
  for (const line of describeStanding(ruleset, table)) terminal.say(line, '  ');
}

async function showEvent(terminal: Terminal, event: PromptEvent, state: PromptState) {
  const { ruleset, words, turns, avoid, play } = state;
  if ('file' in event) showSaved(terminal, event, state);
  else if (event.kind === 'tested') showEffect(terminal, describeTest(play) ?? '');
  else if (event.kind === 'taken') {
    for (const phrase of promptFace(words, turns, play.picks.at(-1) as PromptDraw).does)
      showEffect(terminal, `${phrase}.`);
  } else if (event.kind === 'over') {
    const { ending } = play.table;
    showStanding(terminal, ruleset, play.table);
    if (ending) await showEnding(terminal, endingFor(ruleset, ending, undefined, avoid));
    else if (Object.keys(ruleset.mechanics.endings).length === 1 && !play.rules.length)
      terminal.say(terminal.style.dim('When a turn is the last, play it with --end.'), '  ');
  }
}

/** Answers from the flags. Each answer is taken out of its list, so what is left was never called for. */
export class GivenMoves {
  readonly #terminal: Terminal;
  readonly #flags: TypedTurnFlags;
  readonly #dice: number[];
  readonly #cards: DealtCard[];
  readonly #refused: { dismiss: string[]; next: string[] };

  constructor(terminal: Terminal, flags: TypedTurnFlags, { play, progress }: PromptState) {
    const { deck, draw } = play.rules;
    if (flags.cards && !deck) throw new WrongCall('This game draws no cards.');
    if (flags.dice && (deck || draw === 0))
      throw new WrongCall('A turn of this game rolls no dice.');
    const cardsIn = (typed: string[] = []): DealtCard[] => {
      const cards = parseAllDealt(deck ?? 'playing', typed.join(' '));
      if (cards) return cards;
      throw new WrongCall(
        `"${typed.join(' ')}" is not a list of this game's cards. ${cardFixFor(deck ?? 'playing')}`,
      );
    };
    const keysIn = (typed: string[] = []) =>
      deck ? cardsIn(typed).map(({ card }) => card) : [...typed];
    this.#terminal = terminal;
    this.#flags = flags;
    this.#dice = [...(flags.dice ?? [])];
    this.#cards = cardsIn(flags.cards);
    this.#refused = { dismiss: keysIn(flags.dismiss), next: keysIn(flags['next-prompt']) };
    // The flags may repeat what an interrupted turn has played already.
    const rolled = [
      ...play.picks.flatMap(({ dice = [] }) => dice),
      ...(play.test ?? []),
      ...(progress.faces ?? []),
    ];
    if (rolled.every((face, at) => this.#dice[at] === face)) this.#dice.splice(0, rolled.length);
    if (play.picks.every(({ card }, at) => this.#cards[at]?.card === card))
      this.#cards.splice(0, play.picks.length);
  }

  /** How the flags refuse the prompt that is on offer, if they do. */
  refusalOf({ play }: PromptState): 'dismiss' | 'next' | undefined {
    const { card, prompt, readAs } = play.picks.at(-1) ?? {};
    const key = card ?? `${prompt}`;
    if (this.#refused.dismiss.includes(key) && play.mayDismiss) return 'dismiss';
    return !readAs && Object.values(this.#refused).flat().includes(key) ? 'next' : undefined;
  }

  answer(question: Question, state: PromptState): Value | undefined {
    const { interactive } = this.#terminal;
    const flags = this.#flags;
    switch (question.kind === 'go' ? '' : question.key) {
      case 'die': {
        const face = this.#dice.shift();
        if (face === undefined ? interactive : fits(question, face)) return face;
        if (face !== undefined)
          throw refusedMove(`${question.text}: it cannot show ${face}.`, 'Correct --dice.');
        throw new WrongCall(
          `${question.text}. Give every die of the turn in the order of rolling, such as --dice 7,3.`,
        );
      }
      case 'card': {
        const dealt = this.#cards.shift();
        if (dealt || interactive) return dealt && dealtName(dealt);
        throw new WrongCall(
          `Say which ${counted(state.play.rules.draw, 'card')} you drew, with --cards.`,
        );
      }
      case 'take': {
        const refusal = this.refusalOf(state);
        return refusal && fits(question, refusal) ? refusal : undefined;
      }
      case 'jot': {
        const { play, progress } = state;
        const given = flags.jot?.splice(0, play.due === 'pick' ? 1 : flags.jot.length) ?? [];
        return given.length > 0
          ? [progress.jots[progress.settled], ...given].filter(Boolean).join('\n\n')
          : undefined;
      }
      case 'fate':
        return state.play.fates.find((fate) => fate.toLowerCase() === flags.fate?.toLowerCase());
      case 'restore':
        return flags['blank-page'] ? false : undefined;
      case 'title':
        return flags.title;
      case 'date':
        return flags.date;
    }
  }

  refuseLeftovers({ play }: PromptState): void {
    const left = [...this.#dice, ...this.#cards.map(dealtName)];
    if (
      left.length > 0 &&
      !this.#terminal.interactive &&
      !(play.table.ending && play.table.ending.kind !== 'end')
    )
      throw refusedMove(
        `This turn has no use for ${left.join(', ')}.`,
        'Correct --dice or --cards.',
      );
  }
}

/** Plays the next turn, and gives the path of its file. */
export async function takePromptTurn(
  context: Context,
  kase: FoundCase,
  flags: TypedTurnFlags,
): Promise<string> {
  const { terminal } = context;
  const { die: _, deck: __, ...towerParts } = PART_FLAGS;
  const {
    cards,
    dismiss,
    'next-prompt': next,
    fate,
    jot,
    date,
    dice,
    end,
    ...towerMoves
  } = MOVE_FLAGS;
  refuseFlags(
    flags,
    { ...towerParts, ...towerMoves },
    'is for Wretched & Alone games. Give real dice with --dice',
  );
  if (flags.die === 'none') throw new WrongCall('A prompt game cannot be played with no die.');
  const byHand = [flags.dice && 'die', flags.cards && 'card'].filter(
    (key) => typeof key === 'string',
  );
  const flow = promptTurnFlow(context, kase, {
    die: flags.die,
    deck: flags.deck,
    byHand,
    isLast: flags.end || undefined,
  });
  // A free journal has no prompt to jot under.
  const spareJots = (state: PromptState): PromptState => ({
    ...state,
    progress: { ...state.progress, jots: [...state.progress.jots, ...(flags.jot ?? [])] },
  });
  let given: GivenMoves;
  let [file, isStopping] = ['', false];
  await runFlow(
    terminal,
    { ...flow, save: (state) => flow.save(flow.next(state) ? state : spareJots(state)) },
    {
      start(state) {
        const { ruleset, table, play, progress } = state;
        checkFate(flags.fate, ruleset);
        given = new GivenMoves(terminal, flags, state);
        terminal.report(state.warnings);
        showHeading(
          terminal,
          `${kase.settings.title ?? kase.name} · ${capitalised(turnName(ruleset, table.turn + 1))}`,
        );
        if (progress.settled < play.picks.length) showPrompt(terminal, state);
      },
      given(question, state) {
        if (isStopping) throw new Cancelled();
        return given.answer(question, state);
      },
      ask(question, state) {
        if (!['jot', 'title', 'date'].includes(question.key))
          return ['fate', 'restore'].includes(question.key)
            ? undefined
            : askByKey(terminal, question, mayStepBack(state));
        const start = question.key === 'jot' ? `${question.default}` : '';
        return askWords(terminal, question, state, start, mayStepBack(state)).then(
          ({ reply, ended }) => {
            if (!reply) throw new Cancelled();
            isStopping = ended === 'stop';
            return reply;
          },
        );
      },
      show(event, state) {
        // A prompt that was refused in advance is never shown.
        if (event.kind === 'offered' && !given.refusalOf(state)) showPrompt(terminal, state);
        if (event.kind === 'over') given.refuseLeftovers(state);
        if (event.kind === 'written') file = event.file;
        return showEvent(terminal, event, state);
      },
    },
  ).catch(stoppedTurn(terminal));
  return file;
}
