import { RESTS, type Rest } from '../../games/catch-the-devil/terms.ts';
import { movesIn, WHO } from '../catch-the-devil/flags.ts';
import { characterCalled, openPlay } from '../catch-the-devil/play.ts';
import { recordOne } from '../catch-the-devil/record.ts';
import { settleRest } from '../catch-the-devil/rest.ts';
import { defineCommand, JSON_FLAG } from '../command.ts';

export default defineCommand({
  arguments: [
    WHO,
    {
      name: 'REST',
      help: 'calm or treatment clears a penalty; week heals one move, and care two',
      required: true,
      choices: RESTS,
    },
  ],
  flags: {
    heal: { kind: 'list', value: 'MOVES', help: 'The wounded moves to restore' },
    json: JSON_FLAG,
  },
  examples: ['rest Mara calm', 'rest Mara care --heal study,risk'],
  async run(call) {
    const [name, rest] = call.args as [string, Rest];
    const named = movesIn('heal', call.flags.heal);
    await recordOne(await openPlay(call), (play) =>
      settleRest(play, characterCalled(play, name), rest, named),
    );
  },
});
