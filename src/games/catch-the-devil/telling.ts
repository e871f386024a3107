// Events as sentences, the same in the terminal, on the site and in the book.
import { counted, sentence } from '../phrases.ts';
import type { MoveEvent, NpcEvent, Secret, TableEvent } from './log.ts';
import { SECRET_NAMES } from './rot.ts';
import { npcOf, npcState, type Standing, standingOf, type Table } from './table.ts';
import { type Band, MOVE_NAMES, type Move, REACTION_NAMES, type Rest } from './terms.ts';
import { hurtText, SHAKEN } from './wording.ts';

/** An event with the table on either side of it. */
export interface Moment {
  event: TableEvent;
  before: Table;
  after: Table;
}

export interface Telling {
  text: string;
  /** What came of it, a sentence each. */
  outcomes: string[];
}

const RESULTS: Record<Move, Partial<Record<Band, string>>> = {
  risk: {
    '10+': 'It goes as well as it could.',
    '7-9': 'It works, at a price.',
    '6-': 'It goes wrong.',
  },
  study: {
    '10+': 'Any question, honestly answered.',
    '7-9': 'One question, honestly answered.',
    '6-': 'One question, and a complication.',
  },
  together: { '10+': 'The nerve holds.' },
  harm: { '10+': 'No lasting harm.' },
};

const RESTED: Record<Rest, string> = {
  calm: 'has a few hours of calm',
  treatment: 'gets medical attention',
  week: 'has a quiet week',
  care: 'spends a week under care',
};

const withAbout = (opening: string, about?: string): string =>
  sentence(about ? `${opening}: ${about}` : opening);

export function woundText(standing: Standing, move: Move): string {
  return withAbout(`${MOVE_NAMES[move]} is wounded`, standing.variants[move]?.name);
}

export const healedText = (move: Move): string => `${MOVE_NAMES[move]} is healed.`;

export const secretText = ({ part, text }: Secret): string => withAbout(SECRET_NAMES[part], text);

export function penaltyChanges(before: Standing, { shaken, hurt }: Standing): string[] {
  return [
    ...(shaken === before.shaken ? [] : [shaken ? SHAKEN : 'No longer shaken.']),
    ...(hurt === before.hurt ? [] : [hurt > 0 ? hurtText(hurt) : 'No longer hurt.']),
  ];
}

export const choicesMade = ({ question, reaction }: MoveEvent): string[] => [
  ...(question ? [`“${question}”`] : []),
  ...(reaction ? [`The reaction: ${REACTION_NAMES[reaction]}.`] : []),
];

/** How a character differs from how they were, a sentence each. */
export function changesBetween(before: Standing, after: Standing): string[] {
  const fresh = after.wounded.filter((move) => !before.wounded.includes(move));
  const wounds = fresh.map((move) => woundText(after, move));
  if (after.status === 'dead') return before.status === 'dead' ? [] : [...wounds, 'Dead.'];
  const changes = before.wounded.filter((move) => !after.wounded.includes(move)).map(healedText);
  changes.push(...wounds, ...penaltyChanges(before, after));
  if (after.status !== before.status) changes.push(after.status === 'dying' ? 'Dying.' : 'Saved.');
  return changes;
}

function tellMove(name: string, event: MoveEvent, changes: string[]): Telling {
  const { move, about, risk } = event;
  const texts: Record<Move, string> = {
    risk: withAbout(`${name} takes a risk`, about),
    study: withAbout(`${name} takes a close look`, about),
    together: withAbout(`${name} tries to keep it together`, about),
    harm: withAbout(`${name} suffers harm`, about),
  };
  const outcomes = [
    risk && withAbout('The risk', risk),
    RESULTS[move][event.band],
    ...choicesMade(event),
    ...changes,
  ].filter((outcome): outcome is string => Boolean(outcome));
  return {
    text: texts[move],
    outcomes: outcomes.length > 0 ? outcomes : ['Nothing is left to wound.'],
  };
}

function tellNpc({ name, about, dice }: NpcEvent, { before, after }: Moment): Telling {
  const npc = npcOf(after, name);
  if (!dice || !npc) return { text: withAbout(`${name} enters the story`, about), outcomes: [] };
  const hits = npc.conditions - (npcOf(before, name)?.conditions ?? 0);
  const inAll = hits < npc.conditions ? `, making ${npc.conditions}` : '';
  const state = npcState(npc);
  return {
    text: withAbout(`${name} takes ${dice.length} damage`, about),
    outcomes: [
      hits === 0 ? 'No new condition.' : `${counted(hits, 'condition')}${inAll}.`,
      ...(state === 'active' ? [] : [`${name} is ${state}.`]),
    ],
  };
}

/** It tells all that the event holds, secret or not. */
export function tell(moment: Moment): Telling {
  const { event } = moment;
  if (event.event === 'npc') return tellNpc(event, moment);
  if (event.event === 'note') return { text: event.text, outcomes: [] };
  if (event.event === 'scene') return { text: withAbout('A new scene', event.title), outcomes: [] };
  if (event.event === 'reveal') {
    return { text: 'Something comes to light.', outcomes: event.secrets.map(secretText) };
  }
  const before = standingOf(moment.before, event.who);
  const after = standingOf(moment.after, event.who);
  const name = before?.character.name ?? 'Someone';
  const changes = before && after ? changesBetween(before, after) : [];
  if (event.event === 'move') return tellMove(name, event, changes);
  if (event.event === 'rest') return { text: `${name} ${RESTED[event.rest]}.`, outcomes: changes };
  const fate = event.fate === 'dead' ? 'dies' : 'is saved';
  return { text: withAbout(`${name} ${fate}`, event.about), outcomes: [] };
}
