// The rules in words, the same in the terminal, on the site and in the book.
import { counted, sentence } from '../phrases.ts';
import type { Character, Effect, Modifier, MoveEvent, Variant } from './log.ts';
import { type Npc, npcState, type Standing } from './table.ts';
import { type Band, MOVE_NAMES, MOVES, type Move, STATS, signed } from './terms.ts';

interface MoveText {
  when: string;
  roll: string;
  bands: Partial<Record<Band, string>>;
}

export const MOVE_TEXTS: Record<Move, MoveText> = {
  risk: {
    when: 'Anything dangerous that no other move covers. Name the risk first.',
    roll: '+ a stat that fits',
    bands: {
      '10+': 'It goes as well as it could.',
      '7-9': 'It works, with a price or a dilemma.',
      '6-': 'A miss, with consequences.',
    },
  },
  study: {
    when: 'Examining someone or something. The answer is full and honest.',
    roll: '+sharp',
    bands: {
      '10+': 'Ask anything.',
      '7-9': 'Ask one question from the list.',
      '6-': 'Ask one from the list, and there is a complication.',
    },
  },
  together: {
    when: 'Facing horror.',
    roll: '+steady',
    bands: {
      '10+': 'You hold.',
      '7-9': 'You pick a reaction, and take −1 until calm.',
      '6-': 'The GM picks a reaction, you take −1 until calm, and this move is wounded.',
    },
  },
  harm: {
    when: 'Physical injury.',
    roll: '+tough − damage',
    bands: {
      '10+': 'No effect.',
      '7-9': 'Take another −1 until treated.',
      '4-6': 'The GM wounds one move.',
      '3-': 'Two moves are wounded. Without two to wound, you are dying.',
    },
  },
};

export const capitalised = (text: string): string => text.replace(/^./u, (c) => c.toUpperCase());

/** "+1 steady, −1 hurt". */
export const modifiersText = (modifiers: readonly Modifier[]): string =>
  modifiers.map(({ from, value }) => `${signed(value)} ${from}`).join(', ');

/** "3 + 4 + 1 steady − 1 hurt = 7". */
export function sumText(roll: Pick<MoveEvent, 'dice' | 'modifiers' | 'total'>): string {
  const terms = roll.modifiers.map(
    ({ from, value }) => `${value < 0 ? '−' : '+'} ${Math.abs(value)} ${from}`,
  );
  return [roll.dice.join(' + '), ...terms, '=', String(roll.total).replace('-', '−')].join(' ');
}

/** "Quick −1, steady +1.", and then whatever is put to the table. */
export function effectText({ stats, rolls, damage, table }: Effect): string {
  const sums = [
    ...STATS.flatMap((stat) => (stats?.[stat] ? `${stat} ${signed(stats[stat])}` : [])),
    ...MOVES.flatMap((move) =>
      rolls?.[move] ? `${signed(rolls[move])} to ${MOVE_NAMES[move]}` : [],
    ),
    ...(damage ? [`take ${Math.abs(damage)} ${damage > 0 ? 'more' : 'less'} damage`] : []),
  ];
  const applied = sums.length > 0 ? `${capitalised(sums.join(', '))}.` : undefined;
  return [applied, table].filter(Boolean).join(' ');
}

export const SHAKEN = 'Shaken: −1 until a few hours of calm.';
export const hurtText = (hurt: number): string => `Hurt: −${hurt} until medical attention.`;

export const penaltiesOf = ({ shaken, hurt }: Standing): string[] => [
  ...(shaken ? [SHAKEN] : []),
  ...(hurt > 0 ? [hurtText(hurt)] : []),
];

export function npcText(npc: Npc): string {
  const state = npcState(npc);
  if (state !== 'active') return capitalised(state);
  return npc.conditions === 0 ? 'Unhurt' : counted(npc.conditions, 'condition');
}

export function factsOf(character: Character): { label: string; value: string }[] {
  const facts = {
    Pronouns: character.pronouns,
    Job: character.job,
    'Born in': character.country,
    'Parents’ faith': character.faith,
    'Played by': character.player,
  };
  return Object.entries(facts).flatMap(([label, value]) => (value ? { label, value } : []));
}

export function pastText(move: Move, { name }: Variant): string {
  const past = move === 'harm' ? 'Nearly died of an injury' : 'Has faced death';
  return sentence(`${past}. Beneath ${MOVE_NAMES[move]} lies ${name}`);
}

export const WARNING =
  'Catch the Devil is a horror game about real fears. Its stories may hold violence, injury, panic, isolation and death.';
