import { MOVES, type Move } from '../../games/catch-the-devil/terms.ts';
import { orList } from '../../games/phrases.ts';
import { type Argument, type Flag, WrongCall } from '../command.ts';

export const WHO: Argument = {
  name: 'NAME',
  help: 'The character; a first name will do',
  required: true,
};

export const aboutFlag = (help: string) => ({ kind: 'text', value: 'TEXT', help }) satisfies Flag;

export function facesIn(flag: string, typed?: string[]): number[] | undefined {
  const odd = typed?.find((face) => !/^[1-6]$/.test(face));
  if (odd) throw new WrongCall(`--${flag} takes numbers from 1 to 6, not "${odd}".`);
  return typed?.map(Number);
}

export function movesIn(flag: string, typed?: string[]): Move[] | undefined {
  return typed?.map((word) => {
    const move = MOVES.find((known) => known === word.toLowerCase());
    if (!move) throw new WrongCall(`--${flag} takes ${orList(MOVES)}, not "${word}".`);
    return move;
  });
}
