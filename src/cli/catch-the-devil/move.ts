import type { Attempt, MoveEvent } from '../../games/catch-the-devil/log.ts';
import { bandOf, modifiersOf, sumOf, totalOf } from '../../games/catch-the-devil/moves.ts';
import type { Standing } from '../../games/catch-the-devil/table.ts';
import {
  MOVE_NAMES,
  type Move,
  STATS,
  type Stat,
  signed,
} from '../../games/catch-the-devil/terms.ts';
import { modifiersText } from '../../games/catch-the-devil/wording.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { numbered, press, type } from './asking.ts';
import { type Choices, settleConsequences } from './consequences.ts';
import { type Blow, settleDamage } from './damage.ts';
import { askDice } from './dice.ts';
import { type Play, randomForEvent, refuse } from './play.ts';
import { reminderLines, rollLines, titleLines } from './show.ts';

export interface MoveGiven extends Blow, Choices {
  stat?: Stat;
  about?: string;
  risk?: string;
  dice?: number[];
}

const ABOUT: Record<Move, string> = {
  risk: 'What are they trying to do?',
  study: 'What are they studying?',
  together: 'What are they facing?',
  harm: 'What hurts them?',
};

export const bonusText = (standing: Standing, attempt: Attempt): string =>
  signed(sumOf(modifiersOf(standing, attempt)));

async function settleStat(terminal: Terminal, standing: Standing, above: string[]): Promise<Stat> {
  if (!terminal.interactive) return 'quick';
  const keys = numbered(STATS, (stat) => `${stat} ${bonusText(standing, { move: 'risk', stat })}`);
  return press(terminal, { above, text: 'Which stat fits?' }, { keys });
}

export async function settleMove(
  play: Play,
  standing: Standing,
  move: Move,
  given: MoveGiven = {},
): Promise<MoveEvent> {
  const { terminal } = play;
  const { id, name } = standing.character;
  if (standing.status === 'dead') {
    refuse(`${name} is dead.`, `If that was a mistake: ${terminal.command('undo')}`);
  }
  let { about, risk, dice } = given;
  const title = () => titleLines(terminal, name, MOVE_NAMES[move], about);

  const attempt: Attempt = { move };
  if (move === 'harm') attempt.damage = await settleDamage(terminal, title(), given);
  if (move === 'risk') {
    attempt.stat = given.stat ?? (await settleStat(terminal, standing, title()));
    if (terminal.interactive && !dice) {
      risk ??= await type(terminal, {
        above: title(),
        text: 'Name the risk. What could go wrong?',
      });
    }
  }

  const modifiers = modifiersOf(standing, attempt);
  const reminder = reminderLines(terminal, standing, move);
  while (!dice) {
    const answer = await askDice(
      terminal,
      { above: [...title(), ...reminder], text: `2d6 ${modifiersText(modifiers)}` },
      { count: 2, random: randomForEvent(play, 'dice') },
      [{ key: 'w', label: 'add words', value: 'words' }],
    );
    if (answer === 'words') about = await type(terminal, { above: title(), text: ABOUT[move] });
    else dice = answer;
  }

  const total = totalOf(dice, modifiers);
  const roll = { dice, modifiers, total, band: bandOf(move, total) };
  const above = [...title(), ...rollLines(terminal, { move, ...roll }), ...reminder, ''];
  const consequences = await settleConsequences(play, standing, { move, ...roll }, given, above);
  return { event: 'move', who: id, ...attempt, about, risk, ...roll, ...consequences };
}
