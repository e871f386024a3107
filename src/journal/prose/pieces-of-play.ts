// <Card> and <Roll>, however their value is given: value="7D", a bare 7D, or between the tags.
import { parseCard } from '../card-spelling.ts';
import type { Reading } from './reading.ts';
import type { WrittenInline } from './tokens.ts';

const MAX_DICE = 100;

function diceIn(typed: string): number[] | undefined {
  const dice = typed.split(/(?:[\s,+&]|and)+/).filter(Boolean);
  const valid =
    dice.length > 0 && dice.length <= MAX_DICE && dice.every((die) => /^[1-6]$/.test(die));
  return valid ? dice.map(Number) : undefined;
}

/** `undefined` leaves the tag as text: `<card declined>` is prose. */
export function pieceOfPlay(name: string, typed: string): WrittenInline | undefined {
  if (name === 'roll') {
    const dice = diceIn(typed);
    return dice && { type: 'roll', dice };
  }
  const card = parseCard(typed);
  return card ? { type: 'card', card } : undefined;
}

export function warnOfPiece(name: string, line: number, reading: Reading): void {
  const [what, example] =
    name === 'roll'
      ? ['dice from 1 to 6', '<Roll dice="3, 4" />']
      : ['a card', '<Card value="7D" />'];
  reading.warn(
    line,
    `This tag does not name ${what}, so it is shown as typed.`,
    `Write it like ${example}.`,
  );
}
