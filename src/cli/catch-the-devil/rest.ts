import type { FateEvent, RestEvent } from '../../games/catch-the-devil/log.ts';
import { HEALS } from '../../games/catch-the-devil/moves.ts';
import type { Standing } from '../../games/catch-the-devil/table.ts';
import type { Move, Rest } from '../../games/catch-the-devil/terms.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { press, type Question } from './asking.ts';
import { pickMoves } from './pick-moves.ts';
import type { Play } from './play.ts';
import { titleLines } from './show.ts';

export const askRest = (terminal: Terminal, question: Question): Promise<Rest> =>
  press<Rest>(terminal, question, {
    rows: [
      { key: '1', label: 'a few hours of calm   no longer shaken', value: 'calm' },
      { key: '2', label: 'medical attention     no longer hurt', value: 'treatment' },
      { key: '3', label: 'a quiet week          one move heals', value: 'week' },
      { key: '4', label: 'a week under care     two moves heal', value: 'care' },
    ],
  });

export async function settleRest(
  play: Play,
  standing: Standing,
  rest: Rest,
  named: Move[] = [],
): Promise<RestEvent> {
  const { character, wounded } = standing;
  const healed = await pickMoves(play, standing, {
    count: HEALS[rest],
    from: wounded,
    named,
    above: titleLines(play.terminal, character.name),
    verb: 'healed',
  });
  return { event: 'rest', who: character.id, rest, healed: healed.length > 0 ? healed : undefined };
}

export async function askFate({ terminal }: Play, { character }: Standing): Promise<FateEvent> {
  const fate = await press<FateEvent['fate']>(
    terminal,
    { text: `${character.name} is dying. What does the table decide?` },
    {
      keys: [
        { key: 's', label: 'saved', value: 'saved' },
        { key: 'd', label: 'dead', value: 'dead' },
      ],
    },
  );
  return { event: 'fate', who: character.id, fate };
}
