// The moves that a turn's flags make in advance.

import { CARD_FIX, parseCards } from '../../games/card-spelling.ts';
import type { Card } from '../../games/cards.ts';
import { type Dice, highest, lowest } from '../../games/wretched/dice.ts';
import type { Rules } from '../../games/wretched/log.ts';
import { allFates } from '../../games/wretched/standing.ts';
import type { UnfinishedTurn } from '../../journal/wretched/unfinished-turn.ts';
import { Refused } from '../../play/question.ts';
import type { RealPull } from '../../play/wretched/parts.ts';
import type { TurnChoices, TurnState } from '../../play/wretched/turn-state.ts';
import { chosen, WrongCall } from '../command.ts';
import type { Terminal } from '../terminal/terminal.ts';
import type { TurnFlags } from './flags.ts';

export const refusedMove = (cause: string, fix: string): Refused =>
  new Refused(cause, `${fix} Nothing was written.`);

/** The lists are used up as the turn goes on. */
export interface Given {
  flags: TurnFlags;
  /** Absent when the flag was; empty once they have all been played. */
  cards: Card[] | undefined;
  pulls: RealPull[];
  returns: (Card | 'none')[];
  dismiss: Card[];
  nextPrompt: Card[];
  cardRolls: string[];
  coins: string[];
  skips: string[];
  jots: string[];
}

function choicesIn<T extends string>(flag: string, typed: readonly string[] = [], known: T[]): T[] {
  return typed.map((word) => chosen(`--${flag}`, known, word));
}

function cardsOf(flag: string, words: readonly string[] = []): Card[] {
  const { cards, unknown } = parseCards(words.join(' '));
  if (unknown.length > 0)
    throw new WrongCall(`--${flag}: "${unknown[0]}" is not a card. ${CARD_FIX}`);
  return cards;
}

export function pullsOf(words: readonly string[] | undefined, tower: Rules['tower']): RealPull[] {
  if (words && tower !== 'real') {
    throw new WrongCall(
      `--pulls is for a real tower, and this case has ${tower === 'none' ? 'no tower' : 'a virtual one'}.`,
    );
  }
  return choicesIn('pulls', words, ['stood', 'fell']);
}

export function givenBy(flags: TurnFlags): Given {
  const cards = flags.cards && cardsOf('cards', flags.cards);
  const dismiss = cardsOf('dismiss', flags.dismiss);
  const nextPrompt = cardsOf('next-prompt', flags['next-prompt']);
  const stranger = cards && [...dismiss, ...nextPrompt].find((card) => !cards.includes(card));
  if (stranger)
    throw new WrongCall(
      `${stranger} is refused, but it is not among the --cards. List it where it was drawn.`,
    );
  const kept = cards?.filter((card) => !dismiss.includes(card)).length;
  if (kept === 0) throw new WrongCall('--cards needs at least one card that is not dismissed.');
  const declined = flags.return?.filter((word) => /^none$/i.test(word)) ?? [];
  const returned = cardsOf(
    'return',
    flags.return?.filter((word) => !declined.includes(word)),
  );
  return {
    flags,
    cards,
    pulls: pullsOf(flags.pulls, 'real'),
    returns: [...returned, ...declined.map(() => 'none' as const)],
    dismiss,
    nextPrompt,
    cardRolls: choicesIn('card-roll', flags['card-roll'], [...'123456']),
    coins: choicesIn('coin', flags.coin, ['heads', 'tails']),
    skips: choicesIn('skip', flags.skip, ['yes', 'no']),
    jots: flags.jot ?? [],
  };
}

/** A flag that gives a card, a roll or a coin makes that part a real one for this turn. */
export function choicesOf(flags: TurnFlags): TurnChoices {
  const { die, deck, tower, roll, cards } = flags;
  if (tower === 'none')
    throw new WrongCall('A game that has begun can change its tower to dice or real only.');
  const { coin, 'token-roll': tokenRoll, 'card-roll': cardRoll } = flags;
  const parts = {
    roll: roll ?? cards,
    card: cards,
    coin,
    'token-roll': tokenRoll,
    'card-roll': cardRoll,
  };
  const byHand = Object.entries(parts).flatMap(([key, value]) => (value === undefined ? [] : key));
  return { die, deck, tower, byHand };
}

export const nearestRoll = (dice: Dice, wanted: number): number =>
  Math.max(lowest(dice), Math.min(highest(dice), wanted));

export function checkRoll(roll: number | undefined, dice: Dice): void {
  if (roll === undefined || roll === nearestRoll(dice, roll)) return;
  throw new WrongCall(
    `--roll takes a whole number from ${lowest(dice)} to ${highest(dice)}, not "${roll}".`,
  );
}

/** Refuses the flags that this game has no use for. */
export function checkAgainstGame(flags: TurnFlags, { ruleset, table, play }: TurnState): void {
  const { draw, salvation } = ruleset.mechanics;
  if (flags.tower && !table.tower) throw new WrongCall('This case has no tower to change.');
  if (flags['token-roll'] && !salvation)
    throw new WrongCall('This game has no tokens to roll for.');
  pullsOf(flags.pulls, flags.tower ?? (play?.table ?? table).rules.tower);
  checkRoll(flags.roll, draw);
  if (flags.fate === undefined) return;
  const fates = allFates(ruleset.mechanics);
  if (fates.length === 0) throw new WrongCall('No ending of this game offers a choice for --fate.');
  chosen('--fate', [...new Set(fates)], flags.fate);
}

/** Drops from the flags what an interrupted turn has already played, if they repeat it. */
export function skipPlayed(given: Given, { record, faceUp }: UnfinishedTurn): void {
  if (given.flags.roll !== undefined && given.flags.roll !== record.roll) {
    throw new WrongCall(
      `Turn ${record.turn} was begun with a roll of ${record.roll}. Leave out --roll to go on with it, or take it back with undo.`,
    );
  }
  const skip = <T>(list: T[] = [], done: readonly T[]): boolean => {
    const repeats = done.length > 0 && done.every((item, at) => list[at] === item);
    if (repeats) list.splice(0, done.length);
    return repeats;
  };
  const drawn = record.draws.map(({ card }) => card);
  const pulled = record.draws
    .flatMap(({ pulls = [] }) => pulls)
    .filter((pull) => pull !== 'skipped');
  if (skip(given.cards, drawn)) skip<unknown>(given.pulls, pulled);
  if (faceUp) skip(given.cards, [faceUp]);
}

/** The next pull that --pulls gives. `missing` says what calls for one, when nobody can be asked. */
export function givenPull(terminal: Terminal, pulls: RealPull[], missing: string) {
  if (pulls.length > 0 || terminal.interactive) return pulls.shift();
  throw new WrongCall(
    `${missing} Your tower is real, so say how each pull went: --pulls stood,fell, for instance.`,
  );
}

/** A real die or coin has no default, so without a player to ask, its flag is needed. */
export function needFlag(terminal: Terminal, flag: string): undefined {
  if (terminal.interactive) return;
  const [part, example] = flag === 'coin' ? ['coin', 'heads'] : ['die', 4];
  throw new WrongCall(
    `Your ${part} is real, so say what it shows: --${flag} ${example}, for instance.`,
  );
}

/** Takes an item out of a list of given moves, and says whether it was there. */
export function useUp<T>(list: T[], item: T): boolean {
  const at = list.indexOf(item);
  if (at >= 0) list.splice(at, 1);
  return at >= 0;
}
