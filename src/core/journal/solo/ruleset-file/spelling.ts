// How a designer names cards and dice.
import { parseCard } from '../../../games/card-spelling.ts';
import {
  type Card,
  cardOf,
  FULL_DECK,
  RANKS,
  type Rank,
  rankOf,
  SUITS,
  suitOf,
} from '../../../games/cards.ts';
import type { Dice } from '../../../games/solo/dice.ts';

/** "K", "King", "kings" or "any King". */
export function parseRank(typed: string): Rank | undefined {
  if (RANKS.includes(typed as Rank)) return typed as Rank;
  const word = typed.trim().replace(/^(an?|any|one) +|(?<=[a-z]{3})(?<!sixe)s$|(?<=six)es$/gi, '');
  // "AS" is the Ace of Spades, though it is also French for an Ace.
  const card = parseCard(word) ? undefined : parseCard(`${word} of hearts`);
  return card && rankOf(card);
}

/** The rank is tried first, since "kings" is also a way to spell the King of Spades. */
export const parseRankOrCard = (typed: string): Rank | Card | undefined =>
  parseRank(typed) ?? parseCard(typed);

/** The cards that a key under `cards` stands for: one, a rank, or a suit. */
export function cardsNamed(key: string): Card[] {
  // A case's copy names all 52 in this way, and is read on every turn.
  if (FULL_DECK.includes(key as Card)) return [key as Card];
  const rank = parseRank(key);
  if (rank) return SUITS.map((suit) => cardOf(rank, suit));
  const card = parseCard(key);
  if (card) return [card];
  const ace = parseCard(`ace of ${key}`);
  return FULL_DECK.filter((one) => ace && suitOf(one) === suitOf(ace));
}

/** "3", "d6", "2d4+1". */
export function parseDice(typed: string | number): Dice | undefined {
  const text = String(typed).replace(/\s+/g, '').replace('−', '-');
  if (/^-?\d+$/.test(text)) return { count: 0, sides: 0, plus: Number(text) };
  const [, count, sides, plus = 0] = /^([1-9]\d*)?d([1-9]\d*)([+-]\d+)?$/i.exec(text) ?? [];
  return sides
    ? { count: Number(count ?? 1), sides: Number(sides), plus: Number(plus) }
    : undefined;
}
