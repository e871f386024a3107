// Follows a recorded game under the rules, and says where the rules forbid it.

import { rankOf, suitOf } from '../cards.ts';
import { counted } from '../phrases.ts';
import { destinationOf, ROLL_WITHOUT_A_DIE } from './effects.ts';
import type { Draw, Pull, Rules, Setup, Turn } from './log.ts';
import type { Table, Tower } from './table.ts';
import { afterPull, freshTower, isFall } from './tower.ts';
import { TurnInPlay } from './turn-in-play.ts';

/** An impossible step. `at` is the way to it through the turn's keys, such as draws, 2, card. */
export interface Objection {
  at: (string | number)[];
  cause: string;
  fix: string;
}

const objection = (at: Objection['at'], cause: string, fix: string): Objection => ({
  at,
  cause,
  fix,
});

function* judgeRoll(rules: Rules, roll: number): Generator<Objection> {
  if (rules.die === 'none' && roll !== ROLL_WITHOUT_A_DIE) {
    yield objection(
      ['roll'],
      `With no die every roll is ${ROLL_WITHOUT_A_DIE}, not ${roll}.`,
      'Correct the roll.',
    );
  } else if (roll < 1 || roll > 6) {
    yield objection(
      ['roll'],
      `A die cannot show ${roll}.`,
      'Give the roll as a number from 1 to 6.',
    );
  }
}

function* judgePull({ dice }: Tower, pull: Pull, at: Objection['at']): Generator<Objection> {
  if (pull === 'skipped') {
    yield objection(
      at,
      'This pull is marked as skipped, but nothing had cancelled it.',
      'Record how the pull went.',
    );
  } else if (dice === undefined) {
    if (typeof pull === 'number')
      yield objection(at, 'A real tower has no dice to count.', 'Write stood or fell.');
  } else if (typeof pull !== 'number') {
    yield objection(
      at,
      `A virtual tower records the dice left, not "${pull}".`,
      `Write a number from 0 to ${dice}.`,
    );
  } else if (pull > dice) {
    yield objection(
      at,
      `The tower had ${dice} dice, so a pull cannot leave ${pull}.`,
      `Write a number from 0 to ${dice}.`,
    );
  }
}

export function* judgeSetup({ rules, roll, pulls }: Setup): Generator<Objection> {
  yield* judgeRoll(rules, roll);
  let tower = freshTower(rules.tower);
  if (!tower) {
    if (pulls.length > 0)
      yield objection(['pulls'], 'This game has no tower to pull from.', 'Remove the pulls.');
    return;
  }
  if (pulls.length !== roll) {
    yield objection(
      ['pulls'],
      `A roll of ${roll} calls for ${counted(roll, 'pull')}, not ${pulls.length}.`,
      'Correct the roll or the pulls.',
    );
  }
  for (const [index, pull] of pulls.entries()) {
    yield* judgePull(tower, pull, ['pulls', index]);
    if (isFall(pull)) {
      yield objection(
        ['pulls', index],
        'A tower that falls in the set-up is rebuilt.',
        'Record only the attempt that stood.',
      );
    }
    tower = afterPull(tower, pull);
  }
}

function* followPulls(
  play: TurnInPlay,
  { card, pulls = [] }: Draw,
  at: Objection['at'],
): Generator<Objection> {
  const cancelled = play.draws.at(-1)?.pulls?.[0] === 'skipped';
  if (cancelled && pulls.join() === 'skipped') return;
  if (cancelled)
    yield objection(at, `9D had cancelled the pull of ${card}.`, 'Write pulls: [skipped].');
  const owed = play.pullsOwed;
  for (const [index, pull] of pulls.entries()) {
    const { tower } = play.table;
    if (!tower) yield objection(at, 'This game has no tower to pull from.', 'Remove the pulls.');
    else if (tower.fallen)
      yield objection(at, 'No pull is made after the tower has fallen.', 'Remove the later pull.');
    else if (index >= owed)
      yield objection(
        at,
        `${card} calls for ${counted(owed, 'pull')}, not ${pulls.length}.`,
        'Correct the card or its pulls.',
      );
    else yield* judgePull(tower, pull, [...at, index]);
    play.pull(pull);
  }
  if (play.due === 'pull') {
    yield objection(
      at,
      `${card} calls for ${counted(owed, 'pull')}, not ${pulls.length}.`,
      'Correct the card or its pulls.',
    );
  }
}

