import type { Standing } from '../../games/catch-the-devil/table.ts';
import { MOVE_NAMES, type Move } from '../../games/catch-the-devil/terms.ts';
import { pick } from '../../games/random.ts';
import { press } from './asking.ts';
import { type Play, randomForEvent } from './play.ts';

/** A move has the same key wherever it is asked for. */
export const MOVE_KEYS: Record<Move, string> = { risk: 'r', study: 's', together: 'k', harm: 'h' };

interface Picking {
  count: number;
  from: readonly Move[];
  /** Those already named by a flag. */
  named: readonly Move[];
  above: string[];
  /** "wounded" or "healed". */
  verb: string;
}

/** Makes up the count: without asking when there is no choice, and by lot when nobody is there. */
export async function pickMoves(play: Play, standing: Standing, picking: Picking): Promise<Move[]> {
  const { count, from, named, above, verb } = picking;
  const picked = [...named];
  const random = randomForEvent(play, verb);
  while (picked.length < count) {
    const left = from.filter((move) => !picked.includes(move));
    if (left.length <= count - picked.length) return [...picked, ...left];
    const rows = left.map((move) => ({
      key: MOVE_KEYS[move],
      label: [MOVE_NAMES[move], standing.variants[move]?.name].filter(Boolean).join(': '),
      value: move,
    }));
    const [first] = picked;
    const text = first
      ? `${MOVE_NAMES[first]}, and which other?`
      : `Which ${count > 1 ? 'two moves are' : 'move is'} ${verb}?`;
    picked.push(
      play.terminal.interactive
        ? await press(play.terminal, { above, text }, { rows })
        : pick(random, left),
    );
  }
  return picked;
}
