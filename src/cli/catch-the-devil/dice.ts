import { d6, type Random } from '../../games/random.ts';
import type { KeyChoice } from '../terminal/keys.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { dieKeys, press, type Question } from './asking.ts';

export const rollDice = (count: number, random: Random): number[] =>
  Array.from({ length: count }, () => d6(random));

/** Enter rolls them all, and a digit starts on the real dice. Any of `others` ends it instead. */
export async function askDice<Other extends string = never>(
  terminal: Terminal,
  question: Question,
  { count, random }: { count: number; random: Random },
  others: KeyChoice<Other>[] = [],
): Promise<number[] | NoInfer<Other>> {
  if (!terminal.interactive || count === 0) return rollDice(count, random);
  const first = await press<number | Other>(terminal, question, {
    keys: [
      { key: 'enter', label: 'roll', value: 0 },
      ...dieKeys(count === 1 ? 'your own die' : 'your own dice'),
      ...others,
    ],
  });
  if (typeof first === 'string') return first;
  if (first === 0) return rollDice(count, random);
  const dice = [first];
  while (dice.length < count) {
    const text = `Your dice: ${dice.join(', ')} and …`;
    dice.push(await press(terminal, { ...question, text }, { keys: dieKeys('the next die') }));
  }
  return dice;
}
