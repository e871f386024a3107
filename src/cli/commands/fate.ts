import type { FateEvent } from '../../games/catch-the-devil/log.ts';
import { tidy } from '../catch-the-devil/asking.ts';
import { aboutFlag, WHO } from '../catch-the-devil/flags.ts';
import { characterCalled, openPlay } from '../catch-the-devil/play.ts';
import { recordOne } from '../catch-the-devil/record.ts';
import { defineCommand, JSON_FLAG } from '../command.ts';

export default defineCommand({
  arguments: [
    WHO,
    { name: 'FATE', help: 'What the table decides', required: true, choices: ['saved', 'dead'] },
  ],
  flags: { about: aboutFlag('How it comes about'), json: JSON_FLAG },
  examples: ['fate Mara saved --about "Ilya gets her to the road"', 'fate Mara dead'],
  async run(call) {
    const [name, fate] = call.args as [string, FateEvent['fate']];
    await recordOne(await openPlay(call), (play) => ({
      event: 'fate',
      who: characterCalled(play, name).character.id,
      fate,
      about: tidy(call.flags.about),
    }));
  },
});
