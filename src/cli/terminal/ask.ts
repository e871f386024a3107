// Questions. Ask only when `terminal.interactive`; each throws `Cancelled` on Ctrl-C or Escape.
import type { Option } from '@clack/prompts';
import { Cancelled } from './cancelled.ts';
import type { Terminal } from './terminal.ts';
import { harmless } from './text.ts';

type Clack = typeof import('@clack/prompts');

export interface Choice<T> {
  value: T;
  label: string;
  hint?: string;
}

async function ask<T>(
  { surroundings: { input, output } }: Terminal,
  message: string,
  put: (
    clack: Clack,
    common: { message: string; input: typeof input; output: typeof output },
  ) => Promise<T | symbol>,
): Promise<T> {
  const clack = await import('@clack/prompts');
  const answer = await put(clack, { message: harmless(message, true), input, output });
  if (typeof answer === 'symbol') throw new Cancelled();
  return answer;
}

const optionsOf = <T>(choices: readonly Choice<T>[]): Option<T>[] =>
  choices.map(
    ({ value, label, hint }) =>
      ({ value, label: harmless(label, true), hint: hint && harmless(hint, true) }) as Option<T>,
  );

export interface TextQuestion {
  /** Shown faintly, and taken when the answer is empty. */
  fallback?: string;
  /** Shown faintly, and never taken. */
  placeholder?: string;
  /** Says what is wrong with an answer, which is then asked for again. */
  refuse?(answer: string): string | undefined;
}

export async function askText(
  terminal: Terminal,
  message: string,
  { fallback = '', placeholder = fallback, refuse }: TextQuestion = {},
): Promise<string> {
  const meant = (typed: string | undefined): string => typed?.trim() || fallback;
  return meant(
    await ask<string>(terminal, message, (clack, common) =>
      clack.text({
        ...common,
        placeholder,
        defaultValue: fallback,
        validate: (typed) => refuse?.(meant(typed)),
      }),
    ),
  );
}

export const askOne = <T>(
  terminal: Terminal,
  message: string,
  choices: readonly Choice<T>[],
  initialValue?: T,
): Promise<T> =>
  ask<T>(terminal, message, (clack, common) =>
    clack.select({ ...common, options: optionsOf(choices), initialValue, showInstructions: false }),
  );

export const askSeveral = <T>(
  terminal: Terminal,
  message: string,
  choices: readonly Choice<T>[],
  initialValues: T[] = [],
): Promise<T[]> =>
  ask<T[]>(terminal, message, (clack, common) =>
    clack.multiselect({ ...common, options: optionsOf(choices), initialValues, required: false }),
  );

export const askYesNo = (
  terminal: Terminal,
  message: string,
  initialValue: boolean,
): Promise<boolean> =>
  ask<boolean>(terminal, message, (clack, common) => clack.confirm({ ...common, initialValue }));
