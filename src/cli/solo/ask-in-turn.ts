// Puts the questions of a set-up or a turn to the player.

import type { Question, Reply, Value } from '../../core/play/question.ts';
import { mayStepBack } from '../../core/play/solo/turn-questions.ts';
import type { TurnState } from '../../core/play/solo/turn-state.ts';
import { riskInWords } from '../../core/play/solo/turn-words.ts';
import { Cancelled } from '../../output/cancelled.ts';
import { askQuestion, type WhyNot } from '../terminal/ask.ts';
import { askKey, dropEnters, type KeyChoice } from '../terminal/keys.ts';
import { askLine, type Line } from '../terminal/line.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { showEffect } from './narration.ts';

/** Nobody reads a prompt this fast, so an Enter within this time was meant for something else. */
const UNREAD_MS = 600;

const BACK: Reply = { key: 'back', value: true };

type Asking = Pick<TurnState, 'progress'> & { play?: { due: string } };

function hintsFor({ key, text, ...question }: Question, { play, progress }: Asking): string[] {
  const kept = 'placeholder' in question && question.placeholder;
  if (key !== 'jot') return [`${text} Enter ${kept ? `keeps "${kept}"` : 'skips'}.`];
  const then = play?.due === 'card' ? 'for the next card' : 'to go on';
  const keys = progress.settled === 0 ? ['End it with \\ for another line. ↑ steps back.'] : [];
  return [`${text}, then Enter ${then}.`, ...keys];
}

/** Asks for a jot, a title or a date. With `stop`, the reply is to be saved and the turn left. */
export async function askWords(
  terminal: Terminal,
  question: Question,
  state: Asking,
  start: string,
  mayGoBack: boolean,
): Promise<{ reply?: Reply; ended: Line['ended'] }> {
  const hints = hintsFor(question, state)
    .flatMap((hint) => terminal.linesOf(hint, '  '))
    .map((line) => terminal.style.dim(line));
  const { text, ended } = await askLine(terminal, hints, '  ✎ ', start);
  if (ended === 'up' && mayGoBack) return { reply: BACK, ended };
  const key = ended === 'stop' && question.key === 'jot' ? 'jot-so-far' : question.key;
  return { reply: ended === 'stop' && !text ? undefined : { key, value: text }, ended };
}

async function askRealCard(
  terminal: Terminal,
  question: Question & { kind: 'text' },
  state: TurnState,
  whyNot: WhyNot,
): Promise<Reply> {
  const isBack = (typed: Value): boolean => mayStepBack(state) && /^b(ack)?$/i.test(`${typed}`);
  const placeholder = `${question.placeholder}${mayStepBack(state) ? '; b steps back' : ''}`;
  const value = await askQuestion(terminal, { ...question, placeholder }, (typed) =>
    isBack(typed) ? undefined : whyNot(typed),
  );
  return isBack(value) ? BACK : { key: question.key, value };
}

/** Gives nothing for a question that is best asked as a list. */
export function askInTurn(
  terminal: Terminal,
  question: Question,
  state: TurnState,
  whyNot: WhyNot,
): Promise<Reply> | undefined {
  const { key, kind, text } = question;
  if (['return', 'fate', 'restore'].includes(key)) return undefined;
  if (question.kind === 'text') return askRealCard(terminal, question, state, whyNot);
  const tower = state.play?.table.tower;
  const risk = key === 'pull' && kind === 'go' && tower && riskInWords(tower);
  const shown = risk ? { ...question, text: `${text} (${risk} that it falls)` } : question;
  const ask = () => askByKey(terminal, shown, mayStepBack(state));
  return key === 'take'
    ? dropEnters(terminal, UNREAD_MS).then(() => ask() as Promise<Reply>)
    : ask();
}

/** Enter takes a choice's default. Any other choice is taken by the first letter of its value. */
function keysOf(question: Question): KeyChoice<Reply['value']>[] {
  switch (question.kind) {
    case 'choice':
      return question.choices.map(({ value, label }) => ({
        key: value === question.default ? 'enter' : value.charAt(0),
        label,
        value,
      }));
    case 'confirm':
      return [
        { key: 'y', label: 'Yes', value: true },
        { key: 'n', label: 'No', value: false },
      ];
    case 'number':
      return Array.from({ length: question.max - question.min + 1 }, (_, at) => {
        const value = question.min + at;
        const shown = at === 0 && `${question.min}-${question.max}`;
        return { key: `${value}`, label: 'What it shows', value, shown };
      });
    default:
      return [{ key: 'enter', label: question.text, value: true }];
  }
}

/** Gives nothing for a question that needs more than one key. */
export function askByKey(terminal: Terminal, question: Question, mayGoBack = false) {
  const { key, kind, text } = question;
  if (kind === 'text' || (kind === 'number' && (question.max > 9 || question.min < 0)))
    return undefined;
  if (kind !== 'go' && key !== 'take') showEffect(terminal, text.replace(/\w$/, '$&.'));
  const keys = keysOf(question).map((one) => ({ ...one, value: { key, value: one.value } }));
  const back = { key: 'b', label: 'Back', value: BACK };
  return askKey<Reply>(
    terminal,
    mayGoBack ? [...keys, back, { ...back, key: 'up', shown: false }] : keys,
  );
}

/** Says how to go on, if the error is that the player stopped. */
export const stoppedTurn =
  (terminal: Terminal) =>
  (error: unknown): never => {
    if (!(error instanceof Cancelled)) throw error;
    throw new Cancelled(
      `The table is left as it lies. "${terminal.command('turn')}" picks up from this card.`,
    );
  };
