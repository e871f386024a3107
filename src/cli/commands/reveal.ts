import { SECRET_KINDS } from '../../games/catch-the-devil/log.ts';
import { orList } from '../../games/phrases.ts';
import { openPlay } from '../catch-the-devil/play.ts';
import { recordOne } from '../catch-the-devil/record.ts';
import { askReveal, type Part, settleReveal } from '../catch-the-devil/reveal.ts';
import { defineCommand, JSON_FLAG, WrongCall } from '../command.ts';

const PARTS = [...SECRET_KINDS, 'all'];

export default defineCommand({
  arguments: [
    { name: 'PART', help: 'A part of the Rot, a note, or all of the Rot', choices: PARTS },
    { name: 'WHICH', help: 'Its number, or all, when there are several' },
  ],
  flags: { json: JSON_FLAG },
  examples: ['reveal goal', 'reveal asset 2', 'reveal note 1', 'reveal all'],
  async run(call) {
    const [part, which] = call.args as [Part?, string?];
    if (!part && !call.terminal.interactive) {
      throw new WrongCall(`Say what to reveal: ${orList(PARTS)}.`);
    }
    await recordOne(await openPlay(call), (play) =>
      part ? settleReveal(play, part, which?.toLowerCase()) : askReveal(play),
    );
  },
});
