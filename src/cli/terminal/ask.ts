import {
  type Choice,
  choice,
  type Question,
  type Value,
  yesOrNo,
} from '../../core/play/question.ts';
import { Cancelled } from '../../output/cancelled.ts';
import { askKey } from './keys.ts';
import type { Terminal } from './terminal.ts';
import { harmless } from './text.ts';

/** Says why the rules would refuse an answer, so that it can be typed again. */
export type WhyNot = (value: Value) => string | undefined;

async function answered<T>(prompt: Promise<T>): Promise<Exclude<T, symbol>> {
  const answer = await prompt;
  if (typeof answer === 'symbol') throw new Cancelled();
  return answer as Exclude<T, symbol>;
}

const optionOf = ({ value, label, hint }: Choice): Choice => ({
  value,
  label: harmless(label, true),
  hint: hint && harmless(hint, true),
});

/** Asks any question in the plainest way that suits its kind. */
export async function askQuestion(
  terminal: Terminal,
  question: Question,
  whyNot?: WhyNot,
): Promise<Value> {
  if (question.kind === 'go')
    return askKey(terminal, [{ key: 'enter', label: question.text, value: true }]);
  const clack = await import('@clack/prompts');
  const { input, output } = terminal.surroundings;
  const common = { message: harmless(question.text, true), input, output };
  switch (question.kind) {
    case 'confirm':
      return answered(clack.confirm({ ...common, initialValue: question.default ?? false }));
    case 'choice': {
      const list = { options: question.choices.map(optionOf), initialValue: question.default };
      return answered(clack.select({ ...common, ...list, showInstructions: false }));
    }
    case 'several': {
      const list = { options: question.choices.map(optionOf), initialValues: question.default };
      return answered(clack.multiselect({ ...common, ...list, required: false }));
    }
    case 'number': {
      const validate = (typed = '') => whyNot?.(Number(typed));
      return Number(
        await answered(clack.text({ ...common, placeholder: '', defaultValue: '', validate })),
      );
    }
    case 'text': {
      const { default: defaultValue = '', placeholder = defaultValue, suggestions = [] } = question;
      const meant = (typed = '') => typed.trim() || defaultValue;
      const asksForIdeas = (typed?: string) => meant(typed) === '?' && suggestions.length > 0;
      const validate = (typed?: string) =>
        asksForIdeas(typed) ? undefined : whyNot?.(meant(typed));
      const typed = await answered(clack.text({ ...common, placeholder, defaultValue, validate }));
      if (!asksForIdeas(typed)) return meant(typed);
      const ideas = suggestions.map((idea) => ({ value: idea, label: idea }));
      const own = { value: '', label: 'I have thought of my own' };
      const idea = await askQuestion(terminal, choice('idea', 'Some ideas', [...ideas, own]));
      return idea || askQuestion(terminal, question, whyNot);
    }
  }
}

export const askYesNo = async (
  terminal: Terminal,
  text: string,
  usual: boolean,
): Promise<boolean> => (await askQuestion(terminal, yesOrNo('confirm', text, usual))) === true;
