// A turn, at the terminal.
import { DEFAULT_RULESET } from '../../core/games/rulesets/names.ts';
import type { FoundCase } from '../../core/journal/cases.ts';
import { rulesetOf } from '../../core/journal/solo/case-ruleset.ts';
import { gameOfKind } from '../../core/play/games.ts';
import type { Question, Reply } from '../../core/play/question.ts';
import { turnFlow } from '../../core/play/solo/turn.ts';
import { mayStepBack } from '../../core/play/solo/turn-questions.ts';
import type { Dealt } from '../../core/play/solo/turn-state.ts';
import { Cancelled } from '../../output/cancelled.ts';
import { type Context, refuseFlags } from '../command.ts';
import { runFlow } from '../run-flow.ts';
import { askInTurn, askWords, stoppedTurn } from './ask-in-turn.ts';
import { MOVE_FLAGS, type TypedTurnFlags, withCardsRead } from './flags.ts';
import { checkAgainstGame, checkCards, choicesOf, skipPlayed } from './given.ts';
import { answerByFlags, givenJot, refuseLeftovers } from './turn-flags.ts';
import { showEvent, showStart } from './turn-story.ts';

/** Plays the next turn of a case, and gives the path of its file. */
export async function takeTurn(
  context: Context,
  kase: FoundCase,
  typed: TypedTurnFlags,
): Promise<string> {
  const { terminal } = context;
  if (gameOfKind(kase, 'solo') !== DEFAULT_RULESET && rulesetOf(kase).ruleset?.system)
    return (await import('./prompt-turn.ts')).takePromptTurn(context, kase, typed);
  const { dice, end } = MOVE_FLAGS;
  refuseFlags(typed, { dice, end }, 'is for prompt games');
  const flags = withCardsRead(typed);
  checkCards(flags);
  /** Whether the last key pressed has already asked for the next card. */
  let wantsNextCard = false;
  let isStopping = false;
  let file = '';

  async function askForWords(question: Question, state: Dealt): Promise<Reply> {
    const start = question.key === 'jot' ? givenJot(flags, state) : '';
    const { reply, ended } = await askWords(terminal, question, state, start, mayStepBack(state));
    if (!reply) throw new Cancelled();
    isStopping = ended === 'stop';
    return reply;
  }

  await runFlow(terminal, turnFlow(context, kase, choicesOf(flags)), {
    start(state) {
      checkAgainstGame(flags, state);
      if (state.play) skipPlayed(flags, { record: state.play.record, ...state.progress });
      showStart(terminal, flags, state);
    },
    given(question, state) {
      if (isStopping) throw new Cancelled();
      if (question.key === 'card' && question.kind === 'go') return wantsNextCard || undefined;
      return answerByFlags(terminal, flags, question, state as Dealt);
    },
    ask: (question, state, whyNot) =>
      ['jot', 'title', 'date'].includes(question.key)
        ? askForWords(question, state as Dealt)
        : askInTurn(terminal, question, state, whyNot),
    show(event, state) {
      wantsNextCard = event.kind === 'played';
      if (event.kind === 'over') refuseLeftovers(terminal, flags, (state as Dealt).play);
      if (event.kind === 'written') file = event.file;
      return showEvent(terminal, flags, event, state as Dealt);
    },
  }).catch(stoppedTurn(terminal));
  return file;
}
