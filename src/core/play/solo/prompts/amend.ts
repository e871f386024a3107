// Corrects a past turn of a prompt game, as `../amend.ts` does for Wretched & Alone.
import { dealtName } from '../../../games/decks.ts';
import { PromptTurn } from '../../../games/solo/prompts/prompt-turn.ts';
import { keyOf, PLAIN_END } from '../../../games/solo/prompts/rules.ts';
import type { FoundCase } from '../../../journal/cases.ts';
import type { PlayContext } from '../../cases.ts';
import type { Flow } from '../../flow.ts';
import { type Question, Refused, type Value } from '../../question.ts';
import { type Amending, offering, readPast, saveAmended, versionOfPast } from '../amend.ts';
import { type PromptEvent, type PromptState, promptTurnFlow } from './turn.ts';

export type AmendingPrompts = PromptState & Pick<Amending, 'old' | 'later'>;

function recorded({ old, play, progress }: AmendingPrompts, key: string): Value | undefined {
  const { picks = [], test, fate } = old.record;
  const [coming, offered] = [picks[play.picks.length], play.picks.at(-1)];
  if (key === 'die')
    return (play.due === 'test' ? test : coming?.dice)?.[progress.faces?.length ?? 0];
  if (key === 'card')
    return coming?.card && dealtName({ card: coming.card, reversed: coming.reversed });
  if (key !== 'take') return fate;
  const same =
    offered &&
    picks.find((pick, at) => at === play.picks.length - 1 && keyOf(pick) === keyOf(offered));
  return same?.dismissed ? 'dismiss' : same?.readAs && !offered?.readAs ? 'next' : 'take';
}

export function amendPromptsFlow(
  journal: PlayContext,
  kase: FoundCase,
  turn: number,
): Flow<AmendingPrompts, PromptEvent> {
  const inPlay = promptTurnFlow(journal, kase);
  function next(state: AmendingPrompts): Question | undefined {
    const question = inPlay.next(state);
    return question && offering(question, recorded(state, question.key));
  }
  return {
    host: kase.host,
    dir: kase.dir,
    read() {
      const past = readPast(kase, turn, ['die']);
      const play = new PromptTurn(past.ruleset, past.table);
      if (play.rules.draw === 0)
        throw new Refused('This entry has no roll or card to correct.', 'Edit its words instead.');
      const isLast = past.old.record.ending === PLAIN_END;
      return { ...past, play, progress: { ...past.progress, isLast } };
    },
    version: versionOfPast,
    next,
    answer(before, reply) {
      let state = inPlay.answer(before, reply).state as AmendingPrompts;
      while (next(state)?.key === 'jot')
        state = inPlay.answer(state, { key: 'jot', value: '' }).state as AmendingPrompts;
      return { state, events: [] };
    },
    save: saveAmended,
  };
}
