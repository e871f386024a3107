// Puts a turn's questions to the player.
import type { Question, Reply } from '../../play/question.ts';
import { mayStepBack } from '../../play/wretched/turn-questions.ts';
import type { TurnState } from '../../play/wretched/turn-state.ts';
import { riskInWords } from '../../play/wretched/turn-words.ts';
import { askText } from '../terminal/ask.ts';
import { dropEnters } from '../terminal/keys.ts';
import { askLine, type Line } from '../terminal/line.ts';
import type { WhyNot } from '../terminal/question.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { wrap } from '../terminal/text.ts';
import { askByKey } from './ask-by-key.ts';

/** Nobody reads a prompt this fast, so an Enter within this time was meant for something else. */
const UNREAD_MS = 600;

const BACK: Reply = { key: 'back', value: true };

function hintsFor({ key, text, ...question }: Question, { play, progress }: TurnState): string[] {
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
  state: TurnState,
  start: string,
): Promise<{ reply?: Reply; ended: Line['ended'] }> {
  const hints = hintsFor(question, state)
    .flatMap((hint) => wrap(hint, terminal.columns, '  ').split('\n'))
    .map((line) => terminal.style.dim(line));
  const { text, ended } = await askLine(terminal, hints, '  ✎ ', start);
  if (ended === 'up' && mayStepBack(state)) return { reply: BACK, ended };
  const key = ended === 'stop' && question.key === 'jot' ? 'jot-so-far' : question.key;
  return { reply: ended === 'stop' && !text ? undefined : { key, value: text }, ended };
}

async function askRealCard(
  terminal: Terminal,
  question: Question,
  state: TurnState,
  whyNot: WhyNot,
) {
  const example = 'placeholder' in question ? question.placeholder : '';
  const isBack = (typed: string): boolean => mayStepBack(state) && /^b(ack)?$/i.test(typed);
  const typed = await askText(terminal, question.text, {
    placeholder: mayStepBack(state) ? `${example}; b steps back` : example,
    refuse: (value) => (isBack(value) ? undefined : whyNot(value)),
  });
  return isBack(typed) ? BACK : { key: question.key, value: typed };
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
  if (kind === 'text') return askRealCard(terminal, question, state, whyNot);
  const tower = state.play?.table.tower;
  const risk = key === 'pull' && kind === 'go' && tower && riskInWords(tower);
  const shown = risk ? { ...question, text: `${text} (${risk} that it falls)` } : question;
  const ask = () => askByKey(terminal, shown, mayStepBack(state));
  return key === 'take'
    ? dropEnters(terminal, UNREAD_MS).then(() => ask() as Promise<Reply>)
    : ask();
}