function* followReturn(
  play: TurnInPlay,
  { card, returned }: Draw,
  at: Objection['at'],
): Generator<Objection> {
  const choices = play.returnable;
  const fix =
    choices.length > 0 ? `Write returned: ${choices.join(' or ')}.` : 'Remove "returned".';
  if (returned) {
    if (!choices.includes(returned))
      yield objection(at, `${card} cannot return ${returned} here.`, fix);
    play.giveBack(returned);
  } else if (choices.length > 0) {
    yield objection(at, `${card} returns a card from the display, but none is recorded.`, fix);
  }
}

function* followDraw(play: TurnInPlay, draw: Draw, index: number): Generator<Objection> {
  const { card, readAs } = draw;
  const at = (key: keyof Draw): Objection['at'] => ['draws', index, key];
  const refusal = play.whyNot(card);
  if (play.table.ending) {
    yield objection(
      at('card'),
      `The game had ended before ${card} was turned over.`,
      'Remove the cards after the ending.',
    );
  } else if (play.faceDown <= 0) {
    yield objection(
      at('card'),
      `A roll of ${play.roll} deals ${counted(play.roll, 'card')}, so ${card} is one too many.`,
      'Correct the roll, or remove the card.',
    );
  } else if (refusal) {
    yield objection(
      at('card'),
      `${refusal}.`,
      'Correct the card, or take the turn back with undo and play it again.',
    );
  }
  if (draw.dismissed) {
    if (draw.pulls?.length || draw.returned || readAs) {
      yield objection(
        at('dismissed'),
        `${card} was dismissed, so it has no effect.`,
        'Remove its other lines, or "dismissed".',
      );
    }
    return play.dismiss(card);
  }
  if (
    readAs &&
    readAs !== 'neutral' &&
    (readAs === card || suitOf(readAs) !== suitOf(card) || destinationOf(readAs) === 'display')
  ) {
    yield objection(
      at('readAs'),
      `${card} cannot be read as ${readAs}.`,
      'Name another card of its suit, from 2 to Q.',
    );
  }
  play.play(card, readAs);
  yield* followPulls(play, draw, at('pulls'));
  yield* followReturn(play, draw, at('returned'));
}

function* judgeOutcome(play: TurnInPlay, turn: Turn): Generator<Objection> {
  const { tower, ending } = play.record;
  if (play.due === 'card') {
    yield objection(
      ['roll'],
      `A roll of ${turn.roll} deals ${counted(turn.roll, 'card')}, not ${turn.roll - play.faceDown}. Dismissed cards do not count.`,
      'Correct the roll, or add the missing cards.',
    );
  }
  if (turn.tower && turn.tower !== tower) {
    yield tower
      ? objection(
          ['tower'],
          `By its pulls the tower is ${tower}, not ${turn.tower}.`,
          `Write tower: ${tower}.`,
        )
      : objection(['tower'], 'This game has no tower.', 'Remove the line.');
  }
  if (turn.ending !== ending) {
    yield ending
      ? objection(
          ['ending'],
          `This turn ends the game by the ${ending}, and its header does not say so.`,
          `Write ending: ${ending}.`,
        )
      : objection(
          ['ending'],
          `Nothing in this turn ends the game by the ${turn.ending}.`,
          'Remove the line.',
        );
  }
  if (turn.fate && play.due !== 'fate') {
    yield objection(
      ['fate'],
      'Only a downfall by the King of Diamonds offers a fate.',
      'Remove the line.',
    );
  }
}

/** Makes the recorded moves, possible or not, and lists the ones that were not. */
export function followTurn(
  before: Table,
  turn: Turn,
): { play: TurnInPlay; objections: Objection[] } {
  const play = new TurnInPlay(before, turn.roll);
  const objections = [
    ...(before.ending
      ? [
          objection(
            ['turn'],
            `The game ended in turn ${before.turn}.`,
            'Take this turn back with undo, or keep its words as an epilogue in the last turn.',
          ),
        ]
      : []),
    ...judgeRoll(before.rules, turn.roll),
    ...turn.draws.flatMap((draw, index) => [...followDraw(play, draw, index)]),
    ...judgeOutcome(play, turn),
  ];
  if (turn.fate) play.chooseFate(turn.fate);
  return { play, objections };
}

/** The table after a recorded turn. Where log and rules differ on the ending, the log's word stands. */
export function replayTurn(before: Table, turn: Turn): { table: Table; objection?: Objection } {
  const { play, objections } = followTurn(before, turn);
  const table = { ...play.tableAfter, turn: turn.turn };
  if (table.ending?.kind !== turn.ending) {
    const card =
      turn.draws.findLast((draw) => rankOf(draw.card) === 'K')?.card ??
      turn.draws.at(-1)?.card ??
      'KH';
    table.ending = turn.ending && { kind: turn.ending, card, fate: turn.fate };
  }
  return { table, objection: objections[0] };
}
